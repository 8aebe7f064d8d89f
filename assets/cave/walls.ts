import { type Boulder, drawBoulder } from '../paint/boulder.ts';
import { between, type Point, type Random } from '../paint/maths.ts';
import { ROCK } from '../paint/palette.ts';
import type { Pen } from '../paint/pen.ts';
import { HALF_CELL, type Layout } from './layout.ts';

interface Course {
  depth: [number, number];
  radius: [number, number];
  colour: string;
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

function pile(courses: Course[], spacing: number, taken: Boulder[], layout: Layout, random: Random): Boulder[] {
  const stones = [...taken];
  for (const course of courses) {
    for (let attempt = 0; attempt < 900; attempt++) {
      const radius = between(random, ...course.radius);
      const reach = HALF_CELL - radius;
      const [x, y] = [between(random, -reach, reach), between(random, -reach, reach)];
      const depth = layout.intoRock(x, y);
      if (depth < course.depth[0] || depth > course.depth[1]) continue;
      if (stones.some((other) => Math.hypot(other.x - x, other.y - y) < (other.radius + radius) * spacing)) continue;
      stones.push({ x, y, radius, colour: course.colour, seed: random() });
    }
  }
  return stones.slice(taken.length);
}

export function drawWalls(pen: Pen, layout: Layout, random: Random): void {
  const gates = layout.exits.flatMap(gateStones);
  const wall = pile(WALL, 0.62, gates, layout, random);
  const rubble = pile(RUBBLE, 0.74, [...gates, ...wall], layout, random);
  for (const layer of [rubble, wall, gates]) {
    for (const stone of layer.toSorted((a, b) => a.y - b.y)) drawBoulder(pen, stone);
  }
}
