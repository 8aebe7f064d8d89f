import { expect, test } from 'vitest';
import { PRIZES } from '../../src/content/bestiary.ts';
import { forecast } from '../../src/core/view/options.ts';
import { cheaperWays, fightAt, fightOut } from '../../src/play/fights.ts';
import { asDefended } from '../../src/play/figures.ts';
import { fullTake } from '../../src/play/perils.ts';
import { charmsUnsettled } from '../../src/play/uncounted.ts';
import { tellFightInSum, tellForecast, tellNoFinish } from '../../src/text/battle.ts';
import { tellHealing, tellShove, tellWay } from '../../src/text/fights.ts';
import { advisesDrink, tellFoeFacts, tellLongShot } from '../../src/text/floor-rooms.ts';
import { tellFloorRules } from '../../src/text/floor-rules.ts';
import { tellSneakInstead, tellSneakRisk, tellStealth } from '../../src/text/stealth.ts';
import { TIPS } from '../../src/text/tips.ts';
import { orc, run, trait } from './table.ts';

const GATE = `
  @-a-.-!-S
  |   |   |
  .-O-O-O-.
`;
const BRINK = `
  @-a-S
  | |
  .-O #
`;

test('the pair’s tip names both ways to drive the other off', () => {
  const { view } = run('\n  a-@-a-S\n', { foes: { a: orc({ role: 'paired' }) } });
  expect(TIPS.find(({ id }) => id === 'pair').tell(view)).toContain('Beat or outwit either');
});

test('a potion’s healing is told in figures', () => {
  expect(tellHealing(run(BRINK, { hero: { health: 41 } }).hero)).toBe('Heals 21');
});

test('a ransom that the pack cuts down reads the same on the board and in battle', () => {
  const a = orc({ wariness: 1, prize: PRIZES.strength, ransom: { kind: 'arrows', amount: 2, upTo: 4 } });
  const table = run(BRINK, { foes: { a }, hero: { arrows: 3 }, floorFocus: 4 });
  const cut = 'yields 1 arrow (which fills your pack)';
  expect(tellStealth(table.view, 1).join(' ')).toContain(cut);
  expect(tellSneakInstead(table.play('enter 0,1').view)).toContain(cut);
});

test('a fatal blow is shown whole, with no last blow from a foe that would not fall', () => {
  const a = orc({ strength: 13, speed: 9, health: 1, trait: trait('vengeful') });
  const { view, hero } = run(BRINK, { foes: { a }, hero: { health: 3 } }).play('enter 0,1');
  const round = forecast(view, 'hit');
  expect([round.take, fullTake(hero, view.battle, round, view.rules)]).toEqual([3, 11]);
  expect(tellForecast(view, round)).toBe('deal 0, take 11 (fatal)');
});

test('a fight that is played out from its middle is summed up as only the rest', () => {
  const told = (byHand: string) => {
    const { match } = run(BRINK, { foes: { a: orc() } }).play(byHand);
    return tellFightInSum(orc(), fightOut(match).turns.flat());
  };
  expect(['enter 0,1', 'enter 0,1; hit'].map(told)).toEqual([
    'You beat the Orc in 3 rounds, for 12 health.',
    'You beat the Orc in 2 more rounds, for 6 health.',
  ]);
});

test('no quick finish is promised of a dragon that cannot be beaten', () => {
  const told = (health: number) =>
    tellNoFinish(run('\n  @-D\n', { below: [], hero: { health } }).play('enter 0,1').view);
  expect([99, 11].map(told)).toEqual([
    'Fight 1 more round, then you may finish it at once.',
    'Nothing wins from here.',
  ]);
});

test('a sneak is warned of only where the pits still to chart would not make up for it', () => {
  // Only Cleave, for 5 Focus, kills this guardian before its one fatal blow. The three pits give 3.
  const foes = { a: orc({ wariness: 3 }), S: orc({ wariness: 3, role: 'guardian', strength: 99, health: 12 }) };
  const warns = (floorFocus: number) =>
    tellSneakRisk(run(GATE, { skill: 'barbarian', floorFocus, foes }).view, 1) !== '';
  expect([3, 4, 5].map(warns)).toEqual([true, true, false]);
});

