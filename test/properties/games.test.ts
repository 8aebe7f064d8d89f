import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Match } from '../../src/play/match.ts';
import { readActions, writeActions } from '../../src/save/actions.ts';
import { readReplay, writeReplay } from '../../src/save/link.ts';
import { anySettings, floorSettings, runs } from '../support/arbitraries.ts';
import { everythingShown, wander } from '../support/play.ts';
import { opened, reloaded } from '../support/saves.ts';
import { Table } from '../support/table.ts';

/** Checks a game of any mode, stopped at any point. */
function forAllGames(count, check) {
  const onFloors = fc.property(floorSettings(), fc.nat(), fc.nat(120), (given, seed, turns) => {
    check(wander(Table.remembered(given), seed, turns), seed);
  });
  fc.assert(onFloors, { ...runs(count / 10), endOnFailure: true });
  const property = fc.property(anySettings(), fc.nat(), fc.nat(80), (given, seed, turns) => {
    check(wander(Table.generated(given), seed, turns), seed);
  });
  fc.assert(property, runs(count));
}

function replay(match: Match, actions) {
  return actions.map((action) => match.step(action));
}

describe('in any game', { timeout: 180_000 }, () => {
  test('the same settings and actions give the same scenario and events', () => {
    forAllGames(60, (game) => {
      const again = Table.generated(game.settings);
      expect(again.record().scenario).toEqual(game.record().scenario);
      expect(replay(again, game.actions)).toEqual(replay(game.restarted(), game.actions));
    });
  });

  test('undo equals replay, in the view, the notes and the hint, all the way back', () => {
    forAllGames(80, (game) => {
      do {
        const replayed = game.restarted();
        replay(replayed, game.actions);
        expect(everythingShown(game)).toBe(everythingShown(replayed));
        for (let skipped = 0; skipped < game.actions.length / 4 - 1; skipped++) game.undo();
      } while (game.undo() === null);
    });
  });

  test('a loaded game shows the same, plays on the same and undoes the same', () => {
    forAllGames(80, (game, seed) => {
      game.hint();
      game.marks.set(game.hero.at, 'doubtful');
      const loaded = reloaded(game);
      expect(loaded.record()).toEqual(game.record());
      expect(everythingShown(loaded)).toBe(everythingShown(game));
      expect(everythingShown(wander(loaded, seed + 1, 10))).toBe(everythingShown(wander(game, seed + 1, 10)));
    });
  });

  test('a replay link gives the whole game', () => {
    forAllGames(30, (game) => {
      const code = writeReplay(game.record());
      expect(code).toMatch(/^[\w-]+$/);
      expect(opened(readReplay(code)).record()).toEqual(game.record());
    });
  });

  test('actions can be stored in pieces and read as one', () => {
    forAllGames(30, ({ actions }, seed) => {
      const cut = seed % (actions.length + 1);
      expect(readActions(writeActions(actions.slice(0, cut)) + writeActions(actions.slice(cut)))).toEqual(actions);
    });
  });
});
