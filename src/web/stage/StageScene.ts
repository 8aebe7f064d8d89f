import { effect, untracked } from '@preact/signals';
import Phaser from 'phaser';
import { type Scenery, scenery } from '../play/scenery.ts';
import { type Screen, sceneReady } from '../state/screen.ts';

/** What the five scenes share: they draw only while something moves, and leave nothing behind when they stop. */
export abstract class StageScene extends Phaser.Scene {
  readonly screen: Screen;

  constructor(screen: Screen) {
    super(screen);
    this.screen = screen;
  }

  /** What must be loaded before the scene starts. */
  abstract pictures(): readonly string[];

  protected abstract build(): Scenery;

  create(): void {
    this.tweens.getDelta(true);
    scenery.value = this.build();
    sceneReady.value = this.screen;
    this.events.once('shutdown', () => {
      scenery.value = null;
    });
  }

  isBusy(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  /** In a microtask, because waking within the step that went to sleep would start a second loop. */
  wake(): void {
    const { loop } = this.game;
    queueMicrotask(() => {
      if (loop.running) return;
      // Otherwise the time asleep would count towards new tweens.
      this.tweens.getDelta(true);
      loop.resetDelta();
      loop.wake();
    });
  }

  /** Runs `draw` now, and again whenever a signal that `read` reads changes, until the scene stops. */
  watch<T>(read: () => T, draw: (value: T) => void): void {
    const stop = effect(() => {
      const value = read();
      untracked(() => draw(value));
      this.wake();
    });
    this.events.once('shutdown', stop);
  }

  sprite(frame: string, x = 0, y = 0): Phaser.GameObjects.Image {
    return this.add.image(x, y, 'sprites', frame);
  }
}
