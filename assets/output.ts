import type { Canvas } from '@napi-rs/canvas';

/** File contents by their path under the baked folder. */
export type Files = Record<string, Buffer | string>;

/** Rounds opacity to a few levels: WebP keeps alpha losslessly, where every level costs bytes. */
function coarsenAlpha(canvas: Canvas, levels: number): void {
  const pen = canvas.getContext('2d');
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  const step = 255 / (levels - 1);
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = Math.round(image.data[at] / step) * step;
  pen.putImageData(image, 0, 0);
}

export function webp(canvas: Canvas, quality: number, alphaLevels?: number): Buffer {
  if (alphaLevels) coarsenAlpha(canvas, alphaLevels);
  return canvas.encodeSync('webp', quality);
}
