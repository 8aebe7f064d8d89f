import { homedir } from 'node:os';
import { stepsToShow } from '../../core/advise/hint.ts';
import { cellAt } from '../../core/cave/grid.ts';
import { hoardOf } from '../../core/view/crowns.ts';
import { NOTE_LEVELS } from '../../play/notes.ts';
import { readRowCol, SWITCH } from '../../settings/fields.ts';
import { printable } from '../../settings/quote.ts';
import { tellHint, tellNudge } from '../../text/hints.ts';
import { tellStep } from '../../text/proofs.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { count } from '../../text/words.ts';
import { type Loss, saveGame } from '../game-file.ts';
import { explore } from './explore.ts';
import { listFoes } from './fights.ts';
import { listCrowns, takeCrown } from './floor/hoard.ts';
import { listCharms, listDoors } from './floor/inventory.ts';
import { lookAt } from './floor/look.ts';
import { mapPanel } from './floor/panels.ts';
import { readRooms } from './floor/rooms.ts';
import { help } from './help.ts';
import { drawMap } from './map.ts';
import { confirmation, type Reply, splitFirstWord, tidy } from './prompt.ts';
import { act, narration, type Session } from './session.ts';
import { tellOption } from './slayer-turn.ts';

const LOSSES: Record<Loss, string> = {
  'another-game': 'another game',
  'later-actions': 'this game, further on',
  'other-actions': 'this game, played another way',
  marks: 'marks that this game lacks',
};

const BARE_COMMANDS = new Map<string, (session: Session) => Reply>([
  ['help', ({ match }) => help(match)],
  ['?', ({ match }) => help(match)],
  ['back', () => null],
  ['explore', explore],
  ['foes', listFoes],
  ['charms', listCharms],
  ['doors', listDoors],
  ['crowns', listCrowns],
  ['hoard', listCrowns],
  ['hint', hint],
  ['undo', undo],
  ['redo', redo],
  ['resign', (session) => act(session, { type: 'resign' })],
]);

const COMMANDS_WITH_WORDS = new Map<string, (session: Session, words: string) => Reply | undefined>([
  ['crown', takeCrown],
  ['wear', takeCrown],
  ['take', take],
  ['look', look],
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

function hint({ match, terminal: { colours } }: Session): Reply {
  const advice = match.advise();
  if (!advice) return REFUSALS['game-over'];
  if (!advice.told) return `${colours.cyan(tellNudge(match.view, advice.hint))} Type hint again for the move.`;
  const steps = stepsToShow(advice.hint).map((step, index) => `${index + 1}. ${tellStep(match.view, step)}`);
  const move = colours.cyan(tellHint(match.view, advice.hint));
  return match.mode.scripted ? `${move} ${tellOption(advice.hint.action)}` : [...steps, move].join('\n');
}

function undo({ match, terminal }: Session): Reply {
  const hasCharted = match.actions.at(-1)?.type === 'chart';
  const refusal = match.undo();
  if (refusal) return REFUSALS[refusal];
  const actions = match.undone;
  const deed = hasCharted ? 'charting' : 'opening';
  const journey = match.view.floor ? `${deed} of ${count(actions, 'room')}` : `walk of ${count(actions, 'move')}`;
  const gesture = match.view.battle ? `fight of ${count(actions, 'round')}` : journey;
  terminal.say(`\nYour last ${actions > 1 ? gesture : 'action'} is taken back.`);
  return null;
}

function redo({ match, terminal }: Session): Reply {
  if (!match.canRedo) return 'There is nothing to redo.';
  terminal.say(['', ...match.redo().flatMap((events) => narration(match, events))].join('\n'));
  return null;
}

/** Away from the hoard, the word may answer a choice of charms. */
function take(session: Session, words: string): Reply | undefined {
  const { view } = session.match;
  return hoardOf(view).length > 0 && !view.choice ? takeCrown(session, words) : undefined;
}

function look(session: Session, words: string): Reply | undefined {
  const { view } = session.match;
  if (!words) return null;
  if (!view.floor) return undefined;
  const rooms = readRooms(view, tidy(words));
  return typeof rooms === 'string' ? rooms : lookAt(session, rooms);
}

function map(session: Session, words: string): Reply {
  const { hasMap, mode, view } = session.match;
  if (!hasMap) return `A ${mode.title.toLowerCase()} has no map.`;
  const eachTurn = SWITCH.read(words);
  if (eachTurn !== undefined) {
    session.preferences.mapEachTurn = Boolean(eachTurn);
    return null;
  }
  const at = readRowCol(words);
  if (words && !(at && at[0] < view.rows && at[1] < view.cols)) {
    return `Type map, map on, map off, or map with a cell from 0,0 to ${view.rows - 1},${view.cols - 1}.`;
  }
  return ['', ...(view.floor ? mapPanel(session) : drawMap(session, at && cellAt(view, ...at))), ''].join('\n');
}

function notes({ match, preferences }: Session, words: string): Reply {
  if (match.view.floor) return 'No notes are worked out on a floor. Pencil your own, as in: mark 2,3';
  const level = NOTE_LEVELS.find((known) => known === tidy(words));
  if (!level) return `Notes are ${preferences.notes}. Type notes off, notes plain or notes full.`;
  preferences.notes = level;
  return null;
}

function save(session: Session, words: string): Reply {
  const path = words.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, homedir);
  return path ? saveTo(session, path) : 'Name the file, as in: save cave.json';
}

/** The file is looked at again after a yes, since it may have changed while the question stood. */
function saveTo(session: Session, path: string, agreed?: Loss): Reply {
  const result = saveGame(path, session.match, agreed);
  if (typeof result !== 'string') {
    const question = `${printable(path)} holds ${LOSSES[result.loss]}. Replace it?`;
    return confirmation(question, () => saveTo(session, path, result.loss));
  }
  if (!agreed) return result;
  session.terminal.say(result);
  return null;
}
