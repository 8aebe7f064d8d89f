import { isRoom } from '../core/cave/grid.ts';
import { isHidden } from '../core/view/floor.ts';
import type { View } from '../core/view/view.ts';
import type { Mark, Match } from './match.ts';

/** A floor's two colours of mark: red and green. */
export const PENCIL_MARKS = ['deadly', 'safe'] as const satisfies readonly Mark[];
export type PencilMark = (typeof PENCIL_MARKS)[number];

export function takesPencil(view: View, room: number): boolean {
  return isRoom(view, room) && isHidden(view, room);
}

/** A mark shows only while its room is hidden, and so comes back with an undo. */
export function pencilMarkAt({ view, marks }: Match, room: number): PencilMark | null {
  return (takesPencil(view, room) && PENCIL_MARKS.find((mark) => mark === marks.get(room))) || null;
}

/** Red, green, then none; or the other way round. */
export function nextPencilMark(match: Match, room: number, by: 1 | -1 = 1): PencilMark | null {
  const round = [null, ...PENCIL_MARKS];
  return round[(round.indexOf(pencilMarkAt(match, room)) + by + round.length) % round.length];
}
