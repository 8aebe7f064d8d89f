import type { Action } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { warns } from '../../core/view/clues.ts';
import { forecast } from '../../core/view/options.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import type { Mode } from '../../modes/mode.ts';
import type { Match } from '../../play/match.ts';
import type { NoteLevel } from '../../play/notes.ts';
import { perilOf, sentrySentAwayBy, wastesPotion } from '../../play/perils.ts';
import { travel } from '../../play/travel.ts';
import { tellEvent } from '../../text/events.ts';
import type { FloorClue } from '../../text/floor-rules.ts';
import { tellPeril } from '../../text/perils.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { LAST_WATCHED, tellStake } from '../../text/sentries.ts';
import type { Terminal } from '../terminal.ts';
import { confirmation, type Reply } from './prompt.ts';

/** What the player has chosen to see. It lasts from game to game. */
export interface Preferences {
  notes: NoteLevel;
  /** Null until the player says. */
  mapEachTurn: boolean | null;
  readonly rulesTold: Set<FloorClue>;
}

/** One game at the terminal. */
export interface Session {
  readonly terminal: Terminal;
  readonly preferences: Preferences;
  readonly match: Match;
  /** The last line brought something that the player must see before the next one acts. */
  hasNews: boolean;
  /** How many braziers were lit when the hoard was last told. */
  hoardToldAt: number | null;
}

/** Plays an action, after a question if it is shown as fatal or cannot be taken back. */
export function act(session: Session, action: Action): Reply {
  const { view } = session.match;
  const sentry = session.terminal.keyboard ? sentrySentAwayBy(view, action) : undefined;
  if (sentry === undefined) return actUnlessFatal(session, action);
  session.hasNews = true;
  session.terminal.say(['', LAST_WATCHED, ...tellStake(view, sentry)].join('\n'));
  return confirmation('Outwit it?', () => actUnlessFatal(session, action));
}

function actUnlessFatal(session: Session, action: Action): Reply {
  const { match, terminal, preferences } = session;
  if (isWithheld(session, action)) return REFUSALS['full-health'];
  const peril = perilOf(match, [action], preferences.notes);
  const isRoom = peril?.kind === 'deadly-room';
  // A script cannot answer a question that it did not expect. It expects only the one at a deadly room of a cave.
  if (!peril || !(terminal.keyboard || (isRoom && !match.mode.scripted))) return carryOut(session, action);
  const { warning, deed } = tellPeril(match.view, peril);
  session.hasNews = true;
  return confirmation(`${warning} ${isRoom ? 'Enter it anyway' : deed}?`, () => carryOut(session, action));
}

/** A person is not offered a potion that would heal nothing. A script may still drink it. */
export function isWithheld({ match, terminal }: Session, { type }: Action): boolean {
  return terminal.keyboard !== null && type === 'potion' && wastesPotion(forecast(match.view, type));
}

/** What `next` starts, once a game on a floor is over. An unsolved trial has no next. */
export function nextGame({ view, mode, settings }: Match): ReturnType<Mode['next']> {
  return view.floor && view.ending && (view.run || view.ending.status === 'won') ? mode.next(settings) : null;
}

function carryOut(session: Session, action: Action): Reply {
  const { turns, stopped, refusal } = travel(session.match, [action]);
  if (refusal) return REFUSALS[refusal];
  const [events] = turns;
  session.hasNews =
    stopped || events.some((event) => event.type === 'sensed' && event.firstVisit && event.clues.some(warns));
  const told = narration(session.match, events);
  if (told.length > 0) session.terminal.say(['', ...told].join('\n'));
  return null;
}

export function narration(match: Match, events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => (isShownWithTheTurn(match, event) ? [] : (tellEvent(match, event, events) ?? [])));
}

/** A turn opens with the clues of its room and the omen, and the last one with the ending, so none is told twice. */
function isShownWithTheTurn({ mode, view }: Match, event: GameEvent): boolean {
  if (mode.scripted) return false;
  if (event.type === 'foretold') return true;
  if (view.floor && event.type === 'sensed') return event.at === view.floor.start;
  return event.type === 'ended' || (event.type === 'sensed' && !view.battle && event.at === heroOnTurn(view).at);
}
