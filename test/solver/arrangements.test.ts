import { expect, test } from 'vitest';
import { BIOMES } from '../../src/content/biomes.ts';
import { adjacentRooms } from '../../src/core/cave/passages.ts';
import { Game } from '../../src/core/game.ts';
import { verdictsOfWholeBoard } from '../../src/core/reason/arrangements.ts';
import { PIT } from '../../src/core/rules/scenario.ts';
import { chartedRooms, isHidden, pitsLeft, roomsOf, shownClues } from '../../src/core/view/floor.ts';
import type { View } from '../../src/core/view/view.ts';
import { randomFloor } from '../support/random-floors.ts';

function* choices(rooms: number[], amount: number): Generator<number[]> {
  if (amount === 0) yield [];
  else
    for (const [index, room] of rooms.entries())
      for (const rest of choices(rooms.slice(index + 1), amount - 1)) yield [room, ...rest];
}

function verdictsByBruteForce(view: View) {
  const [rooms, clues] = [roomsOf(view), shownClues(view)];
  const hidden = rooms.filter((room) => isHidden(view, room));
  const fitting = [...choices(hidden, pitsLeft(view))].filter((chosen) => {
    const pits = [...chosen, ...chartedRooms(view)];
    if (clues.some((clue) => clue.rooms.filter((room) => pits.includes(room)).length !== clue.count)) return false;
    const reached = new Set([view.floor.start]);
    for (const room of reached)
      for (const next of adjacentRooms(view, room)) if (!pits.includes(next)) reached.add(next);
    return reached.size + pits.length === rooms.length;
  });
  return hidden.flatMap((room) => {
    const ways = new Set(fitting.map((pits) => pits.includes(room)));
    return ways.size === 1 ? [{ room, holdsPit: ways.has(true) }] : [];
  });
}

test.each(BIOMES.filter((biome) => biome !== 'den'))('the whole board settles what brute force does: %s', (biome) => {
  let [settled, unsettled] = [0, 0];
  for (let seed = 0; seed < 60; seed++) {
    const floor = randomFloor(biome, 4, `${seed}`);
    const game = new Game(floor);
    const { view } = game;
    for (const at of roomsOf(view)) {
      const verdicts = [...verdictsOfWholeBoard(view)];
      expect(verdicts).toEqual(verdictsByBruteForce(view));
      settled += verdicts.length;
      unsettled += roomsOf(view).filter((room) => isHidden(view, room)).length - verdicts.length;
      game.apply({ type: floor.hazards[at] & PIT ? 'chart' : 'enter', at });
    }
  }
  expect(Math.min(settled, unsettled)).toBeGreaterThan(500);
});
