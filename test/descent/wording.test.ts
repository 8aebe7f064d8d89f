import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/powers.ts';
import { dragonMargin, gainByDrinkingFirst } from '../../src/play/fights.ts';
import { tellCharm } from '../../src/text/charms.ts';
import { tellDragonMargin, tellDrinkingFirst, tellFromHere } from '../../src/text/fights.ts';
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

test('in the dragon’s battle the forecast speaks of health now, not at the end', () => {
  const told = ({ view }) => tellFromHere(dragonMargin(view));
  expect([30, 31, 32].map((health) => told(facingDragon(health)))).toEqual([
    'From here: a win needs 1 more health now',
    'From here: a win, with no health to lose now',
    'From here: a win, with 1 health more than needed',
  ]);
});

test('running away to drink is advised only where it makes the win, or gains 5 or more', () => {
  const told = (health: number, most: number) => {
    const { view } = facingDragon(health, most);
    return [dragonMargin(view), gainByDrinkingFirst(view).gain, tellDrinkingFirst(view).split(':')[0]];
  };
  expect([told(34, 52), told(35, 52), told(35, 60), told(36, 60)]).toEqual([
    [0, 2, 'Run away and drink first, and you can win'],
    [1, 1, ''],
    [5, 5, 'Run away and drink first for 5 more'],
    [6, 4, ''],
  ]);
});
