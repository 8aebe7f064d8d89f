import type Phaser from 'phaser';
import type { Grid } from '../../../core/cave/grid.ts';
import type { StageScene } from '../../stage/StageScene.ts';
import type { Point } from '../../state/display.ts';
import { CELL } from '../layout.ts';
import { terrainSheet } from './pieces.ts';

/** In cells: the outer walls stand this far beyond the rooms. */
const MARGIN = 0.11;
const LARGEST_CELL = 116;

/** Keeps a whole floor in the area that the panels leave free, and its biome's rock behind the whole window. */
export class FloorCamera {
  readonly #scene: StageScene;
  readonly #backdrop: Phaser.GameObjects.Image;
  #grid: Grid;

  constructor(scene: StageScene, grid: Grid, biome: string) {
    this.#scene = scene;
    this.#grid = grid;
    this.#backdrop = scene.add.image(0, 0, terrainSheet(biome), 'backdrop');
    const { viewport, freeArea } = scene.display;
    scene.watch(
      () => [viewport.value, freeArea.value],
      () => this.aim(),
    );
  }

  /** CSS pixels to a map unit. */
  get scale(): number {
    const { freeArea, viewport } = this.#scene.display;
    const { width, height } = freeArea.peek();
    const { rows, cols } = this.#grid;
    const fitting = Math.min(width / (cols + 2 * MARGIN), height / (rows + 2 * MARGIN));
    return Math.max(1, Math.min(fitting, LARGEST_CELL * viewport.peek().scale)) / CELL;
  }

  fit(grid: Grid): void {
    this.#grid = grid;
    this.aim();
  }

  /** The map point under a point of the window. */
  toMap({ x, y }: Point): Point {
    const area = this.#scene.display.freeArea.peek();
    return {
      x: (this.#grid.cols * CELL) / 2 + (x - area.x - area.width / 2) / this.scale,
      y: (this.#grid.rows * CELL) / 2 + (y - area.y - area.height / 2) / this.scale,
    };
  }

  /** `shift`, in map units, knocks the picture aside without moving what a press lands on. */
  aim(shift: Point = { x: 0, y: 0 }): void {
    const { width, height, density } = this.#scene.display.viewport.peek();
    const middle = this.toMap({ x: width / 2, y: height / 2 });
    const [x, y] = [middle.x - shift.x, middle.y - shift.y];
    // The canvas may have been resized just before this, or be about to be.
    const camera = this.#scene.cameras.main.setSize(Math.round(width * density), Math.round(height * density));
    camera.setZoom(this.scale * density).centerOn(x, y);
    const backdrop = this.#backdrop;
    const cover = Math.max(Math.max(width, height) / backdrop.width, Math.min(width, height) / backdrop.height);
    backdrop
      .setPosition(x, y)
      .setAngle(height > width ? 90 : 0)
      .setScale((1.01 * cover) / this.scale);
  }
}
