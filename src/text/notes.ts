import type { Note } from '../core/reason/proof.ts';
import { BATS, HAZARDS } from '../core/rules/scenario.ts';
import { foeAt, heroOnTurn, isVisited } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { type NoteLevel, shownNote } from '../play/notes.ts';
import { printable } from '../settings/quote.ts';
import { HAZARD_NAMES, prizeFor } from './words.ts';

export function noteWords({ certain, maybe }: Note): string[] {
  const words = HAZARDS.filter((hazard) => (certain | maybe) & hazard).map(
    (hazard) => HAZARD_NAMES[hazard] + (certain & hazard ? '' : '?'),
  );
  return words.length > 0 ? words : ['Safe'];
}

/** What the player knows of a room that an exit leads to, in a few words. */
export function tellRoomNote(match: Match, room: number, level: NoteLevel): string {
  const { view } = match;
  const foe = foeAt(view, room);
  if (foe) return `${printable(foe.name)}${foe.prize ? ` with ${prizeFor(heroOnTurn(view), foe.prize)}` : ''}`;
  if (isVisited(view, room)) return view.known[room] & BATS ? 'visited, Bats' : 'visited';
  const note = shownNote(match, room, level);
  return note ? noteWords(note).join(' ') : 'unvisited';
}

/** Follows a room's note. Empty where the player has not marked it. */
export function tellMark({ marks }: Match, room: number): string {
  return marks.has(room) ? `, marked ${marks.get(room)}` : '';
}
