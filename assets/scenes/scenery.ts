// Scenes are laid out on a stage of 1280 by 720 units.
import type { Canvas } from '@napi-rs/canvas';
import { between, type Point, type Random, seeded, times } from '../paint/maths.ts';
import { faded, mix } from '../paint/palette.ts';
import {
  fill,
  glow,
  gradient,
  inkedFill,
  type Painter,
  type Pen,
  picture,
  place,
  stroke,
  within,
} from '../paint/pen.ts';
import { oval, polygon, star } from '../paint/shapes.ts';

export const STAGE_WIDTH = 1280;

export function stage(painter: Painter): Canvas {
  return picture(1920, 1080, (pen) => place(pen, { scale: 1920 / STAGE_WIDTH }, painter));
}

export interface Ridge {
  base: number;
  /** Positive hangs from the roof; negative rises from the floor. */
  reach: number;
  toothWidth: number;
  darkness: number;
}

export interface Cavern {
  width: number;
  /** Where the teeth are shortest, as a share of the width. */
  opening: number;
  light: string;
}

export function drawRidge(pen: Pen, { width, opening, light }: Cavern, ridge: Ridge, random: Random): void {
  const direction = Math.sign(ridge.reach);
  const behind = ridge.base - direction * 900;
  const outline: Point[] = [[-50, behind]];
  const litFaces: Point[][] = [];
  for (let x = -50; x < width + 60; ) {
    const span = ridge.toothWidth * between(random, 0.4, 1.4);
    const reach = ridge.reach * (0.3 + 3 * (x / width - opening) ** 2);
    const height = reach * (0.12 + random() ** 2.4);
    const foot = ridge.base + reach / 4 + direction * random() * 10;
    const tip: Point = [x + span * between(random, 0.42, 0.58), foot + height];
    const shoulder: Point = [x + span * 0.72, foot + height * 0.42];
    outline.push([x, foot], [x + span * 0.27, foot + height * 0.36], tip, shoulder);
    litFaces.push([tip, shoulder, [x + span, foot], [x + span * 0.6, foot - direction * 20]]);
    x += span;
  }
  const shape = polygon([...outline, [width + 80, ridge.base], [width + 80, behind]]);
  fill(pen, shape, faded('#120c1c', ridge.darkness));
  within(pen, shape, () => {
    for (const face of litFaces)
      fill(pen, polygon(face), gradient(pen, face[0], face[3], faded(light, 0.17), faded(light, 0)));
  });
}

/** Three ranks of stalactites and stalagmites, darker toward the viewer. */
export function drawCavern(pen: Pen, opening: number, light: string, floor: number): void {
  const random = seeded(`cavern ${light} ${opening}`);
  const cavern = { width: STAGE_WIDTH, opening, light };
  for (const rank of [0, 1, 2]) {
    const teeth = { toothWidth: 46 + rank * 22, darkness: 0.24 + rank * 0.27 };
    drawRidge(pen, cavern, { ...teeth, base: 85 - rank * 50, reach: 210 + rank * 20 }, random);
    drawRidge(pen, cavern, { ...teeth, base: floor + rank * 45, reach: -210 - rank * 20 }, random);
  }
}

export function drawMotes(pen: Pen, colour: string, count: number, [left, top]: Point, [right, bottom]: Point): void {
  const random = seeded(`motes ${count}`);
  for (let mote = 0; mote < count; mote++) {
    const [x, y, size] = [between(random, left, right), between(random, top, bottom), 0.8 + random() * random() * 2.4];
    glow(pen, [x, y], size * 6, colour, 0.6);
    stroke(pen, `M${x} ${y}l${-size} ${-size * 1.4}`, mix(colour, '#fff8d8', 0.7), size);
  }
}

export function drawHoard(pen: Pen, [x, y]: Point, halfWidth: number, height: number): void {
  const random = seeded(`hoard ${x}`);
  const surface = (across: number): Point => [x + across * halfWidth, y - height * Math.exp(-4 * across ** 2)];
  glow(pen, [x, y - height / 2], halfWidth * 0.9, '#ffb040', 0.25);
  const mound = times(41, (step) => surface(step / 20 - 1));
  fill(pen, polygon([...mound, [x + halfWidth, y + 40], [x - halfWidth, y + 40]]), '#6a3a16');
  const coins = times(Math.round((halfWidth * height) / 24), () => {
    const [across, depth] = [between(random, -1, 1), random() ** 1.3];
    const [coinX, top] = surface(across);
    return { x: coinX, y: top + depth * (y + 20 - top), turn: between(random, -0.45, 0.45) + across / 2, depth };
  });
  for (const coin of coins.toSorted((a, b) => a.y - b.y)) {
    const colour = random() < 0.015 ? '#4fc0b0' : mix('#ffd878', '#6a3414', coin.depth * 0.75 + random() * 0.35);
    place(pen, coin, () => {
      const disc = oval(0, 0, 8, between(random, 3.6, 5.2));
      stroke(pen, disc, '#3a1a10', 2);
      fill(pen, disc, colour);
    });
  }
  for (let glint = 0; glint < 4; glint++) {
    const [glintX, glintY] = surface(between(random, -0.6, 0.6));
    glow(pen, [glintX, glintY + 10], 14, '#fff0c0', 0.8);
    fill(pen, star(glintX, glintY + 10, 9, 2, 4), '#fffbe8');
  }
}

export function drawCrystals(pen: Pen, [x, y]: Point, scale: number, colour: string): void {
  glow(pen, [x, y - 30 * scale], 150 * scale, colour, 0.4);
  for (const [turn, size] of [
    [-0.75, 0.55],
    [0.7, 0.62],
    [-0.3, 0.85],
    [0.18, 1],
  ]) {
    place(pen, { x: x + turn * 22 * scale, y, turn, scale: scale * size }, () => {
      const fading = (share: number): Pen['fillStyle'] =>
        gradient(pen, [0, -90], [0, 10], mix(colour, '#141428', share), '#141428');
      inkedFill(pen, 'M0 -96L14 -74L10 10H-10L-14 -74Z', fading(0.5), 1.5);
      fill(pen, 'M0 -96L2 -70L0 10H-10L-14 -74Z', fading(0));
    });
  }
}
