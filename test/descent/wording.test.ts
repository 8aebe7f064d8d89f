import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/powers.ts';
import { dragonMargin, drinkAndReturn, playOut } from '../../src/play/fights.ts';
import { tellCharm } from '../../src/text/charms.ts';
import { tellDragonMargin, tellDrinkingFirst, tellFromHere, tellKeptPotions } from '../../src/text/fights.ts';
import { charm, run } from './table.ts';

const STAIRS = `
  @-S
`;

test.each([
  ['echo-shield', 'knight', ' Bulwark counts as a Guard.'],
  ['echo-shield', 'ranger', ''],
  ['blind-fury', 'barbarian', ' Cleave counts as a Hit.'],
  ['blind-fury', 'ranger', ' Pin counts as a Hit.'],
  ['gorgons-eye', 'knight', ' Only guarding a heavy blow stuns. Bulwark counts as a Guard and a Hit.'],
  ['sounding-bell', 'barbarian', ' Only guarding a heavy blow stuns. Cleave counts as a Hit.'],
  ['duellists-spur', 'ranger', ' Only guarding a heavy blow stuns. Pin counts as a Hit, not a stun.'],
  ['pitfall-boots', 'ranger', ' Pin does not shove.'],
  ['deep-flask', 'knight', ''],
])('%s says what the %s’s skill does for it', (id, hero, added) => {
  expect(tellCharm(charm(id), SKILLS[hero])).toBe(charm(id).text + added);
});

test('each point of health moves the forecast’s words by one', () => {
  const told = (health: number) => tellDragonMargin(dragonMargin(run(STAIRS, { hero: { health } }).view));
  expect([50, 51, 52].map(told)).toEqual(['1 health short', 'just enough health', '1 health more than needed']);
});

const LAIR = `
  @-D
`;

function facingDragon(health: number, most = 60) {
  const table = run(LAIR, { hero: { health: most, potions: 1 } });
  table.hero.health = health;
  return table.play('enter 0,1');
}

test('in the dragon’s battle the forecast has the words that it has outside', () => {
  const told = (health: number) => tellFromHere(dragonMargin(run(LAIR, { hero: { health } }).play('enter 0,1').view));
  expect([50, 51, 52].map(told)).toEqual([
    'From here: a win needs 1 more health now',
    'From here: a win, with just enough health',
    'From here: a win, with 1 health more than needed',
  ]);
});

test('the forecast names the potions that it counts as health', () => {
  expect([51, 50].map((health) => tellKeptPotions(facingDragon(health).view))).toEqual([
    'Counts 1 spare potion as 30 health.',
    '',
  ]);
});

test('drinking first is advised wherever the forecast counts on it', () => {
  const told = (health: number, most: number) => tellDrinkingFirst(facingDragon(health, most).view).split(':')[0];
  expect([told(34, 52), told(36, 60), told(45, 60), told(51, 60)]).toEqual([
    'Run away and drink 1 potion first, or you cannot win',
    'Run away and drink 1 potion first, or the forecast falls by 4',
    '',
    '',
  ]);
});

test('one gesture runs, drinks and returns, and the forecast then comes true', () => {
  const table = facingDragon(25);
  expect(dragonMargin(table.view)).toBe(5);
  drinkAndReturn(table.match);
  expect([table.hero.health, table.view.battle.round, dragonMargin(table.view)]).toEqual([55, 0, 5]);
  expect(drinkAndReturn(table.match)).toBeNull();
  expect(playOut(table.play('hit').match).cost).toBe(table.hero.health - 5);
});
