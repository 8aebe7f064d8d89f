import type { Canvas } from '@napi-rs/canvas';
import { type Boulder, drawBoulder } from '../paint/boulder.ts';
import { seeded } from '../paint/maths.ts';
import { faded } from '../paint/palette.ts';
import { flood, picture } from '../paint/pen.ts';

const PIXELS = 512;
const UNITS = 384;
const DARKNESS = '#12101b';

function wrappedGap(a: number, b: number): number {
  return Math.min(Math.abs(a - b), UNITS - Math.abs(a - b));
}

/** The unexplored rock; it repeats without a seam. */
export function bedrock(): Canvas {
  const random = seeded('bedrock');
  const stones: Boulder[] = [];
  for (let seed = 0; seed < 1500; seed++) {
    const [x, y, radius] = [random() * UNITS, random() * UNITS, 10 + random() * random() * 30];
    const clearOf = (other: Boulder): boolean =>
      Math.hypot(wrappedGap(other.x, x), wrappedGap(other.y, y)) > (other.radius + radius) * 0.8;
    if (stones.every(clearOf)) stones.push({ x, y, radius, seed, colour: '#3d3950' });
  }
  return picture(PIXELS, PIXELS, (pen) => {
    pen.scale(PIXELS / UNITS, PIXELS / UNITS);
    flood(pen, DARKNESS);
    for (const stone of stones) {
      for (const dx of [-UNITS, 0, UNITS]) {
        for (const dy of [-UNITS, 0, UNITS]) drawBoulder(pen, { ...stone, x: stone.x + dx, y: stone.y + dy });
      }
    }
    flood(pen, faded(DARKNESS, 0.76));
  });
}
