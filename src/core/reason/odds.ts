import { adjacentRooms } from '../cave/passages.ts';
import { isVisited, type View } from '../view/view.ts';
import type { Clue, Tally } from './deductions.ts';
import type { Knowledge } from './knowledge.ts';

/** The most undecided rooms whose arrangements are counted out for one estimate. */
const WINDOW = 12;

/** Players cannot tell how many unseen cells are tunnels. Of all cells, about this share are rooms. */
const ROOM_SHARE = 0.8;

/** The estimated chance of dying on entering a room, counting where its bats may drop the hero. */
export function riskOf(view: View, knowledge: Knowledge, room: number): number {
  const wumpus = knowledge.mayHoldWumpus(room) ? 1 / Math.max(1, knowledge.suspects.length) : 0;
  const deadly = 1 - (1 - chanceOf(view, knowledge.pits, room)) * (1 - wumpus);
  const carried = chanceOf(view, knowledge.bats, room) / 2;
  return (1 - carried) * deadly + carried * dropRisk(view);
}

/** The chance that bats drop a hero somewhere deadly. */
export function dropRisk(view: View): number {
  const deadly = view.totals.pits + Number(view.wumpus === 'alive');
  return deadly / Math.max(deadly + 1, view.cells.length * ROOM_SHARE);
}

/** Weighs every arrangement that fits the nearby clues by how common the hazard is. */
function chanceOf(view: View, tally: Tally, room: number): number {
  if (tally.holds(room) || tally.isClear(room)) return Number(tally.holds(room));
  const { rooms, clues } = surroundings(view, tally, room);
  const odds = tally.unlocated / Math.max(tally.unlocated, view.cells.length * ROOM_SHARE - view.sightings.length);
  const missing = clues.map((clue) => clue.missing);
  const open = clues.map((clue) => clue.open.length);
  const cluesBeside = rooms.map((next) => [...clues.keys()].filter((clue) => clues[clue].open.includes(next)));

  const weightWith = (index: number, held: number, spare: number): number => {
    const beside = cluesBeside[index];
    if (held > spare || beside.some((clue) => missing[clue] < held || missing[clue] - held >= open[clue])) return 0;
    const shift = (by: number): void => {
      for (const clue of beside) {
        missing[clue] += by * held;
        open[clue] += by;
      }
    };
    shift(-1);
    const rest =
      index + 1 < rooms.length ? weightWith(index + 1, 0, spare - held) + weightWith(index + 1, 1, spare - held) : 1;
    shift(1);
    return held ? rest * odds : rest;
  };
  const holding = weightWith(0, 1, tally.unlocated);
  return holding / (holding + weightWith(0, 0, tally.unlocated));
}

/** The room, its clues, and the further clues that share their rooms, for as long as the window holds them. */
function surroundings(view: View, tally: Tally, room: number): { rooms: number[]; clues: Clue[] } {
  const rooms = [room];
  const clues: Clue[] = [];
  for (const shared of rooms) {
    for (const next of adjacentRooms(view, shared)) {
      if (!isVisited(view, next) || clues.some((clue) => clue.room === next)) continue;
      const clue = tally.clueIn(next);
      const added = clue.open.filter((other) => !rooms.includes(other));
      if (rooms.length + added.length > WINDOW) continue;
      rooms.push(...added);
      clues.push(clue);
    }
  }
  return { rooms, clues };
}
