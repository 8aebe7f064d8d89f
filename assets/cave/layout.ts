// Tiles are laid out in map units around their centre.
import { between, FULL_TURN, type Point, type Random, times } from '../paint/maths.ts';

const CELL = 96;
export const HALF_CELL = CELL / 2;
export const PIXELS_PER_UNIT = 2;
export const TILE_PIXELS = CELL * PIXELS_PER_UNIT;

/** An exit changes a room only beyond this many units towards it, and within as many to either side. */
export const DOORWAY = 28;

const TUNNEL_HALF_WIDTH = 11.5;
const ROOM_RADIUS = 40;
const DIRECTIONS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export interface Layout {
  exits: Point[];
  paved: boolean;
  /** How far a point lies inside the rock; negative on the floor. */
  intoRock: (x: number, y: number) => number;
}

/** North is bit 1, east 2, south 4, west 8. */
export function exitsOf(mask: number): Point[] {
  return DIRECTIONS.filter((_, bit) => (mask >> bit) & 1);
}

function outsideTunnel(spine: Point[], x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const point of spine) nearest = Math.min(nearest, (x - point[0]) ** 2 + (y - point[1]) ** 2);
  return Math.sqrt(nearest) - TUNNEL_HALF_WIDTH;
}

/** Straight passages from the centre to each exit. */
export function passagesLayout(exits: Point[]): Layout {
  const spine = exits.flatMap(([dx, dy]) => times(33, (step): Point => [dx * step * 2, dy * step * 2]));
  return { exits, paved: false, intoRock: (x, y) => outsideTunnel(spine, x, y) };
}

export function roomLayout(exits: Point[], random: Random): Layout {
  const passages = passagesLayout(exits);
  const phases = times(3, () => random() * FULL_TURN);
  const intoRock = (x: number, y: number): number => {
    const angle = Math.atan2(y, x);
    const wobble =
      Math.sin(2 * angle + phases[0]) + Math.sin(3 * angle + phases[1]) + 0.7 * Math.sin(5 * angle + phases[2]);
    const room = Math.hypot(x, y) - ROOM_RADIUS - wobble;
    const passage = passages.intoRock(x, y);
    const fillet = Math.max(0, 2 - Math.abs(passage - room)) ** 2 / 8;
    return Math.min(passage, room) - fillet;
  };
  return { exits, paved: true, intoRock };
}

/** A tunnel meets both edges square and centred, and stays near enough to the centre for a token to walk through it. */
export function tunnelLayout(exits: Point[], variant: number, random: Random): Layout {
  const [[fromX, fromY], [toX, toY]] = exits;
  const straight = fromX === -toX && fromY === -toY;
  const sway = (variant % 2 ? 1 : -1) * between(random, 6, 8.5);
  const spine = times(71, (step): Point => {
    const along = step / 50 - 0.2;
    const angle = Math.max(0, Math.min(1, along)) * Math.PI;
    const midTile = Math.sin(angle) ** 2;
    if (straight) {
      const forward = HALF_CELL - CELL * along;
      const aside = sway * midTile * (variant < 2 ? 1 : 1.9 * Math.cos(angle));
      return [fromX * forward + fromY * aside, fromY * forward + fromX * aside];
    }
    const radius = HALF_CELL + midTile * (10 + sway * 0.3);
    const towardFrom = HALF_CELL - radius * Math.sin((along * Math.PI) / 2);
    const towardTo = HALF_CELL - radius * Math.cos((along * Math.PI) / 2);
    return [fromX * towardFrom + toX * towardTo, fromY * towardFrom + toY * towardTo];
  });
  return { exits, paved: false, intoRock: (x, y) => outsideTunnel(spine, x, y) };
}
