import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { FOE_MOVES } from '../../src/core/rules/scenario.ts';
import { boutFigures, cavesOf, isMissed } from '../balance/checks.ts';
import { mostHealthKept } from '../balance/exhaustive.ts';
import { followHints } from '../balance/guide.ts';
import { runs } from '../support/arbitraries.ts';

test('each par is confirmed by exhaustive search, and the hints make it', () => {
  expect(boutFigures().filter(isMissed)).toEqual([]);
}, 60_000);

test('the hints keep as much health as exhaustive search, against any pattern', () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const stats = { strength: between(2, 9), defense: between(0, 4), health: between(1, 30), speed: between(0, 2) };
  const heroes = fc.record({ ...stats, potions: between(0, 3), arrows: fc.constantFrom(0, 0, 1, 3) });
  const patterns = fc.oneof(
    fc.constant(['strike']),
    fc.array(fc.constantFrom(...FOE_MOVES), { minLength: 1, maxLength: 4 }),
  );
  const [duel] = cavesOf({ mode: 'duel' }, 1);
  fc.assert(
    fc.property(heroes, fc.record({ ...stats, pattern: patterns }), (hero, foe) => {
      const scenario = { ...duel, heroes: [{ ...duel.heroes[0], ...hero }], foes: [{ ...duel.foes[0], ...foe }] };
      const game = new Game(scenario);
      const [fighter] = game.view.heroes;
      const most = mostHealthKept(fighter, game.view.battle);
      expect(game.advisor.bestFinish()).toBe(most);
      expect(followHints(scenario, game).won ? fighter.health : null).toBe(most);
    }),
    { ...runs(400), unbiased: true },
  );
}, 60_000);

test('a long duel with potions to spare is solved exactly', () => {
  // The faster hero drinks in the last round but one, and is struck once more.
  const duel = { mode: 'duel', hero: 'A:2,0,9999,3', foe: 'B:3,1,9999,2', potions: 9 };
  expect(new Game(cavesOf(duel, 1)[0]).advisor.bestFinish()).toBe(9996);
});

test('a duel of ten thousand rounds is solved exactly', () => {
  // The slower hero takes one blow too many without potions, and with them drinks up to full before the last round.
  const duel = { mode: 'duel', hero: 'A:2,0,9999,1', foe: 'B:1,1,9999,2' };
  expect(cavesOf(duel, 1)[0].fair).toBe(false);
  expect(new Game(cavesOf({ ...duel, potions: 9 }, 1)[0]).advisor.bestFinish()).toBe(9998);
});
