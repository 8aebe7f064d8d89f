import { cluesCounting } from '../view/clues.ts';
import type { View } from '../view/view.ts';
import type { Deductions, Remainder } from './deductions.ts';
import type { Knowledge } from './knowledge.ts';

/** The most undecided rooms whose arrangements are counted out for one estimate. */
const WINDOW = 12;

/** Players cannot tell how many unseen cells are tunnels. Of all cells, about this share are rooms. */
const ROOM_SHARE = 0.8;

/** The estimated chance of dying on entering a room, counting where its bats may drop the hero. */
export function riskOf(view: View, knowledge: Knowledge, room: number): number {
  const wumpus = knowledge.mayHoldWumpus(room) ? 1 / (knowledge.suspects.length || Math.max(2, roomsUnseen(view))) : 0;
  const deadly = 1 - (1 - chanceOf(view, knowledge.pits, room)) * (1 - wumpus);
  const carried = chanceOf(view, knowledge.bats, room) / 2;
  return (1 - carried) * deadly + carried * dropRisk(view);
}

/** The chance that bats drop a hero somewhere deadly. */
export function dropRisk(view: View): number {
  const deadly = view.totals.pits + Number(view.wumpus === 'alive');
  return deadly / Math.max(deadly + 1, view.cells.length * ROOM_SHARE);
}

function roomsUnseen(view: View): number {
  return view.cells.length * ROOM_SHARE - view.sightings.length;
}

/** Weighs every arrangement that fits the nearby clues by how common the hazard is. */
function chanceOf(view: View, deductions: Deductions, room: number): number {
  if (deductions.holds(room) || deductions.isClear(room)) return Number(deductions.holds(room));
  const { rooms, clues } = surroundings(view, deductions, room);
  const odds = deductions.unlocated / Math.max(deductions.unlocated, roomsUnseen(view));
  const missing = clues.map((clue) => clue.missing);
  const open = clues.map((clue) => clue.open.length);
  const cluesOfRoom = rooms.map((next) => [...clues.keys()].filter((clue) => clues[clue].open.includes(next)));

  const weightWith = (index: number, held: number, spare: number): number => {
    const counting = cluesOfRoom[index];
    if (held > spare || counting.some((clue) => missing[clue] < held || missing[clue] - held >= open[clue])) return 0;
    const shift = (by: number): void => {
      for (const clue of counting) {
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
  const holding = weightWith(0, 1, deductions.unlocated);
  return holding / (holding + weightWith(0, 0, deductions.unlocated));
}

/** The room, its clues, and the further clues that share their rooms, for as long as the window holds them. */
function surroundings(view: View, deductions: Deductions, room: number): { rooms: number[]; clues: Remainder[] } {
  const rooms = [room];
  const clues: Remainder[] = [];
  for (const shared of rooms) {
    for (const clue of cluesCounting(view, shared, deductions.hazard)) {
      if (clues.some((taken) => taken.clue.at === clue.at && taken.clue.kind === clue.kind)) continue;
      const remainder = deductions.remainderOf(clue);
      const added = remainder.open.filter((other) => !rooms.includes(other));
      if (rooms.length + added.length > WINDOW) continue;
      rooms.push(...added);
      clues.push(remainder);
    }
  }
  return { rooms, clues };
}
