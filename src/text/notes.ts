import type { Note } from '../core/advise/hint.ts';
import { BATS, HAZARDS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import { foeAt, isVisited, livingHazards } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { printable } from '../settings/quote.ts';
import { HAZARD_NAMES, HAZARD_WORDS, prizeName } from './words.ts';

export type NoteLevel = 'off' | 'plain' | 'full';

export function noteWords({ certain, maybe }: Note): string[] {
  const words = HAZARDS.filter((hazard) => (certain | maybe) & hazard).map(
    (hazard) => HAZARD_NAMES[hazard] + (certain & hazard ? '' : '?'),
  );
  return words.length > 0 ? words : ['Safe'];
}

/** The note on an unvisited room, or null where none is shown. With notes off, what was seen first-hand still shows. */
export function shownNote({ view, advisor }: Match, room: number, level: NoteLevel): Note | null {
  if (view.wumpus === 'none' || isVisited(view, room)) return null;
  if (level !== 'off') return advisor.note(room, level);
  const certain = view.known[room] & livingHazards(view);
  return certain ? { certain, maybe: 0 } : null;
}

/** What the player knows of a room that an exit leads to, in a few words. */
export function tellRoomNote(match: Match, room: number, level: NoteLevel): string {
  const { view } = match;
  const foe = foeAt(view, room);
  if (foe) return `${printable(foe.name)}${foe.prize ? ` with ${prizeName(foe.prize)}` : ''}`;
  if (isVisited(view, room)) return view.known[room] & BATS ? 'visited, Bats' : 'visited';
  const note = shownNote(match, room, level);
  return note ? noteWords(note).join(' ') : 'unvisited';
}

/** Follows a room's note. Empty where the player has not marked it. */
export function tellMark({ marks }: Match, room: number): string {
  return marks.has(room) ? `, marked ${marks.get(room)}` : '';
}

/** Finishes "That room". Only what the player's notes and marks show already, so that the question gives nothing away. */
export function dangerShown(match: Match, room: number, notes: NoteLevel): string | false {
  const certain = shownNote(match, room, notes)?.certain ?? 0;
  if (certain & (PIT | WUMPUS)) return `holds ${HAZARD_WORDS[certain & PIT ? PIT : WUMPUS].one}`;
  return match.marks.get(room) === 'deadly' && !isVisited(match.view, room) && 'is marked as deadly';
}
