import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/powers.ts';
import { dragonMargin, fightAt } from '../../src/play/fights.ts';
import { charmSaving, focusSaving } from '../../src/play/savings.ts';
import { tellCharm, tellSaving } from '../../src/text/charms.ts';
import { tellDragonMargin } from '../../src/text/fights.ts';
import { charm, orc, run } from './table.ts';

const STAIRS = `
  @-S
`;
const HALL = `
  @-a-b
  | | |
  c-O-S
`;
/** It takes a round off a fight with an orc, and so saves one blow of 6. */
const EDGE = { id: 'edge', name: 'Edge', text: 'Cuts.', effects: [{ hook: 'first-hit', amount: 5 }] };
const hall = (more = {}) => run(HALL, { foes: { a: orc(), b: orc(more), c: orc(more) } });

test('a charm’s saving leaves out its wearer, and comes true once the charm is won', () => {
  const sentry = orc({ role: 'sentry', health: 5, stake: { charm: EDGE, focus: 4 } });
  const table = run(HALL, { foes: { a: sentry, b: orc(), c: orc() } });
  const costs = () => ['0,2', '1,0', '1,2'].reduce((sum, at) => sum + fightAt(table.view, table.at(at)).damage, 0);
  const [saving, before, margin] = [charmSaving(table.view, EDGE, table.at('0,1')), costs(), dragonMargin(table.view)];
  expect(table.hero.charms).toEqual([]);
  table.play('enter 0,1; hit');
  expect(saving).toEqual({ onFloor: 12, onDragon: 10 });
  expect(saving).toEqual({ onFloor: before - costs(), onDragon: dragonMargin(table.view) - margin });
  expect([undefined, 1].map((wornAt) => charmSaving(hall().view, EDGE, wornAt).onFloor)).toEqual([18, 12]);
});

test('only one of a pair counts, and only one shove', () => {
  expect(charmSaving(hall({ role: 'paired' }).view, EDGE).onFloor).toBe(12);
  expect(charmSaving(hall().play('chart 1,1').view, charm('pitfall-boots')).onFloor).toBe(12);
});

test('Focus is weighed against the dragon in the lair alone', () => {
  const table = run(STAIRS);
  expect(focusSaving(table.view, 4).onDragon).toBe(0);
  const { view } = table.play('enter 0,1; hit; descend');
  expect(tellSaving(view, focusSaving(view, 4))).toBe('Now saves 10 health on the dragon.');
});

test('above the lair a saving is not told as the whole worth, and none is not told', () => {
  const { view } = hall();
  expect(tellSaving(view, charmSaving(view, EDGE))).toBe(
    'Now saves 18 health on this floor, 10 on the dragon; may save more later.',
  );
  expect(tellSaving(view, charmSaving(view, charm('deep-flask')))).toBeNull();
});

test.each([
  ['echo-shield', 'knight', ' Bulwark counts as a Guard.'],
  ['echo-shield', 'ranger', ''],
  ['blind-fury', 'barbarian', ' Cleave counts as a Hit.'],
  ['gorgons-eye', 'knight', ' Bulwark counts as a Hit.'],
  ['pitfall-boots', 'ranger', ' Pin does not shove.'],
  ['deep-flask', 'knight', ''],
])('%s says what the %s’s skill does for it', (id, hero, added) => {
  expect(tellCharm(charm(id), SKILLS[hero])).toBe(charm(id).text + added);
});

test('each point of health moves the forecast’s words by one', () => {
  const told = (health: number) => tellDragonMargin(dragonMargin(run(STAIRS, { hero: { health } }).view));
  expect([50, 51, 52].map(told)).toEqual(['1 health short', 'just enough health', '1 health more than needed']);
});
