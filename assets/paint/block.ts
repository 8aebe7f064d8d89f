import { Path2D } from '@napi-rs/canvas';
import type { Point } from './maths.ts';
import { type Painter, type Pen, picture } from './pen.ts';
import { styleOf } from './style.ts';

/** The pixels that a shape will take, seen through the pen's transform. */
export interface Block {
  left: number;
  top: number;
  width: number;
  height: number;
  oversample: number;
  ink: number;
  pixelsPerUnit: number;
  pixelAt: (point: Point) => number;
  render: (painter: Painter) => Uint8ClampedArray;
}

/** Leaves room for the shape to `grow` and for an outline of the given `weight`. */
export function blockFor(pen: Pen, shape: string, grow = 0, weight = 1): Block {
  const { a, b, c, d, e, f } = pen.getTransform();
  const zoom = Math.hypot(a, b);
  // Small pictures are carved large and shrunk, or their bands and rims would be jagged.
  const oversample = styleOf(pen).ink < 5 ? 2 : 1;
  const ink = styleOf(pen).ink * weight;
  const [x0, y0, x1, y1] = new Path2D(shape).transform({ a, b, c, d, e, f }).computeTightBounds();
  const pad = Math.ceil(ink + grow * zoom) + 5;
  const [left, top] = [Math.floor(x0) - pad, Math.floor(y0) - pad];
  const [width, height] = [x1 + pad - left, y1 + pad - top].map((length) => Math.ceil(length) * oversample);
  return {
    left,
    top,
    width,
    height,
    oversample,
    ink: ink * oversample,
    pixelsPerUnit: zoom * oversample,
    pixelAt: ([x, y]) =>
      Math.floor((b * x + d * y + f - top) * oversample) * width + Math.floor((a * x + c * y + e - left) * oversample),
    render: (painter) => {
      const canvas = picture(width, height, (layer) => {
        layer.scale(oversample, oversample);
        layer.transform(a, b, c, d, e - left, f - top);
        painter(layer);
      });
      return canvas.getContext('2d').getImageData(0, 0, width, height).data;
    },
  };
}
