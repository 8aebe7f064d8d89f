import type { Hindsight, Hint } from '../core/solver/advisor.ts';
import type { View } from '../core/view/view.ts';
import { ACTION_NAMES, DIRECTION_NAMES, listed, place } from './words.ts';

/** The first press: where to look, without the move. */
export function tellNudge(view: View, { clues }: Hint): string {
  return clues.length > 0
    ? `Look at ${listed(clues.map((room) => `room ${place(view, room)}`))}.`
    : 'Look at what you know.';
}

/** The second press: the move and its reason. */
export function tellHint(_view: View, { action }: Hint): string {
  if (action.type === 'resign') return 'Resign: no move is left.';
  if ('dir' in action) return `${action.type === 'move' ? 'Go' : 'Shoot'} ${DIRECTION_NAMES[action.dir]}.`;
  return `${ACTION_NAMES[action.type]}.`;
}

export function tellHindsight(view: View, { advice }: Hindsight): string {
  return `The advice was: ${tellHint(view, advice)}`;
}