test('a monster that a Hit would shove tells what saving the shove costs', () => {
  const told = (arrows: number) =>
    tellShove(
      run(BRINK, { foes: { a: orc() }, charms: ['pitfall-boots'], hero: { arrows } }).play('chart 1,1').view,
      1,
    );
  expect([3, 0].map(told)).toEqual([
    'A Hit uses this floor’s one shove. Saving it costs 12 with 3 arrows.',
    'A Hit uses this floor’s one shove. Nothing else wins.',
  ]);
});

test('a prize of health says that it raises the most, and heals', () => {
  const prize = { kind: 'health', amount: 10 };
  const table = run('\n  @-a-S\n', { foes: { a: orc({ health: 5, prize }) } });
  expect(tellFoeFacts(table.view, fightAt(table.view, 1))).toContain('Prize: +10 max health.');
  expect(table.play('enter 0,1; hit').told).toContain('You gain +10 max health, and heal 10.');
  expect([table.hero.health, table.hero.maxHealth]).toEqual([50, 50]);
});

test.each([
  [7, 2],
  [8, 3],
])('with the Still Mind and %i Focus, the defense shown is the %i that a blow meets', (focus, defense) => {
  const table = run('\n  @-a-S\n', { foes: { a: orc() }, charms: ['still-mind'] });
  Object.assign(table.hero, { focus });
  expect(asDefended(table.hero).defense).toBe(defense);
  expect(fightAt(table.view, 1).cost).toBe(2 * (8 - defense));
});

test('the rules say that an arrow ignores defense, as it does', () => {
  const table = run('\n  @-a-S\n', { foes: { a: orc({ defense: 6 }) }, hero: { arrows: 1 } });
  expect(tellFloorRules(table.view).join(' ')).toContain('an arrow ignores defense');
  expect(table.play('enter 0,1; shoot').view.battle.foeHealth).toBe(15 - 7);
});

test('where Hit and Guard cannot win, a win by arrows alone is told beside the cheaper one that takes Focus too', () => {
  const table = run('\n  @-a-S\n', { foes: { a: orc({ defense: 4, health: 20 }) }, hero: { arrows: 2 } });
  const told = () => cheaperWays(table.view, fightAt(table.view, 1)).map(tellWay);
  expect(told()).toEqual(['18 with 2 arrows']);
  Object.assign(table.hero, { focus: 2 });
  expect(told()).toEqual(['33 with 2 Focus', '15 with 2 arrows and 2 Focus']);
  Object.assign(table.hero, { health: 35 });
  expect(told()).toEqual(['33 with 2 Focus', '18 with 2 arrows', '15 with 2 arrows and 2 Focus']);
  expect(tellFoeFacts(table.view, fightAt(table.view, 1))).toContain('With 2 arrows: 18 health.');
});

test.each([
  [5, 15, 'only by drinking first', true],
  [10, 15, 'best by drinking first', true],
  [40, 40, 'by drinking in the battle', false],
])('with %i health against a monster of %i, the card says that you can win %s', (health, foeHealth, how, drinks) => {
  const { view, hero } = run('\n  @-a-S\n', {
    foes: { a: orc({ health: foeHealth, speed: 9 }) },
    hero: { potions: 1 },
  });
  Object.assign(hero, { health });
  expect(tellLongShot(view, fightAt(view, 1))).toContain(`You can win ${how}`);
  expect(advisesDrink(view, fightAt(view, 1))).toBe(drinks);
});

test('the Fletcher’s Knot promises nothing to a full quiver', () => {
  const promised = (arrows: number) =>
    charmsUnsettled(run('\n  D-@-O\n', { below: [], charms: ['fletchers-knot'], hero: { arrows } }).view).more.length;
  expect([8, 9].map(promised)).toEqual([1, 0]);
});
