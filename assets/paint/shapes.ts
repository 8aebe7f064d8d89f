// Shapes are SVG path data, so they join by plain concatenation.
import { createRequire } from 'node:module';
import { Path2D, PathOp } from '@napi-rs/canvas';
import { beside, between, FULL_TURN, type Point, polar, seeded, times } from './maths.ts';

const ICONS: Record<string, { body: string }> = createRequire(import.meta.url)(
  '@iconify-json/game-icons/icons.json',
).icons;

/** The outline of a game-icons picture, in a 512 box. */
export function icon(name: string): string {
  if (!ICONS[name]) throw new Error(`game-icons has no picture named "${name}".`);
  // Each path may open with a relative move, which must count from the origin.
  return [...ICONS[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join('M0 0');
}

export function polygon(points: readonly Point[]): string {
  return `M${points.join('L')}Z`;
}

export function oval(x: number, y: number, width: number, height = width): string {
  const arc = `A${width} ${height} 0 1 1`;
  return `M${x - width} ${y}${arc} ${x + width} ${y}${arc} ${x - width} ${y}Z`;
}

export function star(x: number, y: number, outer: number, inner: number, tips: number): string {
  return polygon(
    times(tips * 2, (index): Point => {
      const [dx, dy] = polar((index / tips / 2 - 0.25) * FULL_TURN, index % 2 ? inner : outer);
      return [x + dx, y + dy];
    }),
  );
}

export function union(...shapes: string[]): string {
  const paths = shapes.map((shape) => new Path2D(shape));
  return paths
    .reduce((whole, path) => whole.op(path, PathOp.Union))
    .asWinding()
    .toSVGString();
}

/** The mirror image across x = 0 of a shape made of absolute M, L, Q and C commands. */
function reflection(shape: string): string {
  return shape.replace(/(-?[\d.]+)[ ,](-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);
}

/** Lines or separate shapes together with their mirror image. */
export function paired(shape: string): string {
  return shape + reflection(shape);
}

/** One whole shape from its half. */
export function symmetric(half: string): string {
  return union(half, reflection(half));
}

/** A horn, fang or claw, curved sideways by `bend`. */
export function spike(root: Point, tip: Point, radius: number, bend = 0): string {
  const at = (along: number, aside: number): Point => beside(root, tip, along, aside);
  const rounding = -radius / Math.hypot(tip[0] - root[0], tip[1] - root[1]);
  const flanks = `Q${at(0.55, bend - radius * 0.9)} ${tip}Q${at(0.55, bend + radius * 0.9)} ${at(0, radius)}`;
  return `M${at(0, -radius)}${flanks}Q${at(rounding, 0)} ${at(0, -radius)}Z`;
}

/** A round-ended arm or leg that swells by `bulge`. */
export function limb(from: Point, to: Point, fromRadius: number, toRadius: number, bulge = 0): string {
  const at = (along: number, aside: number): Point => beside(from, to, along, aside);
  const belly = (fromRadius + toRadius) / 2 + bulge;
  const end = (radius: number, point: Point): string => `A${radius} ${radius} 0 0 1 ${point}`;
  const outward = `M${at(0, -fromRadius)}Q${at(0.4, -belly)} ${at(1, -toRadius)}${end(toRadius, at(1, toRadius))}`;
  return `${outward}Q${at(0.4, belly)} ${at(0, fromRadius)}${end(fromRadius, at(0, -fromRadius))}Z`;
}

/** A clockwise outline, given as `x y, x y, ...`, whose edges break into drooping tufts of fur. */
export function shaggy(outline: string, tuft: number): string {
  const random = seeded(outline);
  const corners = outline.split(',').map((pair): Point => {
    const [x, y] = pair.trim().split(' ').map(Number);
    return [x, y];
  });
  const edges = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const count = Math.max(1, Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / tuft));
    const droop = to[1] > from[1] ? 1.05 : -0.05;
    return times(count, (step) => {
      const at = (along: number, out: number): Point => beside(from, to, (step + along) / count, -out * tuft);
      const height = between(random, 0.4, 0.75);
      const [rise, fall] = droop > 0 ? [0.55, 0.85] : [0.15, 0.45];
      return `Q${at(rise, height * 0.4)} ${at(droop, height)}Q${at(fall, height * 0.4)} ${at(1, 0)}`;
    });
  });
  return `M${corners[0]}${edges.join('')}Z`;
}

/** Brush strokes that swell in the middle, from curves each written `Mx yQx y x y`. */
export function tapered(curves: string, width: number): string {
  const strokes = curves.split('M').slice(1);
  return strokes
    .map((curve) => {
      const [x0, y0, bendX, bendY, x1, y1] = curve.split(/[ ,Q]/).map(Number);
      const [dx, dy] = beside([0, 0], [x1 - x0, y1 - y0], 0, width);
      return `M${x0} ${y0}Q${bendX + dx} ${bendY + dy} ${x1} ${y1}Q${bendX - dx} ${bendY - dy} ${x0} ${y0}Z`;
    })
    .join('');
}
