import { BATS } from '../../../core/rules/scenario.ts';
import { foeAt } from '../../../core/view/view.ts';
import type { Match } from '../../../play/match.ts';
import { shownNote } from '../../../play/notes.ts';
import { noteWords } from '../../../text/notes.ts';
import { preferences } from '../../state/preferences.ts';

/** What the map shows of a room, in words and the class that colours them. */
export function warningOf(match: Match, room: number): { words: string[]; tone: string } {
  const note = shownNote(match, room, preferences.value.notes);
  if (foeAt(match.view, room)) return { words: ['Foe'], tone: 'danger' };
  if (note) return { words: noteWords(note), tone: note.certain ? 'danger' : note.maybe ? 'maybe' : 'safe' };
  return match.view.known[room] & BATS ? { words: ['Bats'], tone: 'danger' } : { words: [], tone: '' };
}
