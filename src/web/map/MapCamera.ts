import type { Grid } from '../../core/cave/grid.ts';
import type { StageScene } from '../stage/StageScene.ts';
import type { Display, Point, Sight } from '../state/display.ts';
import { CELL, MOST_CELLS_ACROSS } from './layout.ts';

const CLOSEST_ZOOM = 1.6;
/** A cave that overflows the free area by no more than this factor is still shown from as far away as can be. */
const TOLERABLE_CROP = 2;
/** Rock kept in sight beyond the edge, so that no room is stuck under a prompt or a button. */
const MARGIN = 0.75 * CELL;
/** The camera covers about two thirds of the way to its subject in this many milliseconds. */
const FOLLOW_TIME = 90;

/** Keeps a point of the map in the middle of the area that the panels leave free. */
export class MapCamera {
  grid: Grid;
  focus: Point = { x: 0, y: 0 };
  /** What the camera glides to, until the player scrolls away. */
  subject: Point | null = null;
  /** As the player chose it, before the screen's scale and limits. */
  zoom = 1;
  readonly #scene: StageScene;
  readonly #display: Display;

  constructor(scene: StageScene, grid: Grid) {
    this.#scene = scene;
    this.#display = scene.display;
    this.grid = grid;
  }

  /** CSS pixels to a map unit. */
  get scale(): number {
    const { width, height, scale } = this.#display.viewport.peek();
    return Math.max(this.zoom * scale, Math.max(width, height) / (MOST_CELLS_ACROSS * CELL));
  }

  get isGliding(): boolean {
    const goal = this.subject && this.framing(this.subject);
    return goal !== null && (goal.x !== this.focus.x || goal.y !== this.focus.y);
  }

  /** The focus nearest to a spot that wastes no screen on the rock beyond the cave's edge. */
  framing(spot: Point): Point {
    return this.grid.wrap ? spot : this.#within(spot, MARGIN);
  }

  #within({ x, y }: Point, margin: number): Point {
    const { width, height } = this.#display.freeArea.peek();
    const along = (wanted: number, cells: number, pixels: number): number => {
      const half = Math.min(cells * CELL, Math.max(0, pixels / this.scale - 2 * margin)) / 2;
      return Math.max(half, Math.min(cells * CELL - half, wanted));
    };
    return { x: along(x, this.grid.cols, width), y: along(y, this.grid.rows, height) };
  }

  /** The map point under a point of the window. */
  toMap({ x, y }: Point): Point {
    const area = this.#display.freeArea.peek();
    return {
      x: this.focus.x + (x - area.x - area.width / 2) / this.scale,
      y: this.focus.y + (y - area.y - area.height / 2) / this.scale,
    };
  }

  /** Glides just far enough from `home` that a spot and the rooms round it are clear of the panels. */
  bringIntoSight(spot: Point, home: Point): void {
    const { width, height } = this.#display.freeArea.peek();
    const nearest = (focus: number, wanted: number, pixels: number): number => {
      const reach = Math.max(0, pixels / this.scale / 2 - 1.8 * CELL);
      return Math.max(wanted - reach, Math.min(wanted + reach, focus));
    };
    this.subject = { x: nearest(home.x, spot.x, width), y: nearest(home.y, spot.y, height) };
  }

  /** In map units. */
  scroll(right: number, down: number): void {
    const { rows, cols, wrap } = this.grid;
    const within = (value: number, cells: number): number =>
      wrap ? value : Math.max(0, Math.min(cells * CELL, value));
    this.focus = { x: within(this.focus.x + right, cols), y: within(this.focus.y + down, rows) };
    this.subject = null;
    this.#scene.wake();
  }

  /** Keeps the map still under `pivot`, a point of the window, unless the camera is following its subject. */
  zoomBy(factor: number, pivot?: Point): void {
    const before = pivot && this.toMap(pivot);
    const { scale } = this.#display.viewport.peek();
    this.zoom = Math.min(CLOSEST_ZOOM, (this.scale / scale) * factor);
    if (pivot && before && !this.subject) {
      const after = this.toMap(pivot);
      this.scroll(before.x - after.x, before.y - after.y);
    }
    this.#scene.wake();
  }

  /** The zoom at which the whole cave fits the free area, with `spare` cells of rock. */
  zoomToFit(spare: number): number {
    const { rows, cols } = this.grid;
    const { width, height } = this.#display.freeArea.peek();
    return Math.min(width / (cols + spare), height / (rows + spare)) / CELL / this.#display.viewport.peek().scale;
  }

  /** Shows the whole cave, or where it is too large, the part round `otherwise` at `partZoom`. */
  frameCave(otherwise: Point, partZoom = 0): void {
    this.zoom = Math.min(CLOSEST_ZOOM, this.zoomToFit(0.4));
    if (this.scale > this.zoom * this.#display.viewport.peek().scale * TOLERABLE_CROP) this.zoom = partZoom;
    this.focus = this.#within(otherwise, 0);
    this.subject = null;
    this.#scene.wake();
  }

  /** Call on each frame. Gives the cells that the whole window shows. */
  update(elapsed: number): Sight {
    if (this.subject) this.#glide(this.framing(this.subject), elapsed);
    const { width, height, density } = this.#display.viewport.peek();
    const middle = this.toMap({ x: width / 2, y: height / 2 });
    this.#scene.cameras.main.setZoom(this.scale * density).centerOn(middle.x, middle.y);
    return this.wholeSight();
  }

  wholeSight(): Sight {
    return this.sightOf({ x: 0, y: 0, ...this.#display.viewport.peek() });
  }

  sightOf(area: Point & { readonly width: number; readonly height: number }): Sight {
    const corner = this.toMap(area);
    const cell = this.scale * CELL;
    return { left: corner.x / CELL, top: corner.y / CELL, width: area.width / cell, height: area.height / cell };
  }

  #glide({ x, y }: Point, elapsed: number): void {
    const [right, down] = [x - this.focus.x, y - this.focus.y];
    const distance = Math.hypot(right, down);
    const jump = this.#display.prefersStillness() || distance < 0.5 || distance > MOST_CELLS_ACROSS * CELL;
    const left = jump ? 0 : Math.exp(-elapsed / FOLLOW_TIME);
    this.focus = { x: x - right * left, y: y - down * left };
  }
}
