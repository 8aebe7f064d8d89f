import { signal } from '@preact/signals';
import type { GameEvent } from '../../core/rules/events.ts';

/** What the running scene offers to the rest of the page, which never imports Phaser. */
export interface Scenery {
  /** Starts an event's animation at `pace` times its usual length, and gives that length in milliseconds. */
  perform?(event: GameEvent, pace: number): number;
  /** In cells. */
  scroll?(right: number, down: number): void;
  zoomBy?(factor: number): void;
  recentre?(): void;
}

export const scenery = signal<Scenery | null>(null);

/** In cells. */
export interface Sight {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The cells in sight, for the minimap. In a wrapped cave they may lie beyond its edges. */
export const sight = signal<Sight>({ left: 0, top: 0, width: 0, height: 0 });

/** What the mark under the pointer means, and where to say so. */
export const tip = signal<{ readonly x: number; readonly y: number; readonly lines: readonly string[] } | null>(null);
