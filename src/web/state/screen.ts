import { signal } from '@preact/signals';

export type Screen = 'menu' | 'settings' | 'dungeon' | 'battle' | 'game-over';

/** Drives both the Phaser scene and the panel over it. Null until the address has been opened. */
export const screen = signal<Screen | null>(null);

/** The screen whose Phaser scene is running. */
export const sceneReady = signal<Screen | null>(null);
