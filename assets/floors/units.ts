import { type Canvas, Path2D } from '@napi-rs/canvas';
import { HALF_CELL, PIXELS_PER_UNIT } from '../cave/layout.ts';
import { centred, type Painter, place } from '../paint/pen.ts';

/** A picture that is measured and painted in map units, from its centre. */
export function inUnits(width: number, painter: Painter, height = width): Canvas {
  const scaled: Painter = (pen) => place(pen, { scale: PIXELS_PER_UNIT }, painter);
  return centred(width * PIXELS_PER_UNIT, scaled, height * PIXELS_PER_UNIT);
}

/** A room's rounded square, `inset` from the edge of its cell. */
export function slab(inset: number, rounding: number): string {
  const path = new Path2D();
  const half = HALF_CELL - inset;
  path.roundRect(-half, -half, 2 * half, 2 * half, rounding);
  return path.toSVGString();
}

export const SLAB = slab(1.8, 10);
