import type { Grid } from '../../core/cave/grid.ts';
import type { StageScene } from '../stage/StageScene.ts';
import type { Area, Display, Point, Sight } from '../state/display.ts';
import { CELL, MOST_CELLS_ACROSS } from './layout.ts';

const CLOSEST_ZOOM = 1.6;
/** A cave that overflows the free area by no more than this factor is still shown from as far away as can be. */
const TOLERABLE_CROP = 2;
/** In cells: the rock kept in sight beyond the cave's edge, and the space round a room that is framed. */
const MARGIN = 0.15;
const ELBOW_ROOM = 0.75;
/** The camera covers about two thirds of the way to its subject in this many milliseconds. */
const FOLLOW_TIME = 90;

/** Keeps a point of the map in the middle of the area that the panels leave free. */
export class MapCamera {
  grid: Grid;
  focus: Point = { x: 0, y: 0 };
  /** What the camera glides to, until the player scrolls away. */
  subject: Point | null = null;
  /** As the player chose it, before the screen's scale and limits. `fit` follows the window. */
  zoom: number | 'fit' = 1;
  /** The width and height that must be in sight whatever the zoom, in map units, as for a hint. */
  #extent: Point = { x: 0, y: 0 };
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
    const area = this.#display.freeArea.peek();
    const zoom = this.zoom === 'fit' ? Math.min(CLOSEST_ZOOM, this.zoomToFit()) : this.zoom;
    const wanted = Math.min(
      zoom * scale,
      area.width / this.#extent.x || Infinity,
      area.height / this.#extent.y || Infinity,
    );
    return Math.max(wanted, Math.max(width, height) / (MOST_CELLS_ACROSS * CELL));
  }

  get isGliding(): boolean {
    const goal = this.subject && this.framing(this.subject);
    return goal !== null && (goal.x !== this.focus.x || goal.y !== this.focus.y);
  }

  /** The focus nearest to a point that wastes no screen on the rock beyond the cave's edge. */
  framing({ x, y }: Point): Point {
    if (this.grid.wrap) return { x, y };
    const { width, height } = this.#display.freeArea.peek();
    const along = (wanted: number, cells: number, pixels: number): number => {
      // Rounded, so that a cave that just fits stands quite still.
      const half = Math.min(cells * CELL, Math.max(0, Math.round(pixels / this.scale - 2 * MARGIN * CELL))) / 2;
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

  /** Glides just far enough from `home`, and draws back if it must, to have all these rooms in sight. */
  frame(rooms: readonly Point[], home: Point): void {
    const [xs, ys] = [rooms.map(({ x }) => x), rooms.map(({ y }) => y)];
    const span = (values: number[]): [least: number, most: number] => [
      Math.min(...values) - ELBOW_ROOM * CELL,
      Math.max(...values) + ELBOW_ROOM * CELL,
    ];
    const [[left, right], [top, bottom]] = [span(xs), span(ys)];
    // A whole cave in sight needs no more room than it has.
    const whole = (cells: number): number => (this.grid.wrap ? Infinity : (cells + 2 * MARGIN) * CELL);
    this.#extent = {
      x: Math.min(right - left, whole(this.grid.cols)),
      y: Math.min(bottom - top, whole(this.grid.rows)),
    };
    const { width, height } = this.#display.freeArea.peek();
    const nearest = (focus: number, least: number, most: number, pixels: number): number =>
      Math.max(most - pixels / this.scale / 2, Math.min(least + pixels / this.scale / 2, focus));
    this.subject = { x: nearest(home.x, left, right, width), y: nearest(home.y, top, bottom, height) };
    this.#scene.wake();
  }

  follow(subject: Point): void {
    this.#extent = { x: 0, y: 0 };
    this.subject = subject;
    this.#scene.wake();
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
    this.zoom = Math.min(CLOSEST_ZOOM, (this.scale / this.#display.viewport.peek().scale) * factor);
    this.#extent = { x: 0, y: 0 };
    if (pivot && before && !this.subject) {
      const after = this.toMap(pivot);
      this.scroll(before.x - after.x, before.y - after.y);
    }
    this.#scene.wake();
  }

  /** The zoom at which the whole cave fits the free area. */
  zoomToFit(): number {
    const { width, height } = this.#display.freeArea.peek();
    const [cols, rows] = [this.grid.cols + 2 * MARGIN, this.grid.rows + 2 * MARGIN];
    return Math.min(width / cols, height / rows) / CELL / this.#display.viewport.peek().scale;
  }

  /** Shows the whole cave, or where it is too large, the part round `otherwise` at `partZoom`. */
  frameCave(otherwise: Point, partZoom = 0): void {
    this.zoom = 'fit';
    this.#extent = { x: 0, y: 0 };
    if (this.scale > this.zoomToFit() * this.#display.viewport.peek().scale * TOLERABLE_CROP) this.zoom = partZoom;
    const { rows, cols, wrap } = this.grid;
    this.focus = wrap ? { x: (cols * CELL) / 2, y: (rows * CELL) / 2 } : this.framing(otherwise);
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

  sightOf(area: Area): Sight {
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
