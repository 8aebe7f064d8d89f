import type Phaser from 'phaser';
import { invertsBitmaps } from '../stage/renderer.ts';
import type { StageScene } from '../stage/StageScene.ts';
import { fillWithTile } from '../stage/tile-sheet.ts';
import type { Sight } from '../state/display.ts';
import { type CellPicture, type Marker, NO_TILE } from './chart.ts';
import type { FrozenChart } from './FrozenChart.ts';
import { ART_SCALE, BEDROCK_CELLS, CELL, DEPTH, UNLIT_BRIGHTNESS, UNSEEN_BRIGHTNESS } from './layout.ts';

const BLOCK = 2 * BEDROCK_CELLS;
/** Blocks are repainted for a new zoom only in steps of this many pixels to a cell. */
const DETAIL_STEP = 12;
/** In cells: how far out of sight a block is kept, so that scrolling to and fro paints nothing again. */
const KEPT = 2 * BLOCK;

/** In milliseconds: enough to paint a block. */
const SPARE = 1;

type Pen = OffscreenCanvasRenderingContext2D;

interface Block {
  readonly left: number;
  readonly top: number;
  readonly image: Phaser.GameObjects.Image;
  readonly bitmap: ImageBitmap;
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
  /** The bedrock, each tile and each marker at the present detail. Shrinking them is most of the cost of painting. */
  readonly #stamps = new Map<number | string, ImageBitmap>();
  /** All is painted on this one canvas, as a new one for each block is slow. */
  readonly #pen = new OffscreenCanvas(1, 1).getContext('2d') as Pen;
  #detail = 0;
  #drawn: readonly unknown[] = [];
  /** The blocks just out of sight that are still to be painted. */
  #ahead: (() => void)[] = [];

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

    this.#ahead = [];
    for (let row = top - BLOCK; row <= bottom + BLOCK; row += BLOCK) {
      for (let col = left - BLOCK; col <= right + BLOCK; col += BLOCK) {
        const key = `block ${col} ${row}`;
        if (row >= top && row <= bottom && col >= left && col <= right) this.#update(key, col, row, frozen);
        else if (!this.#blocks.has(key)) this.#ahead.push(() => this.#update(key, col, row, frozen));
      }
    }
    this.#paintAhead();
    for (const [key, block] of this.#blocks) {
      const away = Math.max(left - block.left, block.left - right, top - block.top, block.top - bottom);
      if (away > KEPT) this.#remove(key);
      else block.image.setVisible(away <= 0);
    }
  }

  hide(): void {
    this.#drawn = [];
    this.#ahead = [];
    this.#stamps.clear();
    for (const key of this.#blocks.keys()) this.#remove(key);
  }

  /** Only in time that would go spare, so that scrolling onto new ground holds up no frame. Safari offers none. */
  #paintAhead(): void {
    const jobs = this.#ahead;
    if (jobs.length === 0) return;
    window.requestIdleCallback?.((idle) => {
      if (jobs !== this.#ahead) return;
      while (jobs.length > 0 && idle.timeRemaining() > SPARE) jobs.pop()?.();
      this.#paintAhead();
    });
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
    const bitmap = this.#paint(cells);
    this.#scene.textures.addImage(key, bitmap as unknown as HTMLImageElement);
    const image = this.#scene.add.image((left + BLOCK / 2) * CELL, (top + BLOCK / 2) * CELL, key);
    image
      .setScale(CELL / this.#detail)
      .setDepth(DEPTH.bedrock)
      .setVisible(false);
    image.setFlipY(invertsBitmaps(this.#scene.game));
    this.#blocks.set(key, { left, top, image, bitmap, content, frozen });
  }

  #remove(key: string): void {
    const block = this.#blocks.get(key);
    if (!block) return;
    this.#blocks.delete(key);
    block.image.destroy();
    this.#scene.textures.remove(key);
    block.bitmap.close();
  }

  #source(name: string): HTMLImageElement {
    return this.#scene.textures.get(name).getSourceImage() as HTMLImageElement;
  }

  #stamp(key: number | string, side: number, paint: (pen: Pen) => void): ImageBitmap {
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      const pen = new OffscreenCanvas(side, side).getContext('2d') as Pen;
      pen.imageSmoothingQuality = 'medium';
      paint(pen);
      stamp = pen.canvas.transferToImageBitmap();
      this.#stamps.set(key, stamp);
    }
    return stamp;
  }

  /** With a pixel of overlap on each side, which hides the seams between blocks. */
  #bedrock(): ImageBitmap {
    const stride = BEDROCK_CELLS * this.#detail;
    return this.#stamp('bedrock', BLOCK * this.#detail + 2, (pen) => {
      for (let index = 0; index < 16; index++) {
        const [x, y] = [index % 4, index >> 2].map((place) => 1 + (place - 1) * stride);
        pen.drawImage(this.#source('bedrock'), x, y, stride, stride);
      }
    });
  }

  #tile({ tile, unlit }: CellPicture): ImageBitmap {
    return this.#stamp(2 * tile + Number(Boolean(unlit)), this.#detail, (pen) => {
      pen.globalAlpha = UNLIT_BRIGHTNESS * (unlit ? UNSEEN_BRIGHTNESS : 1);
      fillWithTile(this.#scene.game, pen, tile);
    });
  }

  /** Two cells wide, about the middle of its own. */
  #marker({ frame, x = 0, y = 0, scale = 1, alpha = 1 }: Marker): ImageBitmap {
    return this.#stamp(`${frame} ${x} ${y} ${scale} ${alpha}`, 2 * this.#detail, (pen) => {
      const { cutX, cutY, width, height } = this.#scene.textures.getFrame('sprites', frame);
      const [wide, high] = [width * scale * ART_SCALE, height * scale * ART_SCALE];
      pen.scale(this.#detail / CELL, this.#detail / CELL);
      pen.globalAlpha = alpha;
      pen.drawImage(
        this.#source('sprites'),
        cutX,
        cutY,
        width,
        height,
        CELL + x - wide / 2,
        CELL + y - high / 2,
        wide,
        high,
      );
    });
  }

  #paint(cells: Cells): ImageBitmap {
    const [pen, detail, bedrock] = [this.#pen, this.#detail, this.#bedrock()];
    if (pen.canvas.width !== bedrock.width) pen.canvas.width = pen.canvas.height = bedrock.width;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(bedrock, 0, 0);
    for (const { col, row, picture } of cells) {
      if (picture.tile !== NO_TILE) pen.drawImage(this.#tile(picture), 1 + col * detail, 1 + row * detail);
    }
    for (const { col, row, picture } of cells) {
      for (const marker of picture.markers) {
        pen.drawImage(this.#marker(marker), 1 + (col - 0.5) * detail, 1 + (row - 0.5) * detail);
      }
    }
    return pen.canvas.transferToImageBitmap();
  }
}
