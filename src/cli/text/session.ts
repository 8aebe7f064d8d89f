import type { Hint } from '../../core/advise/hint.ts';
import type { Action } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import type { NoteLevel } from '../../play/notes.ts';
import { tellEvent } from '../../text/events.ts';
import { REFUSALS } from '../../text/refusals.ts';
import type { Terminal } from '../terminal.ts';
import type { Reply } from './prompt.ts';

/** What the player has chosen to see. It lasts from game to game. */
export interface Preferences {
  notes: NoteLevel;
  mapEachTurn: boolean;
}

/** One game at the terminal. */
export interface Session {
  readonly terminal: Terminal;
  readonly preferences: Preferences;
  match: Match;
  /** The hint that was nudged at this turn, which a second `hint` spells out. */
  hint: Hint | null;
}

export function act(session: Session, action: Action): Reply {
  const result = session.match.play(action);
  if ('refusal' in result) return REFUSALS[result.refusal];
  session.hint = null;
  const told = narration(session.match, result.events);
  if (told.length > 0) session.terminal.say(['', ...told].join('\n'));
  return null;
}

export function narration(match: Match, events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => (isShownWithTheTurn(match, event) ? [] : (tellEvent(match, event, events) ?? [])));
}

/** A turn opens with the clues of its room, and the last one with the ending, so neither is told twice. */
function isShownWithTheTurn({ settings, view }: Match, event: GameEvent): boolean {
  if (settings.mode === 'slayer') return false;
  return event.type === 'ended' || (event.type === 'sensed' && !view.battle && event.at === heroOnTurn(view).at);
}
