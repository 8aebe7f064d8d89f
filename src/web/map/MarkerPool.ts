import type Phaser from 'phaser';
import type { StageScene } from '../stage/StageScene.ts';
import type { Marker } from './chart.ts';
import { ART_SCALE } from './layout.ts';

/** Sprites that are laid out afresh for each drawing, and never thrown away. */
export class MarkerPool {
  readonly #scene: StageScene;
  readonly #depth: number;
  readonly #texture: string;
  readonly #sprites: Phaser.GameObjects.Image[] = [];
  #used = 0;
  #shown = 0;

  constructor(scene: StageScene, depth: number, texture = 'sprites') {
    this.#texture = texture;
    this.#scene = scene;
    this.#depth = depth;
  }

  put({ frame, x = 0, y = 0, scale = 1, alpha = 1 }: Marker, left: number, top: number, grown = 1): void {
    this.#sprites[this.#used] ??= this.#scene.add.image(0, 0, this.#texture, frame).setDepth(this.#depth);
    const sprite = this.#sprites[this.#used++];
    if (sprite.frame.name !== frame) sprite.setFrame(frame);
    sprite
      .setPosition(left + x, top + y)
      .setScale(ART_SCALE * scale * grown)
      .setAlpha(alpha)
      .setVisible(true);
  }

  /** Ends a drawing, hiding what it did not use. */
  finish(): void {
    for (let index = this.#used; index < this.#shown; index++) this.#sprites[index].setVisible(false);
    this.#shown = this.#used;
    this.#used = 0;
  }
}
