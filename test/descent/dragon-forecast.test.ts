import { expect, test } from 'vitest';
import { HERO_KINDS, MONSTERS } from '../../src/content/bestiary.ts';
import { fullHealing, waysToWin } from '../../src/core/advise/battle.ts';
import { allOutLine } from '../../src/core/advise/needs.ts';
import { pick, randomBelow, randomStream, shuffle } from '../../src/core/random.ts';
import { dragonMargin, dragonOutcome, drinkAndReturn, isWin } from '../../src/play/fights.ts';
import { run } from './table.ts';

const CHARMS = ['still-mind', 'duellists-spur', 'scholars-lens', 'mirror-scale', 'star-iron', 'wyrms-tooth'];

function* lairs() {
  for (let seed = 0; seed < 250; seed++) {
    const random = randomStream(`${seed}`, 'lairs');
    const from = (least: number, most: number) => least + randomBelow(random, most - least + 1);
    const D = { ...pick(random, MONSTERS), strength: from(9, 18), health: from(30, 60), victory: 'slew-dragon' };
    const hero = { health: from(25, 55), speed: from(1, 9), potions: from(0, 3), arrows: from(0, 2) };
    const charms = shuffle(random, [...CHARMS]).slice(0, from(0, 2));
    const table = run('\n  @-D\n', { below: [], foes: { D }, hero, charms, skill: pick(random, HERO_KINDS) });
    Object.assign(table.hero, { health: from(1, hero.health), focus: from(0, 9) });
    yield table;
  }
}

test('entering the dragon’s battle never changes the forecast', () => {
  for (const table of lairs()) {
    const outside = dragonOutcome(table.view);
    expect(dragonOutcome(table.play('enter 0,1').view)).toEqual(outside);
  }
});

test('the best play keeps the forecast in every round, and ends with just what it said', () => {
  const seen = { first: 0, inBattle: 0, kept: 0 };
  for (const table of lairs()) {
    const { view, hero, match } = table;
    const { margin, kept, drinks } = dragonOutcome(view);
    if (!isWin(margin)) continue;
    seen.first += Number(drinks > 0);
    seen.inBattle += Number(hero.potions > kept + drinks);
    seen.kept += Number(kept > 0);
    table.play('enter 0,1');
    drinkAndReturn(match);
    while (view.battle && !view.ending) {
      expect(dragonMargin(view)).toBe(margin);
      table.play(allOutLine(hero, view.battle).actions[0]);
    }
    expect([hero.potions, hero.health + kept * fullHealing(hero.maxHealth)]).toEqual([kept, margin]);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('no line of real rounds ends better than the forecast', () => {
  for (const table of lairs()) {
    const { view, hero, match } = table.play('enter 0,1');
    drinkAndReturn(match);
    const [best] = waysToWin(hero, view.battle, view.rules).sort(
      (a, b) => b.potions - a.potions || b.health - a.health,
    );
    const margin = dragonMargin(view);
    expect(Math.max(0, margin)).toBe(best ? best.health + best.potions * fullHealing(hero.maxHealth) : 0);
  }
}, 60_000);
