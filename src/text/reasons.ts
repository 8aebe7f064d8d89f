import type { Note } from '../core/reason/proof.ts';
import { HAZARDS } from '../core/rules/scenario.ts';
import type { View } from '../core/view/view.ts';
import { inWords } from '../settings/quote.ts';
import { HAZARD_WORDS, place } from './words.ts';

/** Rooms are named by row and column unless `coordinates` is false, for a map that rings them instead. */
export interface Wording {
  readonly coordinates?: boolean;
}

export function tellRooms(view: View, rooms: readonly number[], joiner: 'and' | 'or' = 'and'): string {
  const names = rooms.map((room) => `room ${place(view, room)}`);
  return inWords(names, joiner);
}

/** The rooms by their coordinates, or else by a phrase that points at the map. */
export function pointAt(
  view: View,
  rooms: readonly number[],
  phrase: string,
  { coordinates = true }: Wording,
  joiner: 'and' | 'or' = 'and',
): string {
  return coordinates ? tellRooms(view, rooms, joiner) : phrase;
}

/** With no hazard anywhere, there is no safety to explain. */
export function isHarmless({ wumpus, totals }: View): boolean {
  return wumpus === 'none' && totals.pits + totals.bats === 0;
}

/** Finishes "It". */
export function tellSuspicion({ certain, maybe }: Note): string {
  const named = (flags: number): string =>
    HAZARDS.flatMap((hazard) => (flags & hazard ? HAZARD_WORDS[hazard].one : [])).join(' or ');
  return [certain && `holds ${named(certain)}`, maybe && `may hold ${named(maybe)}`].filter(Boolean).join(' and ');
}

export function tellOdds(risk: number): string {
  if (risk === 0) return 'no risk of death';
  return `a risk of death of about ${Math.min(99, Math.max(1, Math.round(100 * risk)))}%`;
}
