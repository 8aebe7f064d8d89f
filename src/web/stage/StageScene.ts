import { effect, untracked } from '@preact/signals';
import Phaser from 'phaser';
import type { OpenGame } from '../play/open-game.ts';
import type { Session } from '../play/session.ts';
import type { Display, Scenery, Screen } from '../state/display.ts';
import { loadPictures } from './pictures.ts';

/** What the five scenes share: they draw only while something moves, and leave nothing behind when they stop. */
export abstract class StageScene extends Phaser.Scene {
  readonly screen: Screen;
  readonly session: Session;
  readonly display: Display;
  #waking = false;

  constructor(session: Session, screen: Screen) {
    super(screen);
    this.screen = screen;
    this.session = session;
    this.display = session.display;
  }

  /** For the scenes of a game, as they start. */
  protected get openGame(): OpenGame {
    return this.session.game.peek() as OpenGame;
  }

  /** What must be loaded before the scene starts. */
  abstract pictures(): readonly string[];

  prepare(): Promise<void> {
    return loadPictures(this.textures, this.pictures());
  }

  /** The scene starts afresh when this changes. It may read signals. */
  subject(): unknown {
    return undefined;
  }

  protected abstract build(): Scenery;

  create(): void {
    this.tweens.getDelta(true);
    this.display.scenery.value = this.build();
    this.display.drawn.value = this.screen;
    this.events.once('shutdown', () => {
      this.display.scenery.value = null;
    });
  }

  isBusy(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  /** Phaser draws at once on waking, so it is woken with the next frame: many changes then cost one drawing. */
  wake(): void {
    const { loop } = this.game;
    if (this.#waking) return;
    this.#waking = true;
    if (!loop.running) {
      // Otherwise the time asleep would count towards new tweens.
      this.tweens.getDelta(true);
      loop.resetDelta();
    }
    requestAnimationFrame(() => {
      this.#waking = false;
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
