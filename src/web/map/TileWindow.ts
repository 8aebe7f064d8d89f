import type Phaser from 'phaser';
import tiles from '../../../assets/baked/tiles.json';
import { easeOutBack } from '../stage/effects.ts';
import type { StageScene } from '../stage/StageScene.ts';
import type { Sight } from '../state/display.ts';
import type { CellPicture } from './chart.ts';
import type { FrozenChart } from './FrozenChart.ts';
import { ART_SCALE, BEDROCK_CELLS, CELL, DEPTH, NEAR_CELLS_ACROSS } from './layout.ts';
import { MarkerPool } from './MarkerPool.ts';

/** In cells: how far a marker may reach beyond its own. */
const OVERHANG = 0.2;
const SIDE = NEAR_CELLS_ACROSS + 2;
/** With a little overlap to hide the seams. */
const BEDROCK = { frame: '__BASE', scale: 1.51 };

function bedrockMiddle(index: number): number {
  return (Math.floor(index / BEDROCK_CELLS) + 0.5) * BEDROCK_CELLS * CELL;
}

/** While new things fade in: how the cells looked before, and the share of the fade that is done. */
export interface Fade {
  readonly earlier: FrozenChart;
  readonly share: number;
}

/** A tilemap no larger than the screen, refilled as the camera moves: its cost does not depend on the cave's size. */
export class TileWindow {
  readonly #layer: Phaser.Tilemaps.TilemapLayer;
  readonly #pools: Record<'bedrock' | 'marks' | 'badges', MarkerPool>;
  #drawn: readonly unknown[] = [];

  constructor(scene: StageScene, brightness: number) {
    const { size, margin, spacing } = tiles;
    const tilemap = scene.make.tilemap({ tileWidth: size, tileHeight: size, width: SIDE, height: SIDE });
    const tileset = tilemap.addTilesetImage('tiles', 'tiles', size, size, margin, spacing) as Phaser.Tilemaps.Tileset;
    this.#layer = tilemap.createBlankLayer('cave', tileset) as Phaser.Tilemaps.TilemapLayer;
    this.#layer.setScale(ART_SCALE).setDepth(DEPTH.tiles).setAlpha(brightness).setCullPadding(0, 0);
    this.#pools = {
      bedrock: new MarkerPool(scene, DEPTH.bedrock, 'bedrock'),
      marks: new MarkerPool(scene, DEPTH.marks),
      badges: new MarkerPool(scene, DEPTH.badges),
    };
  }

  cover(sight: Sight, frozen: FrozenChart, fade: Fade | null): void {
    const [left, top] = [Math.floor(sight.left - OVERHANG), Math.floor(sight.top - OVERHANG)];
    const cols = Math.ceil(sight.left + sight.width + OVERHANG) - left;
    const rows = Math.ceil(sight.top + sight.height + OVERHANG) - top;
    const wanted = [left, top, cols, rows, frozen, fade];
    if (wanted.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = wanted;
    this.#layer.setPosition(left * CELL, top * CELL).setVisible(true);

    for (let row = top; row < top + rows; row++) {
      for (let col = left; col < left + cols; col++) {
        const [x, y] = [(col + 0.5) * CELL, (row + 0.5) * CELL];
        if ((col === left || col % BEDROCK_CELLS === 0) && (row === top || row % BEDROCK_CELLS === 0)) {
          this.#pools.bedrock.put(BEDROCK, bedrockMiddle(col), bedrockMiddle(row));
        }
        const tile = this.#layer.layer.data[row - top][col - left];
        const picture = frozen.at(col, row);
        tile.index = picture ? picture.tile : -1;
        if (picture) this.#draw(tile, picture, fade?.earlier.shownAt(col, row), fade?.share ?? 1, x, y);
      }
    }
    this.#finish();
  }

  hide(): void {
    this.#drawn = [];
    this.#layer.setVisible(false);
    this.#finish();
  }

  /** `before` is undefined where nothing is fading in. */
  #draw(
    tile: Phaser.Tilemaps.Tile,
    picture: CellPicture,
    before: CellPicture | null | undefined,
    share: number,
    x: number,
    y: number,
  ): void {
    tile.alpha = before === undefined || before?.tile === picture.tile ? 1 : 0.25 + 0.75 * share;
    for (const marker of picture.markers) {
      const isNew = before !== undefined && !before?.markers.some(({ frame }) => frame === marker.frame);
      this.#pools[marker.badge ? 'badges' : 'marks'].put(marker, x, y, isNew ? easeOutBack(share) : 1);
    }
  }

  #finish(): void {
    for (const pool of Object.values(this.#pools)) pool.finish();
  }
}
