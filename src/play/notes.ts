import type { Note } from '../core/reason/proof.ts';
import { isVisited, livingHazards } from '../core/view/view.ts';
import type { Match } from './match.ts';

export const NOTE_LEVELS = ['off', 'plain', 'full'] as const;
export type NoteLevel = (typeof NOTE_LEVELS)[number];

/** The note on an unvisited room, or null where none is shown. With notes off, what was seen first-hand still shows. */
export function shownNote({ view, advisor }: Match, room: number, level: NoteLevel): Note | null {
  if (view.wumpus === 'none' || isVisited(view, room)) return null;
  // A monster never shares its room with a hazard.
  if (view.landmarks.some((landmark) => landmark.room === room)) return { certain: 0, maybe: 0 };
  if (level !== 'off') return advisor.note(room, level);
  const certain = view.known[room] & livingHazards(view);
  return certain ? { certain, maybe: 0 } : null;
}
