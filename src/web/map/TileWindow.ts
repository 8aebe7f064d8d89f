import type Phaser from 'phaser';
import type { Grid } from '../../core/cave/grid.ts';
import { easeOutBack } from '../stage/effects.ts';
import type { StageScene } from '../stage/StageScene.ts';
import { TILE_SHEET } from '../stage/tile-sheet.ts';
import type { Sight } from '../state/display.ts';
import { type CellPicture, NO_TILE } from './chart.ts';
import type { FrozenChart } from './FrozenChart.ts';
import { ART_SCALE, BEDROCK_CELLS, CELL, DEPTH, NEAR_CELLS_ACROSS, UNSEEN_BRIGHTNESS } from './layout.ts';
import { MarkerPool } from './MarkerPool.ts';

/** In cells: how far a marker may reach beyond its own. */
const OVERHANG = 0.2;
const SIDE = NEAR_CELLS_ACROSS + 2;
/** With a little overlap to hide the seams. */
const BEDROCK = { frame: '__BASE', scale: 1.51 };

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
    const { size, margin, spacing } = TILE_SHEET;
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

  cover(sight: Sight, grid: Grid, frozen: FrozenChart, fade: Fade | null): void {
    const [left, top] = [Math.floor(sight.left - OVERHANG), Math.floor(sight.top - OVERHANG)];
    const [right, bottom] = [sight.left + sight.width, sight.top + sight.height].map((edge) =>
      Math.ceil(edge + OVERHANG),
    );
    const wanted = [left, top, right, bottom, frozen, fade];
    if (wanted.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = wanted;
    for (let row = Math.floor(top / BEDROCK_CELLS); row * BEDROCK_CELLS < bottom; row++) {
      for (let col = Math.floor(left / BEDROCK_CELLS); col * BEDROCK_CELLS < right; col++) {
        this.#pools.bedrock.put(BEDROCK, (col + 0.5) * BEDROCK_CELLS * CELL, (row + 0.5) * BEDROCK_CELLS * CELL);
      }
    }

    // The tiles begin at the cave's edge, so a small cave fits them however much rock is in sight.
    const [firstCol, firstRow] = [left, top].map((edge) => (grid.wrap ? edge : Math.max(0, edge)));
    this.#layer.setPosition(firstCol * CELL, firstRow * CELL).setVisible(true);
    for (let row = firstRow; row < Math.min(bottom, firstRow + SIDE); row++) {
      for (let col = firstCol; col < Math.min(right, firstCol + SIDE); col++) {
        const [x, y] = [(col + 0.5) * CELL, (row + 0.5) * CELL];
        const tile = this.#layer.layer.data[row - firstRow][col - firstCol];
        const picture = frozen.at(col, row);
        tile.index = picture ? picture.tile : NO_TILE;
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
    if (picture.unlit) tile.alpha = UNSEEN_BRIGHTNESS;
    for (const marker of picture.markers) {
      const isNew = before !== undefined && !before?.markers.some(({ frame }) => frame === marker.frame);
      this.#pools[marker.badge ? 'badges' : 'marks'].put(marker, x, y, isNew ? easeOutBack(share) : 1);
    }
  }

  #finish(): void {
    for (const pool of Object.values(this.#pools)) pool.finish();
  }
}
