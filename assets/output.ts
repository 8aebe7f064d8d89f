import { type Canvas, PngFilter } from '@napi-rs/canvas';

/** File contents by their path under the baked folder. */
export type Files = Record<string, Buffer | string>;

const COLOUR_CHANNELS = [0, 1, 2];
const ALPHA_CHANNEL = 3;

/** Rounds channels to a few levels, because every level that is stored losslessly costs bytes. */
function coarsen(canvas: Canvas, channels: number[], levels: number): void {
  const pen = canvas.getContext('2d');
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  const step = 255 / (levels - 1);
  image.data.forEach((value, at) => {
    if (channels.includes(at % 4)) image.data[at] = Math.round(value / step) * step;
  });
  pen.putImageData(image, 0, 0);
}

export function webp(canvas: Canvas, quality: number, alphaLevels?: number): Buffer {
  if (alphaLevels) coarsen(canvas, [ALPHA_CHANNEL], alphaLevels);
  return canvas.encodeSync('webp', quality);
}

/** About half the bytes of WebP for smooth painting and soft edges, but no better for grainy stone, and slow to bake. */
export function avif(canvas: Canvas, quality: number): Buffer {
  return canvas.encodeSync('avif', { quality, alphaQuality: 25, speed: 3 });
}

export function png(canvas: Canvas): Buffer {
  coarsen(canvas, COLOUR_CHANNELS, 27);
  return canvas.encodeSync('png', { compressionLevel: 9, filters: PngFilter.None });
}
