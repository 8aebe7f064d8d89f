import { type Cave, ROOM } from '../../core/cave/grid.ts';
import { carveMaze } from '../../core/cave/maze.ts';
import { randomStream, shuffle } from '../../core/random.ts';
import { BATS, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import type { CaveSettings } from '../settings/settings.ts';

/** Scatters the hazards, and gives `empty` rooms that hold none, the start first. */
export function scatter(settings: CaveSettings, empty: number): { cave: Cave; hazards: Uint8Array; free: number[] } {
  const cave = carveMaze(settings);
  const { cells } = cave;
  const random = randomStream(settings.seed, 'contents');
  const [row, col] = settings.start?.split(',').map(Number) ?? [];
  const start = settings.start ? row * cave.cols + col : -1;
  const order = shuffle(random, [...cells.keys()]).filter((cell) => cell !== start);
  const rooms = [
    ...(start < 0 ? [] : [start]),
    ...order.filter((cell) => cells[cell] & ROOM),
    ...order.filter((cell) => !(cells[cell] & ROOM)),
  ];
  for (const room of rooms.slice(0, empty + Math.max(settings.pits + 1, settings.bats))) cells[room] |= ROOM;
  const hazards = new Uint8Array(cells.length);
  const rest = rooms.slice(empty).filter((cell) => cells[cell] & ROOM);
  hazards[rest[0]] = WUMPUS;
  for (const room of rest.slice(1, 1 + settings.pits)) hazards[room] |= PIT;
  for (const room of rest.reverse().slice(0, settings.bats)) hazards[room] |= BATS;
  return { cave, hazards, free: rooms.slice(0, empty) };
}
