import { expect, test } from 'vitest';
import { STAGES } from '../../src/content/descent.ts';
import { OMEN_ROWS, OMENS } from '../../src/content/omens.ts';
import { randomStream } from '../../src/core/random.ts';
import { battleAt, battleBelow } from '../../src/core/view/foes.ts';
import { fullyCharted } from '../../src/core/view/omens.ts';
import { dealOmens } from '../../src/generate/descent-omens.ts';
import { doorFight, dragonMargin, dragonMarginBelow, fightAt } from '../../src/play/fights.ts';
import { perilOf } from '../../src/play/perils.ts';
import { tellChartedAtOnce } from '../../src/text/floor-play.ts';
import { tellOmenOn, tellPitWorth } from '../../src/text/omens.ts';
import { tellPeril } from '../../src/text/perils.ts';
import { charm, LAIR, level, orc, run } from './table.ts';

const omen = (id: string) => OMENS.find((other) => other.id === id);
/** The same omen with these figures, so that tuning the table changes no test. */
const tuned = (id: string, ...figures) => ({
  ...omen(id),
  effects: omen(id).effects.map((effect, index) => ({ ...effect, ...figures[index] })),
});
const amounts = (id: string, ...list: number[]) => tuned(id, ...list.map((amount) => ({ amount })));

// The orc at 0,1 counts the pit at 0,2 and the room at 1,1. The pit at 1,2 is beside it, but not joined to it.
const MAP = `
  @-a-O-?
  | | | |
  ?-? O-?
  | |   |
  S-?-?-?
`;
const under = (rule, options = {}) => run(MAP, { omen: rule, foes: { a: orc() }, ...options });
const foeOf = (table, place = '0,1') => battleAt(table.view, table.at(place)).foe;
/** The orc's figure at first, and after each step. */
const course = (table, figure: string, ...steps: string[]) => [
  foeOf(table)[figure],
  ...steps.map((step) => foeOf(table.play(step))[figure]),
];
const BEAT_GUARDIAN = 'enter 2,0; hit';
const SURGE = amounts('surge', 1, 3);

test('Stirring counts the rooms opened after arrival, and not a monster’s until it falls', () => {
  const table = under(tuned('stirring', { amount: -6 }, { amount: 1, every: 2 }));
  expect(table.visited).toBe('0,0 1,0');
  expect(course(table, 'health', 'enter 1,1', 'enter 0,1; run', 'enter 2,1', 'enter 2,2', BEAT_GUARDIAN)).toEqual([
    9, 9, 9, 10, 10, 11,
  ]);
  expect(tellOmenOn(table.view, 1)).toBe('Stirring: −4 health');
});

test('Slumber counts the charted pits around a monster, and Crumbling only those joined to it', () => {
  expect(course(under(amounts('slumber', 2, -1)), 'strength', 'chart 1,2', 'chart 0,2')).toEqual([10, 9, 8]);
  expect(course(under(amounts('crumbling', 8, -4)), 'health', 'chart 1,2', 'chart 0,2')).toEqual([23, 23, 19]);
});

test('Wrath grows with each kill', () => {
  expect(course(under(amounts('wrath', -2, 1)), 'strength', BEAT_GUARDIAN)).toEqual([6, 7]);
});

test('an omen may halve a monster once its clue’s last room is settled', () => {
  const halving = tuned('lull', { amount: 4 }, { hook: 'halve', amount: 1, per: 'settled' });
  expect(course(under(halving), 'health', 'chart 0,2', 'enter 1,1')).toEqual([19, 19, 10]);
});

test('Vigil follows the Focus held, up to its limit, and stands still in a battle', () => {
  const vigil = (upTo: number) => under(tuned('vigil', { amount: 0 }, { amount: 3, every: 1, upTo }));
  expect(course(vigil(4), 'health', 'chart 0,2', 'chart 1,2')).toEqual([15, 18, 19]);
  const table = vigil(20).play('chart 0,2; chart 1,2; enter 0,1; skill');
  expect([table.view.battle.foeHealth, foeOf(table.play('run')).health]).toEqual([16, 15]);
});

test('Springs heals for a pit in place of its Focus, and no further than full', () => {
  const table = under(amounts('springs', 4)).play('enter 0,1; hit; run');
  expect([table.hero.health, tellPitWorth(table.view)]).toEqual([34, 'Each pit charted on this floor gives 4 health.']);
  expect(fullyCharted(table.view)).toMatchObject({ health: 40, focus: 0 });
  const events = ['chart 0,2', 'chart 1,2'].flatMap((chart) => table.play(chart).events);
  expect([table.hero.health, table.hero.focus]).toEqual([40, 0]);
  expect(table.told).toBe('You chart a pit in room 1,2: +2 health. That was the last.');
  expect(tellChartedAtOnce(events)).toBe('You chart 2 pits at once: +6 health.');
});

test('Blood Moon pays for kills, and not for pits', () => {
  const table = under(amounts('blood-moon', 4)).play('chart 0,2');
  expect([table.hero.focus, table.told]).toEqual([0, 'You chart a pit in room 0,2. 1 pit left.']);
  expect(tellOmenOn(table.view, 1)).toBe('Blood Moon: 4 Focus if beaten');
  expect(table.play(BEAT_GUARDIAN).told).toContain('Blood Moon gives you 4 Focus.');
  expect(table.hero.focus).toBe(4);
});

