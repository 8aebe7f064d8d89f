import { NOWHERE } from '../../core/cave/grid.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { warns } from '../../core/view/clues.ts';
import { isQuiet } from '../../core/view/routes.ts';
import { foeAt, hasTwoHumans, type View } from '../../core/view/view.ts';
import { type Session, session } from '../play/session.ts';

/** Skips any animation, and gives the game if it can take input. */
export function interrupt(): Session | null {
  const game = session.value;
  if (!game || game.replay) return null;
  game.director.skip();
  return game;
}

/**
 * The same for input that plays a turn. It is dropped if it was chosen before the player could see something that
 * happened. `roomOf` gives the room that a move would enter.
 */
export function interruptToAct(roomOf?: (view: View) => number): Session | null {
  const game = session.value;
  if (!game || game.replay) return null;
  const { view, advisor } = game.match;
  const unseen = game.director.skip().filter(({ player }) => player === view.player);
  const twoHumans = hasTwoHumans(view);
  if (unseen.some(({ type }) => type === 'carried' || type === 'met' || (type === 'turn' && twoHumans))) return null;

  const room = roomOf && !view.ending && isNews(unseen) ? roomOf(view) : NOWHERE;
  if (room === NOWHERE || isQuiet(view, room)) return game;
  const { certain, maybe } = advisor.note(room, 'plain');
  return certain | maybe || foeAt(view, room) ? null : game;
}

/** A new clue, or a walk that has ended somewhere other than where the token was seen to be going. */
function isNews(unseen: readonly GameEvent[]): boolean {
  const clue = unseen.some((event) => event.type === 'sensed' && event.firstVisit && event.clues.some(warns));
  return clue || unseen.filter(({ type }) => type === 'moved').length > 1;
}
