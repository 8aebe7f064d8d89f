import { type Direction, isRoom, NOWHERE } from '../../core/cave/grid.ts';
import { destination } from '../../core/cave/passages.ts';
import type { Action } from '../../core/rules/actions.ts';
import { PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { exitsOf } from '../../core/view/options.ts';
import { findRoute, isQuiet } from '../../core/view/routes.ts';
import { cluesAt, heroOnTurn, isVisited } from '../../core/view/view.ts';
import { shownNote } from '../../text/status.ts';
import { ask } from '../state/overlays.ts';
import { preferences } from '../state/preferences.ts';
import type { Session } from './session.ts';

const EXPLORING_PACE = 0.45;

const movesOf = (dirs: readonly Direction[]): Action[] => dirs.map((dir) => ({ type: 'move', dir }));

/** Built from what the map shows and nothing more. */
function reasonToAsk({ match }: Session, room: number): string | null {
  const { certain } = shownNote(match, room, preferences.value.notes) ?? { certain: 0 };
  if (certain & PIT) return 'That room holds a pit.';
  if (certain & WUMPUS) return 'That room holds the Wumpus.';
  return match.marks.get(room) === 'danger' && !isVisited(match.view, room) ? 'You marked that room as deadly.' : null;
}

/** One move. A `held` key only ever repeats through rooms where nothing can happen. */
export function step(game: Session, dir: Direction, held = false): void {
  const { view } = game.match;
  const room = destination(view, heroOnTurn(view).at, dir);
  if (held && (room === NOWHERE || !isQuiet(view, room) || view.heroes.length > 1)) return;
  const go = (): void => game.play(movesOf([dir]));
  const warning = room !== NOWHERE && reasonToAsk(game, room);
  if (warning) ask({ title: 'Walk in?', text: warning, yes: 'Walk in', onYes: go });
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
  const { view, advisor, marks } = game.match;
  const { player } = view;
  const moves = advisor.exploration();
  if (!moves) {
    game.director.say('No plainly safe room is within reach. Time to think, to fight, or to ask for a hint.');
    return;
  }
  const room = moves.reduce((at: number, dir) => destination(view, at, dir), heroOnTurn(view).at);
  if (marks.get(room) === 'danger') {
    game.director.say('The next plainly safe room is one that you marked as deadly, so you stop.');
    return;
  }
  game.play(movesOf(moves), pace, () => {
    const stopped = view.ending || view.battle || view.player !== player || cluesAt(view, heroOnTurn(view).at).stench;
    if (!stopped) explore(game, pace);
  });
}

/** Does what the hint says: the whole walk where it is a far room. */
export function followAdvice(game: Session): void {
  const advice = game.advice.value;
  if (!advice?.told) return;
  const { action, moves } = advice.hint;
  game.play(action.type === 'move' && moves.length > 0 ? movesOf(moves) : [action]);
}
