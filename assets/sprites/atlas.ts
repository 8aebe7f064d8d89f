import type { Canvas } from '@napi-rs/canvas';
import { centred, type Painter, picture } from '../paint/pen.ts';

export type Frames = Record<string, Canvas>;

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Powers of two, which WebGL needs for the smaller copies that keep a zoomed-out map smooth. */
const WIDTH = 2048;

/** Square frames named `<prefix>-<id>`, each painted from its centre. */
export function family(prefix: string, size: number, painters: Record<string, Painter>): Frames {
  return Object.fromEntries(
    Object.entries(painters).map(([id, painter]) => [`${prefix}-${id}`, centred(size, painter)]),
  );
}

/** Packs the frames on shelves, tallest first, and describes them in Phaser's JSON-hash format. */
export function packAtlas(frames: Frames, image: string, padding = 4): { sheet: Canvas; json: string } {
  const boxes: Record<string, { frame: Box }> = {};
  let [x, y, bottom] = [padding, padding, padding];
  for (const [name, { width, height }] of Object.entries(frames).sort(([, a], [, b]) => b.height - a.height)) {
    if (x + width + padding > WIDTH) [x, y] = [padding, bottom];
    boxes[name] = { frame: { x, y, w: width, h: height } };
    x += width + padding;
    bottom = Math.max(bottom, y + height + padding);
  }
  const height = 2 ** Math.ceil(Math.log2(bottom));
  const sheet = picture(WIDTH, height, (pen) => {
    for (const [name, { frame }] of Object.entries(boxes)) pen.drawImage(frames[name], frame.x, frame.y);
  });
  return { sheet, json: JSON.stringify({ frames: boxes, meta: { image, size: { w: WIDTH, h: height }, scale: 1 } }) };
}
