import { type Direction, isRoom, NOWHERE } from '../../core/cave/grid.ts';
import { destination } from '../../core/cave/passages.ts';
import { exitsOf } from '../../core/view/options.ts';
import { findRoute, isQuiet } from '../../core/view/routes.ts';
import { heroOnTurn, isVisited } from '../../core/view/view.ts';
import { perilOf } from '../../play/perils.ts';
import { movesOf, nextExploration } from '../../play/travel.ts';
import { tellPeril } from '../../text/perils.ts';
import { HALTS } from '../../text/refusals.ts';
import { ask } from '../state/overlays.ts';
import { preferences } from '../state/preferences.ts';
import type { Session } from './session.ts';

const EXPLORING_PACE = 0.45;

/** One move. A `held` key only ever repeats through rooms where nothing can happen. */
export function step(game: Session, dir: Direction, held = false): void {
  const { view } = game.match;
  const room = destination(view, heroOnTurn(view).at, dir);
  if (held && (room === NOWHERE || !isQuiet(view, room) || view.heroes.length > 1)) return;
  const go = (): void => game.play(movesOf([dir]));
  const warning = perilOf(game.match, movesOf([dir]), preferences.value.notes);
  if (warning) ask({ title: 'Walk in?', text: tellPeril(view, warning).warning, yes: 'Walk in', onYes: go });
  else go();
}

/** A click on the map: a move to an adjacent room, or a walk to a far one that has been visited. */
export function travelTo(game: Session, cell: number): void {
  const { view } = game.match;
  const { at } = heroOnTurn(view);
  const exit = exitsOf(view, at).find(({ room }) => room === cell);
  if (exit) step(game, exit.dir);
  else if (cell === at) game.refuse('You are in that room already.');
  else if (cell === NOWHERE || !isRoom(view, cell)) game.refuse('You cannot go there. Pick a room.');
  else if (!isVisited(view, cell)) game.refuse('You cannot go there yet. Walk to a room next to it first.');
  else {
    const route = findRoute(view, at, (room) => room === cell);
    if (route) game.play(movesOf(route.moves));
    else game.refuse('You cannot go there: no known way is free of monsters and bats.');
  }
}

/** Walks to one safe room after another, until there is something to think about or the player does anything. */
export function explore(game: Session, pace = EXPLORING_PACE): void {
  const moves = nextExploration(game.match);
  if (typeof moves === 'string') game.director.say(HALTS[moves]);
  else game.play(moves, pace, () => explore(game, pace));
}

/** Does what the hint says: the whole walk where it is a far room. */
export function followAdvice(game: Session): void {
  const advice = game.advice.value;
  if (!advice?.told) return;
  const { action, moves } = advice.hint;
  game.play(action.type === 'move' && moves.length > 0 ? movesOf(moves) : [action]);
}
