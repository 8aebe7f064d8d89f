import { FLOOR_SIZES } from '../content/biomes.ts';
import { DIRECTIONS } from '../core/cave/grid.ts';
import { LONGEST_SHOT } from '../core/cave/passages.ts';
import { ACTIONS_AT_ROOMS, ACTIONS_WITH_OPTIONS, type Action, actionAt, PLAIN_ACTIONS } from '../core/rules/actions.ts';

/** An action as a match keeps it. One that `continues` belongs to the same gesture as the last, and is undone with it. */
export type Played = Action & { readonly continues?: true };

export const MOST_OPTIONS = 9;

export const EVERY_ACTION: readonly Action[] = [
  ...PLAIN_ACTIONS.map((type) => ({ type })),
  ...ACTIONS_AT_ROOMS.flatMap((type) => Array.from({ length: FLOOR_SIZES.most ** 2 }, (_, at) => actionAt(type, at))),
  ...ACTIONS_WITH_OPTIONS.flatMap((type) => Array.from({ length: MOST_OPTIONS }, (_, option) => ({ type, option }))),
  ...DIRECTIONS.flatMap((dir): Action[] => [
    { type: 'move', dir },
    ...Array.from({ length: LONGEST_SHOT }, (_, index) => ({ type: 'shoot' as const, dir, distance: index + 1 })),
  ]),
];

function keyOf(action: Action): string | number {
  if ('at' in action) return action.type + action.at;
  if ('option' in action) return action.type + action.option;
  return 'dir' in action ? action.dir + 4 * ('distance' in action ? action.distance : 0) : action.type;
}

const SHARED = new Map<string | number, readonly [Played, Played]>(
  EVERY_ACTION.map((action) => [keyOf(action), [action, { ...action, continues: true }]]),
);

/** Equal actions share one object, so that a long game costs one reference for each. */
export function sharedAction(action: Played): Played {
  return (SHARED.get(keyOf(action)) as readonly Played[])[action.continues ? 1 : 0];
}
