import { type Direction, NOWHERE } from '../core/cave/grid.ts';
import { destination } from '../core/cave/passages.ts';
import type { Action, Refusal } from '../core/rules/actions.ts';
import type { GameEvent } from '../core/rules/events.ts';
import { WUMPUS } from '../core/rules/scenario.ts';
import { warns } from '../core/view/clues.ts';
import { findRoute } from '../core/view/routes.ts';
import { heroOnTurn, isVisited, type View } from '../core/view/view.ts';
import type { Match } from './match.ts';

/** What came of one gesture. */
export interface Journey {
  /** The events of each action that was played. */
  readonly turns: readonly (readonly GameEvent[])[];
  /** Something happened, or the turn passed, so the player must choose again. */
  readonly stopped: boolean;
  readonly refusal: Refusal | null;
}

/** Why Explore goes no farther. */
export type Halt = 'needs-thought' | 'marked';

const ROUTINE: ReadonlySet<GameEvent['type']> = new Set(['moved', 'sensed', 'turn']);

/** Whether it happens to the walker or to the rival. */
function stopsAWalk(event: GameEvent): boolean {
  if (event.type !== 'sensed') return !ROUTINE.has(event.type);
  return event.firstVisit && event.clues.some((clue) => clue.hazard === WUMPUS && warns(clue));
}

export function movesOf(dirs: readonly Direction[]): Action[] {
  return dirs.map((dir) => ({ type: 'move', dir }));
}

/** Where the moves among these actions lead, or `NOWHERE` if one meets a wall. */
export function roomAfter(view: View, actions: readonly Action[]): number {
  let room = heroOnTurn(view).at;
  for (const action of actions) {
    if (action.type === 'move' && room !== NOWHERE) room = destination(view, room, action.dir);
  }
  return room;
}

/** Plays actions in a row as one gesture, which one undo takes back. It may be a later leg of the last gesture. */
export function travel(match: Match, actions: readonly Action[], { laterLeg = false } = {}): Journey {
  const { player } = match.view;
  const turns: (readonly GameEvent[])[] = [];
  for (const action of actions) {
    const result = match.play(laterLeg || turns.length > 0 ? { ...action, continues: true } : action);
    if ('refusal' in result) return { turns, stopped: true, refusal: result.refusal };
    turns.push(result.events);
    if (match.view.player !== player || result.events.some(stopsAWalk)) return { turns, stopped: true, refusal: null };
  }
  return { turns, stopped: false, refusal: null };
}

/** The moves to the next room that Explore would enter. It goes round any that the player has marked as unsafe. */
export function nextExploration({ view, advisor, marks }: Match): Action[] | Halt {
  const nearest = advisor.exploration();
  if (!nearest) return 'needs-thought';
  const isShunned = (room: number): boolean => (marks.get(room) ?? 'safe') !== 'safe';
  if (!isShunned(roomAfter(view, movesOf(nearest)))) return movesOf(nearest);
  const isOpen = (room: number): boolean => {
    if (isVisited(view, room) || isShunned(room)) return false;
    const { certain, maybe } = advisor.note(room, 'plain');
    return (certain | maybe) === 0;
  };
  const route = findRoute(view, heroOnTurn(view).at, isOpen);
  return route ? movesOf(route.moves) : 'marked';
}
