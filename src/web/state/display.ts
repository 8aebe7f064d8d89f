import { signal } from '@preact/signals';
import type { GameEvent } from '../../core/rules/events.ts';

export type Screen = 'menu' | 'settings' | 'dungeon' | 'battle' | 'game-over';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** In cells. */
export interface Sight {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** What the running scene offers to the rest of the page, which never imports Phaser. */
export interface Scenery {
  /** Starts an event's animation at `pace` times its usual length, and gives that length in milliseconds. */
  perform?(event: GameEvent, pace: number): number;
  /** In cells. */
  scroll?(right: number, down: number): void;
  zoomBy?(factor: number): void;
  recentre?(): void;
  /** Shows the whole cave, or if it does already, goes back in. */
  fit?(): void;
}

/** What the panels and the Phaser scene tell each other. */
export class Display {
  /** The screen whose scene is running. */
  readonly drawn = signal<Screen | null>(null);
  readonly scenery = signal<Scenery | null>(null);
  /** The canvas in CSS pixels, its device pixels to each, and how much the panels are enlarged on a big screen. */
  readonly viewport = signal({ width: 0, height: 0, density: 1, scale: 1 });
  /** The part of the window, in CSS pixels, that the current panel leaves free for the scene's subject. */
  readonly freeArea = signal<Area>({ x: 0, y: 0, width: 0, height: 0 });
  /** The cells in sight, for the minimap. In a wrapped cave they may lie beyond its edges. */
  readonly sight = signal<Sight>({ left: 0, top: 0, width: 0, height: 0 });
  /** What the room under the pointer shows, and where to say so. */
  readonly tip = signal<(Point & { readonly cell: number; readonly lines: readonly string[] }) | null>(null);
  readonly prefersStillness: () => boolean;

  constructor(prefersStillness: () => boolean) {
    this.prefersStillness = prefersStillness;
  }
}
