import { blur, depthInside, type Field } from './field.ts';
import { seeded, smoothstep } from './maths.ts';
import { channels } from './palette.ts';
import type { Style } from './style.ts';

/** A shape as pixels. Every length is in pixels too. */
export interface Relief {
  width: number;
  cover: Field;
  silhouette: Field;
  ink: number;
  bevel: number;
  softness: number;
  shine: number;
  grain: number;
}

const SHADOW_TINT = [0.3, 0.25, 0.36];
const SHADOW_FLOOR = [8, 5, 16];

/** Heights: a bevel rising from every edge, on top of a dome over the whole silhouette. */
function heights({ width, cover, silhouette, bevel, softness }: Relief): Field {
  const span = Math.max(width, cover.length / width);
  const bevelled = depthInside(cover, width).map((depth) => bevel * (1 - Math.exp(-depth / bevel)));
  const dome = blur(silhouette, width, span * 0.07);
  return blur(bevelled, width, softness).map((height, at) => height * 0.62 + dome[at] * span * 0.1);
}

/** Shades flat colours in place: three grainy bands with violet shadows, a highlight and a rim light. */
export function shade(colours: Uint8ClampedArray, relief: Relief, style: Style): void {
  const { width, cover, ink } = relief;
  const height = heights(relief);
  const fromOutline = depthInside(relief.silhouette, width);
  const random = seeded('grain');
  const grain = blur(
    cover.map(() => random() - 0.5),
    width,
    1,
  );
  const key = channels(style.key);
  const rim = channels(style.rim);
  for (let at = width; at < cover.length - width; at++) {
    if (!cover[at]) continue;
    const slopeX = height[at - 1] - height[at + 1];
    const slopeY = height[at - width] - height[at + width];
    const length = Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    const towardKey = (slopeX * style.side) / length;
    const upward = -slopeY / length;
    const light =
      towardKey * 0.6 + upward * 0.62 + 0.5 / length + grain[at] * relief.grain + (0.5 - at / cover.length) * 0.16;
    const lit =
      0.36 * smoothstep(0.2, 0.26, light) + 0.3 * smoothstep(0.52, 0.57, light) + 0.34 * smoothstep(-0.3, 0.9, light);
    const highlight = smoothstep(0.86, 0.91, light) * relief.shine;
    const rimmed =
      0.55 * smoothstep(0.4, 0.55, -towardKey - upward * 0.15) * smoothstep(ink * 1.9, ink * 1.65, fromOutline[at]);
    for (let channel = 0; channel < 3; channel++) {
      const flat = colours[at * 4 + channel];
      const shadow = flat * SHADOW_TINT[channel] + SHADOW_FLOOR[channel];
      let value = shadow + (flat * 1.06 - shadow) * lit;
      value += (key[channel] - value) * highlight;
      colours[at * 4 + channel] = value + (rim[channel] - value) * rimmed;
    }
  }
}
