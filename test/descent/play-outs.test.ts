import { expect, test } from 'vitest';
import { dragonMargin, fightAt, fightOut, playOut } from '../../src/play/fights.ts';
import { tellAdded } from '../../src/text/edges.ts';
import { tellDrinkingFirst, tellUncounted } from '../../src/text/fights.ts';
import { tellFoeFacts } from '../../src/text/floor-rooms.ts';
import { tellSlip } from '../../src/text/floors.ts';
import { orc, run } from './table.ts';

const HALL = `
  @-m-S
`;
const LAIR = `
  @-D
`;
const BRINK = `
  @-O
  | |
  .-S
`;

function holding(table, figures: object) {
  Object.assign(table.hero, figures);
  return table;
}

const facts = ({ view }) => tellFoeFacts(view, fightAt(view, 1));
const MEANS = [{}, { withFocus: true }, { withArrows: true }];

test('the way with arrows takes what the card quotes', () => {
  const table = holding(run(HALL, { foes: { m: orc({ defense: 5, health: 16 }) } }), { arrows: 2, focus: 2 });
  const { health, arrows, focus } = table.hero;
  const quoted = fightAt(table.view, 1).withArrows;
  fightOut(table.match, 1, { withArrows: true });
  const { hero } = table;
  expect(table.view.battle).toBeNull();
  expect(quoted).toEqual({ cost: health - hero.health, arrows: arrows - hero.arrows, focus: focus - hero.focus });
});

test('where arrows would save nothing, the room is not entered', () => {
  const { match } = run(HALL, { hero: { arrows: 2 }, foes: { m: orc({ defense: 0 }) } });
  expect([fightOut(match, 1, { withArrows: true }), match.actions]).toEqual([null, []]);
});

test('arrows are offered where they cost as much health as the skill, and less Focus', () => {
  const given = { skill: 'barbarian', foes: { m: orc({ defense: 2, health: 7, speed: 0 }) } };
  const table = holding(run(HALL, given), { strength: 7, arrows: 2, focus: 6 });
  const { cost, withFocus, withArrows } = fightAt(table.view, 1);
  expect(cost).toBeGreaterThan(0);
  expect(withFocus).toEqual({ cost: 0, focus: 5 });
  expect(withArrows).toEqual({ cost: 0, focus: 0, arrows: 1 });
  fightOut(table.match, 1, { withArrows: true });
  expect(table.hero).toMatchObject({ arrows: 1, focus: 6 });
});

test('a cost says when it includes Blood Price', () => {
  const given = { skill: 'barbarian', charms: ['blood-price'], foes: { m: orc({ health: 12 }) } };
  expect(facts(holding(run(HALL, given), { focus: 3 }))[0]).toBe('Costs 12 health, or 4 with 3 Focus and Blood Price.');
  expect(facts(holding(run(HALL, given), { focus: 5 }))[0]).toBe('Costs 12 health, or 0 with 5 Focus.');
});

test('the card tells a prize as far as the hero has room for it', () => {
  const prize = { kind: 'arrows', amount: 2, upTo: 3 };
  const table = run(HALL, { hero: { arrows: 2 }, foes: { m: orc({ prize }) } });
  expect(facts(table)).toContain('Prize: 1 arrow (which fills your pack).');
});

test('however strong the hero, the dragon is not played out', () => {
  const table = holding(run(LAIR, { hero: { health: 200 } }), { focus: 9, arrows: 3 });
  expect(fightAt(table.view, 1).cost).toBeGreaterThan(0);
  expect(MEANS.map((means) => fightOut(table.match, 1, means))).toEqual([null, null, null]);
  expect(table.match.actions).toEqual([]);
  table.play('enter 0,1');
  expect(MEANS.map((means) => playOut(table.match, means))).toEqual([null, null, null]);
});

test('the forecast’s fall for not drinking first is told before the dragon’s battle and in it', () => {
  const table = holding(run(LAIR, { hero: { health: 60, potions: 1 } }), { health: 32 });
  const [outside, warning] = [dragonMargin(table.view), facts(table)[1]];
  const inside = tellDrinkingFirst(table.play('enter 0,1').view);
  const fall = outside - dragonMargin(table.play('hit').view);
  expect(warning).toBe(`Drink 1 potion first, or the forecast falls by ${fall}: in battle a potion costs a round.`);
  expect(inside).toContain(`drink 1 potion first, or the forecast falls by ${fall}`);
  expect(tellDrinkingFirst(table.view)).toBe('');
});

test('charms that read the board are named as uncounted, until the lair', () => {
  const charms = ['plumb-line', 'wyrms-tooth', 'deep-flask', 'pitfall-boots', 'trappers-net'];
  expect(tellUncounted(run(HALL.replace('m', '.'), { charms }).view)).toBe('Not yet counted: Plumb Line.');
  expect(tellUncounted(run(LAIR, { charms }).view)).toBe('');
});

test('a slip can be told without coordinates', () => {
  const table = run(BRINK).play('enter 0,1');
  const slip = table.events.find(({ type }) => type === 'slipped');
  expect(tellSlip(table.view, slip)).toMatch(/^A slip! Room 0,1 is a pit/);
  expect(tellSlip(table.view, slip, { coordinates: false })).toMatch(/^A slip! The room with the red cross is a pit/);
});

test('in the lair, a charm is named for as long as a hidden room may change what it adds', () => {
  const lair = (charms: string[]) => run('\n  @-!-D\n  |   |\n  O-.-O\n', { below: [], charms });
  const table = lair(['warding-chalk', 'brink-stone', 'wyrms-tooth', 'pitfall-boots']);
  expect(tellUncounted(table.view)).toBe('Warding Chalk and Brink Stone may add more as you chart.');
  expect(tellUncounted(table.play('chart 1,2').view)).toBe('');
  expect(tellUncounted(lair(['blind-fury']).view)).toBe('Blind Fury will add less as you open rooms.');
});

test('the dragon’s figures name what the charms took apart from the braziers', () => {
  const { view } = run('\n  @-B-D\n', { below: [], charms: ['frost-idol'] }).play('enter 0,1; enter 0,2');
  expect(tellAdded(view, view.battle.foe, view.met.get(2))).toBe('Braziers: −2 strength. Charms: −4 strength.');
});
