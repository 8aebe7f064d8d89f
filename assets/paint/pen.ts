import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Point } from './maths.ts';
import { faded, INK } from './palette.ts';

export type Pen = SKRSContext2D;
export type Painter = (pen: Pen) => void;
type Paint = Pen['fillStyle'];

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise, in radians. */
  turn?: number;
  flip?: boolean;
}

export function picture(width: number, height: number, painter: Painter): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  painter(pen);
  return canvas;
}

/** A picture whose painter works from its centre. */
export function centred(width: number, painter: Painter, height = width): Canvas {
  return picture(width, height, (pen) => place(pen, { x: width / 2, y: height / 2 }, painter));
}

export function place(pen: Pen, { x = 0, y = 0, scale = 1, turn = 0, flip }: Placement, painter: Painter): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(flip ? -scale : scale, scale);
  painter(pen);
  pen.restore();
}

/** Centres a painter that works in an icon's 512 box. */
export function fromIconBox(painter: Painter): Painter {
  return (pen) => place(pen, { x: -256, y: -256 }, painter);
}

export function bothSides(pen: Pen, painter: Painter): void {
  for (const flip of [true, false]) place(pen, { flip }, painter);
}

export function within(pen: Pen, shape: string, painter: Painter): void {
  pen.save();
  pen.clip(new Path2D(shape));
  painter(pen);
  pen.restore();
}

export function fill(pen: Pen, shape: string, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(shape));
}

/** Covers everything the pen can reach. */
export function flood(pen: Pen, paint: Paint): void {
  fill(pen, 'M-4000 -4000H4000V4000H-4000Z', paint);
}

export function stroke(pen: Pen, shape: string, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke(new Path2D(shape));
}

export function inkedFill(pen: Pen, shape: string, paint: Paint, ink: number): void {
  stroke(pen, shape, INK, ink * 2);
  fill(pen, shape, paint);
}

export function inkedStroke(pen: Pen, shape: string, paint: Paint, width: number, ink: number): void {
  stroke(pen, shape, INK, width + ink * 2);
  stroke(pen, shape, paint, width);
}

export function gradient(pen: Pen, from: Point, to: Point, ...colours: string[]): Paint {
  const blend = pen.createLinearGradient(...from, ...to);
  for (const [index, colour] of colours.entries()) blend.addColorStop(index / (colours.length - 1), colour);
  return blend;
}

function radial(pen: Pen, [x, y]: Point, radius: number, colourAt: (share: number) => string): void {
  const blend = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (let stop = 0; stop <= 20; stop++) blend.addColorStop(stop / 20, colourAt(stop / 20));
  pen.fillStyle = blend;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** A soft-edged spot of paint. */
export function dab(pen: Pen, centre: Point, radius: number, colour: string, opacity = 1): void {
  radial(pen, centre, radius, (share) => faded(colour, opacity * Math.min(1, (1 - share) / 0.55)));
}

/** Light added to whatever lies beneath. */
export function glow(pen: Pen, centre: Point, radius: number, colour: string, strength = 1): void {
  pen.save();
  pen.globalCompositeOperation = 'lighter';
  radial(pen, centre, radius, (share) => faded(colour, strength * (1 - share) ** 2));
  pen.restore();
}
