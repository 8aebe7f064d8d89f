import { signal } from '@preact/signals';

export type Screen = 'menu' | 'settings' | 'dungeon' | 'battle' | 'game-over';

/** Drives both the Phaser scene and the panel over it. */
export const screen = signal<Screen>('menu');

export interface Question {
  readonly kind: 'question';
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  onYes(): void;
}

type Page = 'help' | 'options' | 'pause' | 'games' | 'records';

export type Dialog =
  | { readonly kind: Page }
  | { readonly kind: 'copy'; readonly title: string; readonly text: string; readonly copied: boolean }
  | Question;

export const dialog = signal<Dialog | null>(null);

export function openDialog(kind: Page): void {
  dialog.value = { kind };
}

export function closeDialog(): void {
  dialog.value = null;
}

export function ask(question: Omit<Question, 'kind'>): void {
  dialog.value = { kind: 'question', ...question };
}

export interface Notice {
  readonly text: string;
  readonly offer?: { readonly label: string; accept(): void };
}

/** Trouble outside the game itself, shown until it is dismissed. */
export const notice = signal<Notice | null>(null);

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

/** The screen whose Phaser scene is running. */
export const sceneReady = signal<Screen | null>(null);
