import type { Direction } from '../core/cave/grid.ts';
import { destination } from '../core/cave/passages.ts';
import type { GameEvent } from '../core/rules/events.ts';
import { WUMPUS } from '../core/rules/scenario.ts';
import { warns } from '../core/view/clues.ts';
import { heroOnTurn } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';

const ROUTINE: ReadonlySet<GameEvent['type']> = new Set(['moved', 'sensed', 'turn']);

/** What stops a long walk, whether it happens to the walker or to the rival. */
export function stopsAWalk(event: GameEvent): boolean {
  if (event.type !== 'sensed') return !ROUTINE.has(event.type);
  return event.firstVisit && event.clues.some((clue) => clue.hazard === WUMPUS && warns(clue));
}

/** The moves to the next room that Explore would enter, or the reason why it stops. */
export function nextExploration({ view, advisor, marks }: Match): readonly Direction[] | string {
  const moves = advisor.exploration();
  if (!moves) return 'No plainly safe room is within reach. Time to think, or to ask for a hint.';
  const goal = moves.reduce((room: number, dir) => destination(view, room, dir), heroOnTurn(view).at);
  return marks.get(goal) === 'deadly' ? 'The next plainly safe room is one that you marked as deadly.' : moves;
}
