import { type Boulder, drawBoulder } from '../paint/boulder.ts';
import { between, type Point, type Random } from '../paint/maths.ts';
import { ROCK } from '../paint/palette.ts';
import type { Pen } from '../paint/pen.ts';
import { DOORWAY, HALF_CELL, type Layout } from './layout.ts';

interface Course {
  depth: [number, number];
  radius: [number, number];
  colour: string;
}

export interface Walls {
  rubble: Boulder[];
  wall: Boulder[];
  gates: Boulder[];
}

/** Large stones are set first and smaller ones fill the gaps. */
const WALL: Course[] = [
  { depth: [3, 6], radius: [6.5, 9], colour: ROCK },
  { depth: [2.5, 5.5], radius: [4.2, 6], colour: ROCK },
  { depth: [1.5, 4], radius: [3, 4.4], colour: ROCK },
];
const RUBBLE: Course[] = [
  { depth: [11, 17], radius: [6, 10], colour: '#423e56' },
  { depth: [10, 20], radius: [3.5, 6], colour: '#2a273a' },
];

/** The same two stones straddle every exit, so both neighbours draw their half and the seam vanishes. */
function gateStones([dx, dy]: Point): Boulder[] {
  return [-1, 1].map((side) => ({
    x: dx * HALF_CELL + Math.abs(dy) * side * 17,
    y: dy * HALF_CELL + Math.abs(dx) * side * 17,
    radius: 6.6,
    colour: ROCK,
    seed: (dx ? 11 : 23) + side,
  }));
}

function isInDoorway({ x, y, radius }: Boulder): boolean {
  const [across, along] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
  return across + radius < DOORWAY && along - radius > DOORWAY;
}

/** Given the walls of the same room without its exits, it piles only the doorways anew. */
export function pileWalls(layout: Layout, random: Random, closed?: Walls): Walls {
  const kept = (stones: Boulder[] = []): Boulder[] => stones.filter((stone) => !isInDoorway(stone));
  const pile = (stones: Boulder[], courses: Course[], spacing: number, taken: Boulder[]): Boulder[] => {
    for (const { colour, ...course } of courses) {
      for (let attempt = 0; attempt < 900; attempt++) {
        const radius = between(random, ...course.radius);
        const reach = HALF_CELL - radius;
        const [x, y] = [between(random, -reach, reach), between(random, -reach, reach)];
        const depth = layout.intoRock(x, y);
        if (depth < course.depth[0] || depth > course.depth[1]) continue;
        const crowds = (other: Boulder): boolean =>
          Math.hypot(other.x - x, other.y - y) < (other.radius + radius) * spacing;
        if (taken.some(crowds) || stones.some(crowds)) continue;
        const stone = { x, y, radius, colour, seed: random() };
        if (!closed || isInDoorway(stone)) stones.push(stone);
      }
    }
    return stones;
  };
  const gates = layout.exits.flatMap(gateStones);
  const wall = pile(kept(closed?.wall), WALL, 0.62, gates);
  return { gates, wall, rubble: pile(kept(closed?.rubble), RUBBLE, 0.74, [...gates, ...wall]) };
}

export function drawWalls(pen: Pen, { rubble, wall, gates }: Walls): void {
  for (const layer of [rubble, wall, gates]) {
    for (const stone of layer.toSorted((a, b) => a.y - b.y)) drawBoulder(pen, stone);
  }
}
