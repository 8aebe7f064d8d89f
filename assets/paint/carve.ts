import type { Canvas } from '@napi-rs/canvas';
import { type Block, blockFor } from './block.ts';
import { depthInside, type Field, region } from './field.ts';
import { shade } from './lighting.ts';
import { type Point, smoothstep } from './maths.ts';
import { channels, INK } from './palette.ts';
import { fill, flood, type Painter, type Pen, picture, stroke } from './pen.ts';
import { tapered } from './shapes.ts';
import { styleOf } from './style.ts';

/** How to dress a silhouette. Lengths and points are in the shape's own units. */
export interface Material {
  colour: string;
  /** Paints over the flat colour, before it is lit. */
  paint?: Painter;
  /** Colours for the separate pieces of the shape, each named by a point inside it. */
  pieces?: Record<string, Point[]>;
  add?: string;
  cut?: string;
  /** Curves, each `Mx yQx y x y`, inked into the surface: muscles, folds, cracks. */
  creases?: string;
  /** Fattens the shape, which thins an icon's inner lines. */
  grow?: number;
  /** Leaves enclosed gaps clear instead of filling them with ink. */
  open?: boolean;
  /** The outline's weight, where 1 is the style's own. */
  ink?: number;
  bevel?: number;
  softness?: number;
  shine?: number;
  grain?: number;
}

const INK_CHANNELS = channels(INK);

function coverOf(block: Block, shape: string, { grow, add, cut, creases }: Material): Field {
  const pixels = block.render((layer) => {
    fill(layer, shape, INK);
    if (grow) stroke(layer, shape, INK, grow * 2);
    if (add) fill(layer, add, INK);
    layer.globalCompositeOperation = 'destination-out';
    if (cut) fill(layer, cut, INK);
    if (creases) fill(layer, tapered(creases, (block.ink * 0.9) / block.pixelsPerUnit), INK);
  });
  return new Float32Array(pixels.length / 4).map((_, at) => pixels[at * 4 + 3] / 255);
}

function silhouetteOf(cover: Field, width: number, ink: number, open?: boolean): Field {
  const fromShape = depthInside(
    cover.map((value) => 1 - value),
    width,
  );
  const outlined = fromShape.map((distance) => smoothstep(ink + 1.2, ink - 0.4, distance));
  if (open) return outlined;
  const outside = region(outlined, width, 0, (value) => value < 0.9);
  return outlined.map((value, at) => (outside[at] ? value : 1));
}

function flatColours(block: Block, cover: Field, { colour, paint, pieces = {} }: Material): Uint8ClampedArray {
  const colours = block.render((layer) => {
    flood(layer, colour);
    paint?.(layer);
  });
  for (const [pieceColour, points] of Object.entries(pieces)) {
    const value = channels(pieceColour);
    for (const point of points) {
      region(cover, block.width, block.pixelAt(point), (covered) => covered > 0.05).forEach((inside, at) => {
        if (inside) colours.set(value, at * 4);
      });
    }
  }
  return colours;
}

function carving(pen: Pen, block: Block, shape: string, material: Material): Canvas {
  const { bevel = 44, softness = 3, shine = 0.22, grain = 0.26 } = material;
  const { width, height, ink, pixelsPerUnit } = block;
  const cover = coverOf(block, shape, material);
  const silhouette = silhouetteOf(cover, width, ink, material.open);
  const colours = flatColours(block, cover, material);
  const lengths = { ink, bevel: bevel * pixelsPerUnit, softness: softness * pixelsPerUnit };
  shade(colours, { width, cover, silhouette, shine, grain, ...lengths }, styleOf(pen));
  return picture(width, height, (layer) => {
    const image = layer.createImageData(width, height);
    for (let at = 0; at < cover.length; at++) {
      for (let channel = 0; channel < 3; channel++) {
        const outline = INK_CHANNELS[channel];
        image.data[at * 4 + channel] = outline + (colours[at * 4 + channel] - outline) * cover[at];
      }
      image.data[at * 4 + 3] = silhouette[at] * 255;
    }
    layer.putImageData(image, 0, 0);
  });
}

/** Draws a silhouette as an inked, painted relief that casts a shadow on what is already there. */
export function carve(pen: Pen, shape: string, material: Material): void {
  const block = blockFor(pen, shape + (material.add ?? ''), material.grow, material.ink);
  const canvas = carving(pen, block, shape, material);
  const { left, top, width, height, oversample, ink } = block;
  const stamp = (): void => pen.drawImage(canvas, left, top, width / oversample, height / oversample);
  pen.save();
  pen.resetTransform();
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  pen.shadowColor = '#0d0418b0';
  pen.shadowBlur = (2.6 * ink) / oversample;
  pen.shadowOffsetY = pen.shadowBlur * 0.6;
  stamp();
  pen.restore();
  stamp();
  pen.restore();
}
