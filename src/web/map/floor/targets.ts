import { isRoom, NOWHERE } from '../../../core/cave/grid.ts';
import { isHidden } from '../../../core/view/floor.ts';
import { foeAt, type View } from '../../../core/view/view.ts';
import type { Point } from '../../state/display.ts';
import { CELL, cellOnMap } from '../layout.ts';
import type { Piece } from './pieces.ts';
import { standsAside } from './stealthParts.ts';

/** What a pointer is on: a cell itself, a clue that shares its room, a monster's cost or price of sneaking, or another of its badges. */
export interface Target {
  readonly cell: number;
  readonly part: 'room' | 'clue' | 'cost' | 'sneak' | 'label';
}

/** In map units, how far a finger may miss a sign by. The middle of every room stays clear of it. */
const FINGER_MISS = 9;

function covers({ sign, x, y, scale = 1 }: Piece, point: Point, margin: number): boolean {
  if (!sign) return false;
  const aside = Math.max(0, Math.abs(point.x - x) - (sign.halfLength ?? 0) * scale);
  return Math.hypot(aside, point.y - y) <= sign.radius * scale + margin;
}

/** A press on a hidden room can slip, so a monster's badge that reaches over one keeps the press from it. */
export function targetAt(view: View, pieces: readonly Piece[], point: Point, touch: boolean): Target | null {
  const cell = cellOnMap(view, Math.floor(point.x / CELL), Math.floor(point.y / CELL));
  const price = pieces.find((piece) => piece.sign?.deed === 'sneak' && covers(piece, point, 0));
  if (price) return { cell: price.room, part: 'sneak' };
  if (cell === NOWHERE) return null;
  if (isRoom(view, cell) && isHidden(view, cell)) {
    const signs = pieces.filter((piece) => covers(piece, point, touch ? FINGER_MISS : 0));
    const badge = signs.findLast(({ room }) => foeAt(view, room));
    if (badge) return { cell: badge.room, part: 'label' };
    return { cell, part: signs.some(({ room }) => room === cell) ? 'clue' : 'room' };
  }
  const signs = pieces.filter((piece) => piece.room === cell && covers(piece, point, 0));
  const deed = signs.findLast(({ sign }) => sign?.deed)?.sign?.deed;
  const isOnClue = standsAside(view, cell) && signs.some(({ layer }) => layer === 'clues');
  return { cell, part: deed ?? (isOnClue ? 'clue' : 'room') };
}
