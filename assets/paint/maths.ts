import seedrandom from 'seedrandom';

export type Point = readonly [x: number, y: number];
export type Random = () => number;

export const FULL_TURN = Math.PI * 2;

export function seeded(seed: string | number): Random {
  return seedrandom.alea(String(seed));
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low);
}

/** Eases from 0 at `from` to 1 at `to`, which may lie on either side. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

export function polar(angle: number, radius: number): Point {
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The point `along` of the way from `from` to `to`, moved `aside` units clockwise of that line. */
export function beside(from: Point, to: Point, along: number, aside = 0): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.hypot(dx, dy);
  return [from[0] + dx * along - (dy / length) * aside, from[1] + dy * along + (dx / length) * aside];
}
