import { Map as RotMap } from 'rot-js';
import { carveMaze } from '../../src/core/cave/maze.ts';
import type { Match } from '../../src/play/match.ts';
import { floorRows } from './floors.ts';
import { earlyGame, HUGE, longGame, newMatch, TURNS } from './games.ts';
import { compare, median, type Row, SEED, time } from './measure.ts';

/** Eller's grid has a place for each wall, so 2001×2001 is a maze of 1000×1000 cells. */
function eller(): number {
  const walls = new Uint8Array(2001 * 2001);
  return time(() =>
    new RotMap.EllerMaze(2001, 2001).create((x, y, wall) => {
      walls[y * 2001 + x] = wall;
    }),
  );
}

function fair(given: Record<string, unknown>, round: number): number {
  return time(() => {
    if (!newMatch({ ...given, seed: `${SEED}-${round}` }).view.fair) throw new Error('The cave is not fair');
  });
}

/** Microseconds for a hint, its move, and an undo. */
function turn(match: Match): number {
  const spent = time(() => {
    for (let turns = 0; turns < TURNS; turns++) match.play(match.advisor.hint().action);
    for (let turns = 0; turns < TURNS; turns++) match.undo();
  });
  return (1000 * spent) / TURNS;
}

export async function* coreRows(): AsyncGenerator<Row> {
  const carve = (round: number): number =>
    time(() => carveMaze({ ...HUGE, seed: `${SEED}-${round}`, wrap: false, walls: 349_300, tunnels: true }));
  yield { measure: 'Carving 1000×1000, against Eller', ...(await compare(9, carve, eller)), unit: 'ms', target: 0.5 };
  const hunt = await compare(7, (round) => fair({ mode: 'hunt', ...HUGE }, round), eller);
  yield { measure: 'A fair 1000×1000 Hunt, against Eller', ...hunt, unit: 'ms', target: 0.75 };
  const quest = await compare(
    7,
    (round) => fair(HUGE, round),
    (round) => fair({ rows: 316, cols: 316 }, round),
  );
  yield { measure: 'A fair 1000×1000 Quest, against 316×316', ...quest, unit: 'ms', target: 15 };
  const [long, early] = [longGame(), earlyGame(16)];
  const turns = await compare(
    201,
    () => turn(long),
    () => turn(early),
  );
  yield {
    measure: 'Hint, move and undo in the core after 50,000 actions, against early in 16×16',
    ...turns,
    unit: 'µs',
    target: 2,
  };
  const presets = Array.from({ length: 200 }, (_, round) => fair({ difficulty: 'hard' }, round));
  const against = { baseline: hunt.baseline, unit: 'ms' };
  yield { measure: 'A hard Quest, against Eller', ours: median(presets), ...against, target: 2 };
  yield { measure: 'The slowest of 200 hard Quests, against Eller', ours: Math.max(...presets), ...against, target: 8 };
  yield* floorRows(eller);
}