test('a charm and an omen that both pay for a kill are each told with their own share', () => {
  const table = under(amounts('blood-moon', 4), { charms: ['war-drum'] });
  expect(table.play(`chart 0,2; ${BEAT_GUARDIAN}`).told).toMatch(
    /War Drum gives you 2 Focus.\s+Blood Moon gives you 4 Focus/,
  );
});

test('Surge doubles a pit, and the stairs warn of their toll and then take it', () => {
  const table = under(SURGE);
  expect(fullyCharted(table.view).focus).toBe(3);
  expect(table.play('chart 0,2').told).toContain('+2 Focus');
  table.play(`chart 1,2; ${BEAT_GUARDIAN}`);
  const { warning } = tellPeril(table.view, perilOf(table.match, [{ type: 'descend' }], 'off'));
  expect([table.hero.focus, warning]).toEqual([4, 'There is no way back. Surge: the stairs take 1 of your Focus.']);
  expect(table.play('descend').told).toContain('Surge takes 1 Focus at the stairs.');
  expect(table.hero.focus).toBe(3);
  table.match.stepBack();
  expect(table.hero.focus).toBe(4);
});

test('the forecast on the lair’s door counts only the Focus that Surge leaves', () => {
  const table = under(amounts('surge', 1, 1)).play(`chart 0,2; chart 1,2; ${BEAT_GUARDIAN}`);
  const [here, below] = [dragonMargin(table.view), dragonMarginBelow(table.view)];
  expect(below).toBeLessThan(here);
  expect(dragonMargin(table.play('descend').view)).toBe(below);
});

test('an omen takes no credit for a charm’s Focus', () => {
  expect(tellOmenOn(under(SURGE, { charms: ['war-drum'] }).view, 1)).toBeNull();
  expect(tellOmenOn(under(amounts('blood-moon', 4, -1), { charms: ['war-drum'] }).view, 1)).toBe(
    'Blood Moon: 4 Focus if beaten',
  );
});

test('Tailwind strengthens arrows, and returns the one that kills', () => {
  const table = under(amounts('tailwind', 2, 3), { hero: { arrows: 2 } }).play('enter 0,1; shoot');
  expect([table.view.battle.foeHealth, table.hero.arrows]).toEqual([9, 1]);
  expect(table.play('shoot').told).toContain('Tailwind gives you 1 arrow.');
  expect([table.view.battle, table.hero.arrows]).toEqual([null, 1]);
});

test('no omen takes a monster’s last health, or its strength below nothing', () => {
  expect(foeOf(under(amounts('stirring', -99))).health).toBe(1);
  expect(foeOf(under(amounts('wrath', -99))).strength).toBe(0);
});

test.each(OMENS)('$name leaves the dragon’s battle alone, from above and in the lair', (rule) => {
  const battles = (lairOmen) => {
    const below = [level(LAIR, { number: 2, omen: lairOmen })];
    const table = under(undefined, { below }).play(`chart 0,2; ${BEAT_GUARDIAN}`);
    const fromAbove = battleBelow(table.view, table.view.finalFoe);
    return [fromAbove, table.play('descend; enter 0,1; enter 0,2').view.battle];
  };
  expect(battles(rule)).toEqual(battles(undefined));
});

test.each(OMENS)(
  'a door shows its guardian as it is on arrival under $name, after the stairs’ toll and gift',
  (rule) => {
    const below = [level(MAP, { number: 2, omen: rule, doors: [1] }), level(LAIR, { number: 3 })];
    const foes = { a: orc({ role: 'sentry' }) };
    const table = under(SURGE, { below, doors: [0], foes, charms: ['peace-offering'] });
    table.play(`chart 0,2; chart 1,2; ${BEAT_GUARDIAN}`);
    const { foe, damage } = doorFight(table.view, table.view.floor.doors[0]);
    expect(table.play('descend').told).toContain(`Omen: ${rule.name}. ${rule.text}`);
    expect(table.hero.focus).toBe(3 + charm('peace-offering').effects[0].amount);
    expect(fightAt(table.view, table.at('2,0'))).toMatchObject({ foe, damage });
  },
);

test.each(OMENS)('under $name the order of the charts changes nothing', (rule) => {
  const after = (charts: string) => {
    const table = under(rule, { foes: { a: orc({ health: 40 }) } }).play(`enter 0,1; hit; run; ${charts}`);
    return [table.hero, foeOf(table)];
  };
  expect(after('chart 0,2; chart 1,2')).toEqual(after('chart 1,2; chart 0,2'));
});

test('each floor is dealt an omen that it allows, none twice, and every one wherever it may fall', () => {
  const numbers = STAGES.flatMap(({ doors }, depth) => Array(doors).fill(depth + 1));
  const seen = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const omens = dealOmens(randomStream(`${seed}`, 'omens'), numbers);
    expect(new Set(omens).size).toBe(numbers.length);
    for (const [index, { id }] of omens.entries()) seen.add(`${id} ${numbers[index]}`);
  }
  expect(seen).toEqual(new Set(OMEN_ROWS.flatMap((row) => row.floors.map((number) => `${row.omen.id} ${number}`))));
});
