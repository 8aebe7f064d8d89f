import { homedir } from 'node:os';
import { cellAt } from '../../core/cave/grid.ts';
import type { NoteLevel } from '../../play/notes.ts';
import { readRowCol, SWITCH } from '../../settings/fields.ts';
import { printable } from '../../settings/quote.ts';
import { tellHint, tellNudge } from '../../text/hints.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { contentsAt, saveGame } from '../game-file.ts';
import { explore } from './explore.ts';
import { help } from './help.ts';
import { drawMap } from './map.ts';
import { confirmation, type Reply, splitFirstWord, tidy } from './prompt.ts';
import { act, type Session } from './session.ts';
import { tellOption } from './slayer-turn.ts';
import { showOpening } from './turn.ts';

const NOTE_LEVELS: readonly NoteLevel[] = ['off', 'plain', 'full'];

const BARE_COMMANDS = new Map<string, (session: Session) => Reply>([
  ['help', ({ match }) => help(match)],
  ['?', ({ match }) => help(match)],
  ['look', () => null],
  ['back', () => null],
  ['explore', explore],
  ['hint', hint],
  ['undo', undo],
  ['resign', (session) => act(session, { type: 'resign' })],
  ['restart', restart],
]);

const COMMANDS_WITH_WORDS = new Map<string, (session: Session, words: string) => Reply>([
  ['map', map],
  ['notes', notes],
  ['save', save],
]);

/** Runs a line that is a command, which every prompt accepts. Undefined for any other line. */
export function obey(session: Session, line: string): Reply | undefined {
  const [first, words] = splitFirstWord(line);
  const name = tidy(first);
  if (COMMANDS_WITH_WORDS.has(name)) return COMMANDS_WITH_WORDS.get(name)?.(session, words);
  return words ? undefined : BARE_COMMANDS.get(name)?.(session);
}

function hint(session: Session): Reply {
  const { match, terminal } = session;
  if (session.hint) {
    const advice = terminal.colours.cyan(tellHint(match.view, session.hint));
    return match.settings.mode === 'slayer' ? `${advice} ${tellOption(session.hint.action)}` : advice;
  }
  session.hint = match.hint();
  if (!session.hint) return REFUSALS['game-over'];
  return `${terminal.colours.cyan(tellNudge(match.view, session.hint))} Type hint again for the move.`;
}

function undo(session: Session): Reply {
  const refusal = session.match.undo();
  if (refusal) return REFUSALS[refusal];
  session.hint = null;
  session.terminal.say('\nYour last action is taken back.');
  return null;
}

function restart(session: Session): Reply {
  session.match = session.match.restarted();
  session.hint = null;
  session.terminal.say('');
  showOpening(session);
  return null;
}

function map(session: Session, words: string): Reply {
  const { settings, view } = session.match;
  if (settings.mode === 'duel') return 'A duel has no map.';
  const eachTurn = SWITCH.read(words);
  if (eachTurn !== undefined) {
    session.preferences.mapEachTurn = Boolean(eachTurn);
    return null;
  }
  const at = readRowCol(words);
  if (words && !(at && at[0] < view.rows && at[1] < view.cols)) {
    return `Type map, map on, map off, or map with a cell from 0,0 to ${view.rows - 1},${view.cols - 1}.`;
  }
  return ['', ...drawMap(session, at && cellAt(view, ...at)), ''].join('\n');
}

function notes({ preferences }: Session, words: string): Reply {
  const level = NOTE_LEVELS.find((known) => known === tidy(words));
  if (!level) return `Notes are ${preferences.notes}. Type notes off, notes plain or notes full.`;
  preferences.notes = level;
  return null;
}

function save({ match, terminal }: Session, words: string): Reply {
  const path = words.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, homedir);
  if (!path) return 'Name the file, as in: save cave.json';
  const contents = contentsAt(path, match);
  if (contents === 'something-else') return `Not saved: ${printable(path)} exists and is not a saved game.`;
  if (contents !== 'another-game') return saveGame(path, match);
  return confirmation(`${printable(path)} holds another game. Replace it?`, () => {
    terminal.say(saveGame(path, match));
    return null;
  });
}
