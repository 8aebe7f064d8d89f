import { signal } from '@preact/signals';

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The part of the window, in CSS pixels, that the current panel leaves free for the scene's subject. */
export const freeArea = signal<Area>({ x: 0, y: 0, width: innerWidth, height: innerHeight });

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersStillness(): boolean {
  return motionQuery.matches;
}
