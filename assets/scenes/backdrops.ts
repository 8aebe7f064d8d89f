import type { Canvas } from '@napi-rs/canvas';
import { type Boulder, drawBoulder } from '../paint/boulder.ts';
import { between, seeded, times } from '../paint/maths.ts';
import { faded, INK } from '../paint/palette.ts';
import { fill, flood, glow, gradient, type Painter, picture } from '../paint/pen.ts';
import { drawCavern, drawCrystals, drawHoard, drawMotes, STAGE_WIDTH } from './scenery.ts';

const floorShadow: Painter = (pen) => flood(pen, gradient(pen, [0, 520], [0, 660], faded(INK, 0), INK));

export const caveBackdrop: Painter = (pen) => {
  flood(pen, gradient(pen, [0, 0], [STAGE_WIDTH, 0], '#14253a', '#1c3050', '#282c54', '#2c2044'));
  glow(pen, [640, 400], 620, '#3a9fc0', 0.85);
  glow(pen, [1060, 330], 360, '#8a5ad0', 0.35);
  for (const [x, width] of [
    [560, 46],
    [650, 90],
    [790, 30],
  ]) {
    const shaft = `M${x} 0h${width}l${width - 150} 560h${-2 * width}Z`;
    fill(pen, shaft, gradient(pen, [0, 0], [0, 540], '#b0e8ff24', '#b0e8ff00'));
  }
  drawCavern(pen, 0.5, '#7fd0f0', 470);
  drawCrystals(pen, [560, 545], 0.7, '#5fe0e0');
  drawCrystals(pen, [735, 550], 0.45, '#b08cf8');
  drawCrystals(pen, [70, 520], 1.2, '#5fb0f0');
  drawCrystals(pen, [1210, 520], 1.3, '#b08cf8');
  drawMotes(pen, '#40b0e0', 34, [120, 140], [1160, 500]);
  floorShadow(pen);
};

export const lairBackdrop: Painter = (pen) => {
  flood(pen, gradient(pen, [0, 0], [STAGE_WIDTH, 0], '#14253a', '#232840', '#5c2630', '#7a2a22'));
  glow(pen, [700, 430], 580, '#f07a18', 0.85);
  glow(pen, [200, 300], 380, '#3a8fc0', 0.35);
  drawCavern(pen, 0.5, '#ff9a50', 470);
  drawHoard(pen, [680, 550], 200, 80);
  drawHoard(pen, [1210, 550], 110, 66);
  drawMotes(pen, '#ff7a20', 46, [480, 130], [1260, 500]);
  floorShadow(pen);
};

/** The row of boulders that hides the figures' bottom edge; it repeats sideways without a seam. */
export function foregroundBoulders(): Canvas {
  const [width, height] = [2048, 220];
  const random = seeded('foreground');
  const row = (count: number, y: number, colour: string): Boulder[] =>
    times(count, (index) => ({
      x: ((index + random() * 0.5) / count) * width,
      y: y + random() * 20,
      radius: between(random, 48, 76),
      colour,
      seed: random(),
    })).sort((a, b) => a.y - b.y);
  const stones = [...row(29, 76, '#4e4660'), ...row(19, 140, '#383248')];
  return picture(width, height, (pen) => {
    fill(pen, `M0 84H${width}V${height}H0Z`, INK);
    for (const stone of stones) {
      for (const shift of [-width, 0, width]) drawBoulder(pen, { ...stone, x: stone.x + shift });
    }
    flood(pen, gradient(pen, [0, 84], [0, 200], faded(INK, 0), INK));
  });
}
