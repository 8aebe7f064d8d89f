import { BATS } from '../../../core/rules/scenario.ts';
import { foeAt } from '../../../core/view/view.ts';
import { shownNote } from '../../../play/notes.ts';
import { noteWords } from '../../../text/notes.ts';
import type { OpenGame } from '../../play/open-game.ts';

/** What the map shows of a room, in words and the class that colours them. */
export function warningOf({ session, match }: OpenGame, room: number): { words: string[]; tone: string } {
  const note = shownNote(match, room, session.preferences.value.notes);
  if (foeAt(match.view, room)) return { words: ['Foe'], tone: 'danger' };
  if (note) return { words: noteWords(note), tone: note.certain ? 'danger' : note.maybe ? 'maybe' : 'safe' };
  return match.view.known[room] & BATS ? { words: ['Bats'], tone: 'danger' } : { words: [], tone: '' };
}
