import { between, type Random, smoothstep } from '../paint/maths.ts';
import type { Pen } from '../paint/pen.ts';
import { HALF_CELL, type Layout, PIXELS_PER_UNIT, TILE_PIXELS } from './layout.ts';

interface Flagstone {
  x: number;
  y: number;
  tone: number;
}

const EARTH = [156, 128, 98];
const FLAGSTONE = [212, 184, 144];
const SHADOW = [26, 17, 30];
const WALL_SHADOW_LENGTH = 5;

function layFlagstones(random: Random): Flagstone[] {
  const stones: Flagstone[] = [];
  for (let attempt = 0; attempt < 400; attempt++) {
    const stone = { x: between(random, -52, 52), y: between(random, -52, 52), tone: between(random, -0.1, 0.1) };
    if (stones.every(({ x, y }) => Math.hypot(x - stone.x, y - stone.y) > 14)) stones.push(stone);
  }
  return stones;
}

/** Lightness of the paving: each point belongs to its nearest stone, with a dark joint and a bevel at the border. */
function pavingTone(stones: Flagstone[], x: number, y: number): number {
  let owner = stones[0];
  let nearest = Number.POSITIVE_INFINITY;
  let second = nearest;
  for (const stone of stones) {
    const distance = Math.sqrt((stone.x - x) ** 2 + ((stone.y - y) * 1.1) ** 2);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, owner] = [distance, stone];
  }
  const fromJoint = second - nearest;
  const bevel = smoothstep(3.4, 1.6, fromJoint) * smoothstep(0.8, 1.6, fromJoint) * (y < owner.y ? 0.12 : -0.06);
  return owner.tone - 0.34 * smoothstep(1.5, 0.4, fromJoint) + bevel;
}

export function drawFloor(pen: Pen, { intoRock, paved }: Layout, random: Random): void {
  const stones = layFlagstones(random);
  const image = pen.createImageData(TILE_PIXELS, TILE_PIXELS);
  for (let at = 0; at < TILE_PIXELS ** 2; at++) {
    const x = ((at % TILE_PIXELS) + 0.5) / PIXELS_PER_UNIT - HALF_CELL;
    const y = (Math.floor(at / TILE_PIXELS) + 0.5) / PIXELS_PER_UNIT - HALF_CELL;
    const depth = intoRock(x, y);
    if (depth > 13) continue;
    const paving = paved ? smoothstep(47, 38, Math.hypot(x, y)) : 0;
    const lightness = 1 + (paving && paving * pavingTone(stones, x, y));
    const underWall = smoothstep(-2.5, 0, intoRock(x, y - WALL_SHADOW_LENGTH));
    const shadow = Math.max(smoothstep(-6, 1, depth) / 2, underWall / 2, smoothstep(0, 3, depth));
    for (let channel = 0; channel < 3; channel++) {
      const ground = (EARTH[channel] + paving * (FLAGSTONE[channel] - EARTH[channel])) * lightness;
      image.data[at * 4 + channel] = ground + (SHADOW[channel] - ground) * shadow;
    }
    image.data[at * 4 + 3] = 255;
  }
  pen.putImageData(image, 0, 0);
}
