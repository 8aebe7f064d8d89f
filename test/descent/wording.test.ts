import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/powers.ts';
import { dragonMargin } from '../../src/play/fights.ts';
import { tellCharm } from '../../src/text/charms.ts';
import { tellDragonMargin } from '../../src/text/fights.ts';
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
