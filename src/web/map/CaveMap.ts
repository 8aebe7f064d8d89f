import type Phaser from 'phaser';
import tiles from '../../../assets/baked/tiles.json';
import { NOWHERE } from '../../core/cave/grid.ts';
import type { Sight } from '../play/scenery.ts';
import { easeOutBack } from '../stage/effects.ts';
import type { StageScene } from '../stage/StageScene.ts';
import type { Chart, Look } from './chart.ts';
import { ART_SCALE, CELL, cellOnMap, DEPTH } from './layout.ts';
import { MOST_CELLS_ACROSS } from './MapCamera.ts';
import { MarkerPool } from './MarkerPool.ts';

export const MAP_PICTURES = ['tiles', 'sprites', 'bedrock'];

/** The window moves in strides, so that most scrolling frames refill nothing. */
const STRIDE = 4;
const WINDOW = MOST_CELLS_ACROSS + 2 * STRIDE + 2;
const MOST_LOOKS_KEPT = 40_000;
const REVEAL_TIME = 220;
/** One picture covers a stride, with a little overlap to hide the seams. */
const BEDROCK = { frame: '__BASE', scale: 1.51 };

/** A tilemap no larger than the screen, refilled as the camera moves: its cost does not depend on the cave's size. */
export class CaveMap {
  chart: Chart;
  readonly #scene: StageScene;
  readonly #layer: Phaser.Tilemaps.TilemapLayer;
  readonly #bedrock: MarkerPool;
  readonly #marks: MarkerPool;
  readonly #badges: MarkerPool;
  /** Kept until `refresh`, so that the map does not run ahead of an animation. */
  #looks = new Map<number, Look | null>();
  /** While new things fade in, how the cells looked before. */
  #earlier: ReadonlyMap<number, Look | null> | null = null;
  #revealed = 1;
  #window = { left: 0, top: 0, cols: 0, rows: 0 };
  #stale = true;

  constructor(scene: StageScene, chart: Chart) {
    this.chart = chart;
    this.#scene = scene;
    this.#bedrock = new MarkerPool(scene, DEPTH.bedrock, 'bedrock');
    const tilemap = scene.make.tilemap({
      tileWidth: tiles.size,
      tileHeight: tiles.size,
      width: WINDOW,
      height: WINDOW,
    });
    const tileset = tilemap.addTilesetImage('tiles', 'tiles', tiles.size, tiles.size, tiles.margin, tiles.spacing);
    this.#layer = tilemap.createBlankLayer('cave', tileset as Phaser.Tilemaps.Tileset) as Phaser.Tilemaps.TilemapLayer;
    this.#layer.setScale(ART_SCALE).setDepth(DEPTH.tiles);
    this.#marks = new MarkerPool(scene, DEPTH.marks);
    this.#badges = new MarkerPool(scene, DEPTH.badges);
  }

  /** Darkens the cave, so that what is drawn on it stands out. */
  dim(brightness: number): void {
    this.#layer.setAlpha(brightness);
  }

  /** Shows the chart as it is now, fading in what is new if `gradually`. */
  refresh(gradually = false): void {
    this.#stale = true;
    const earlier = this.#looks;
    this.#looks = new Map();
    if (!gradually) return;
    this.#earlier = earlier;
    this.#revealed = 0;
    this.#scene.tweens.addCounter({
      duration: REVEAL_TIME,
      onUpdate: (tween) => this.#reveal(earlier, tween.getValue() ?? 1),
      onComplete: () => this.#reveal(earlier, 1),
    });
  }

  #reveal(earlier: ReadonlyMap<number, Look | null>, share: number): void {
    if (this.#earlier !== earlier) return;
    this.#revealed = share;
    this.#stale = true;
    if (share === 1) this.#earlier = null;
  }

  /** Call on each frame. */
  cover(sight: Sight): void {
    const left = Math.floor(sight.left / STRIDE) * STRIDE - 1;
    const top = Math.floor(sight.top / STRIDE) * STRIDE - 1;
    const cols = Math.min(WINDOW, Math.ceil(sight.width) + STRIDE + 2);
    const rows = Math.min(WINDOW, Math.ceil(sight.height) + STRIDE + 2);
    const old = this.#window;
    if (!this.#stale && left === old.left && top === old.top && cols === old.cols && rows === old.rows) return;
    this.#window = { left, top, cols, rows };
    this.#stale = false;
    if (this.#looks.size > MOST_LOOKS_KEPT) this.#looks.clear();
    this.#layer.setPosition(left * CELL, top * CELL);
    this.#layBedrock();
    this.#fill();
  }

  #layBedrock(): void {
    const { left, top, cols, rows } = this.#window;
    for (let row = top + 1 - STRIDE; row < top + rows; row += STRIDE) {
      for (let col = left + 1 - STRIDE; col < left + cols; col += STRIDE) {
        this.#bedrock.put(BEDROCK, (col + STRIDE / 2) * CELL, (row + STRIDE / 2) * CELL);
      }
    }
    this.#bedrock.finish();
  }

  #fill(): void {
    const { left, top, cols, rows } = this.#window;
    for (let row = 0; row < rows; row++) {
      const line = this.#layer.layer.data[row];
      for (let col = 0; col < cols; col++) {
        const cell = cellOnMap(this.chart.grid, left + col, top + row);
        const look = cell === NOWHERE ? null : this.#lookOf(cell);
        line[col].index = look ? look.tile : -1;
        if (look)
          this.#draw(line[col], look, this.#earlier?.get(cell), (left + col + 0.5) * CELL, (top + row + 0.5) * CELL);
      }
    }
    this.#marks.finish();
    this.#badges.finish();
  }

  /** `before` is undefined where nothing is fading in. */
  #draw(tile: Phaser.Tilemaps.Tile, look: Look, before: Look | null | undefined, x: number, y: number): void {
    tile.alpha = before === undefined || before?.tile === look.tile ? 1 : 0.25 + 0.75 * this.#revealed;
    for (const marker of look.markers) {
      const isNew = before !== undefined && !before?.markers.some(({ frame }) => frame === marker.frame);
      (marker.badge ? this.#badges : this.#marks).put(marker, x, y, isNew ? easeOutBack(this.#revealed) : 1);
    }
  }

  #lookOf(cell: number): Look | null {
    let look = this.#looks.get(cell);
    if (look === undefined) {
      look = this.chart.look(cell);
      this.#looks.set(cell, look);
    }
    return look;
  }
}
