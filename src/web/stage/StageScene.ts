import { effect, untracked } from '@preact/signals';
import Phaser from 'phaser';
import { type Scenery, scenery } from '../play/scenery.ts';
import { type Screen, sceneReady } from '../state/screen.ts';

let waking = false;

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

  /** Phaser draws at once on waking, so it is woken with the next frame: many changes then cost one drawing. */
  wake(): void {
    const { loop } = this.game;
    if (waking) return;
    waking = true;
    if (!loop.running) {
      // Otherwise the time asleep would count towards new tweens.
      this.tweens.getDelta(true);
      loop.resetDelta();
    }
    requestAnimationFrame(() => {
      waking = false;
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
