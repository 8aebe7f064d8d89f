import type Phaser from 'phaser';
import type { StageScene } from '../stage/StageScene.ts';
import { TILE_SHEET, tileCorner } from '../stage/tile-sheet.ts';
import type { Sight } from '../state/display.ts';
import { type CellPicture, NO_TILE } from './chart.ts';
import type { FrozenChart } from './FrozenChart.ts';
import { ART_SCALE, BEDROCK_CELLS, CELL, DEPTH, UNLIT_BRIGHTNESS, UNSEEN_BRIGHTNESS } from './layout.ts';

const BLOCK = 2 * BEDROCK_CELLS;
/** Blocks are repainted for a new zoom only in steps of this many pixels to a cell. */
const DETAIL_STEP = 12;
/** In cells: how far out of sight a block is kept, so that scrolling to and fro paints nothing again. */
const KEPT = 2 * BLOCK;

interface Block {
  readonly left: number;
  readonly top: number;
  readonly image: Phaser.GameObjects.Image;
  /** All that was painted, to tell whether a change of the chart touches this block. */
  readonly content: string;
  frozen: FrozenChart;
}

/** Each cell of a block, and of the ring round it whose marks may reach in. */
type Cells = readonly { readonly col: number; readonly row: number; readonly picture: CellPicture }[];

/** The map from far away, as blocks of cells painted once: a frame draws a few dozen pictures however much is known. */
export class Overview {
  readonly #scene: StageScene;
  readonly #blocks = new Map<string, Block>();
  /** The bedrock and each tile at the present detail. Shrinking them is most of the cost of painting. */
  readonly #stamps = new Map<number | 'bedrock', HTMLCanvasElement>();
  #detail = 0;
  #drawn: readonly unknown[] = [];

  constructor(scene: StageScene) {
    this.#scene = scene;
    scene.events.once('shutdown', () => this.hide());
  }

  /** `pixels` is the side of a cell on the screen. */
  cover(sight: Sight, frozen: FrozenChart, pixels: number): void {
    const detail = Math.ceil(pixels / DETAIL_STEP) * DETAIL_STEP;
    if (detail !== this.#detail) this.hide();
    this.#detail = detail;
    const edges = [sight.left, sight.top, sight.left + sight.width, sight.top + sight.height];
    const [left, top, right, bottom] = edges.map((edge) => Math.floor(edge / BLOCK) * BLOCK);
    const wanted = [left, top, right, bottom, frozen];
    if (wanted.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = wanted;

    for (let row = top; row <= bottom; row += BLOCK) {
      for (let col = left; col <= right; col += BLOCK) this.#update(`block ${col} ${row}`, col, row, frozen);
    }
    for (const [key, block] of this.#blocks) {
      const away = Math.max(left - block.left, block.left - right, top - block.top, block.top - bottom);
      if (away > KEPT) this.#remove(key);
      else block.image.setVisible(away <= 0);
    }
  }

  hide(): void {
    this.#drawn = [];
    this.#stamps.clear();
    for (const key of this.#blocks.keys()) this.#remove(key);
  }

  #update(key: string, left: number, top: number, frozen: FrozenChart): void {
    const block = this.#blocks.get(key);
    if (block?.frozen === frozen) return;
    const cells: Cells[number][] = [];
    let content = '';
    for (let row = -1; row <= BLOCK; row++) {
      for (let col = -1; col <= BLOCK; col++) {
        const picture = frozen.at(left + col, top + row);
        if (!picture) continue;
        cells.push({ col, row, picture });
        content += `${col},${row}:${picture.tile}`;
        for (const { frame, x, alpha } of picture.markers) content += frame + x + alpha;
      }
    }
    if (block?.content === content) {
      block.frozen = frozen;
      return;
    }
    this.#remove(key);
    this.#scene.textures.addImage(key, this.#paint(cells) as unknown as HTMLImageElement);
    const image = this.#scene.add.image((left + BLOCK / 2) * CELL, (top + BLOCK / 2) * CELL, key);
    image.setScale(CELL / this.#detail).setDepth(DEPTH.bedrock);
    this.#blocks.set(key, { left, top, image, content, frozen });
  }

  #remove(key: string): void {
    this.#blocks.get(key)?.image.destroy();
    if (this.#blocks.delete(key)) this.#scene.textures.remove(key);
  }

  #source(name: string): HTMLImageElement {
    return this.#scene.textures.get(name).getSourceImage() as HTMLImageElement;
  }

  #stamp(of: number | 'bedrock'): HTMLCanvasElement {
    const stamp = this.#stamps.get(of) ?? (of === 'bedrock' ? this.#paintBedrock() : this.#paintTile(of));
    this.#stamps.set(of, stamp);
    return stamp;
  }

  /** With a pixel of overlap on each side, which hides the seams between blocks. */
  #paintBedrock(): HTMLCanvasElement {
    const pen = squarePen(BLOCK * this.#detail + 2);
    const stride = BEDROCK_CELLS * this.#detail;
    for (let index = 0; index < 16; index++) {
      const [x, y] = [index % 4, index >> 2].map((place) => 1 + (place - 1) * stride);
      pen.drawImage(this.#source('bedrock'), x, y, stride, stride);
    }
    return pen.canvas;
  }

  #paintTile(tile: number): HTMLCanvasElement {
    const [pen, sheet] = [squarePen(this.#detail), this.#source('tiles')];
    const [x, y] = tileCorner(tile);
    pen.drawImage(sheet, x, y, TILE_SHEET.size, TILE_SHEET.size, 0, 0, this.#detail, this.#detail);
    return pen.canvas;
  }

  #paint(cells: Cells): HTMLCanvasElement {
    const { textures } = this.#scene;
    const bedrock = this.#stamp('bedrock');
    const pen = squarePen(bedrock.width);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(bedrock, 0, 0);
    for (const { col, row, picture } of cells) {
      if (picture.tile === NO_TILE) continue;
      pen.globalAlpha = UNLIT_BRIGHTNESS * (picture.unlit ? UNSEEN_BRIGHTNESS : 1);
      pen.drawImage(this.#stamp(picture.tile), 1 + col * this.#detail, 1 + row * this.#detail);
    }
    pen.imageSmoothingEnabled = true;
    const atlas = this.#source('sprites');
    pen.setTransform(this.#detail / CELL, 0, 0, this.#detail / CELL, 1, 1);
    for (const { col, row, picture } of cells) {
      for (const { frame, x = 0, y = 0, scale = 1, alpha = 1 } of picture.markers) {
        const { cutX, cutY, width, height } = textures.getFrame('sprites', frame);
        const [wide, high] = [width * scale * ART_SCALE, height * scale * ART_SCALE];
        const [left, top] = [(col + 0.5) * CELL + x - wide / 2, (row + 0.5) * CELL + y - high / 2];
        pen.globalAlpha = alpha;
        pen.drawImage(atlas, cutX, cutY, width, height, left, top, wide, high);
      }
    }
    return pen.canvas;
  }
}

function squarePen(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'medium';
  return pen;
}
