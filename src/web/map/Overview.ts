import type Phaser from 'phaser';
import tiles from '../../../assets/baked/tiles.json';
import type { StageScene } from '../stage/StageScene.ts';
import type { Sight } from '../state/display.ts';
import { type CellPicture, NO_TILE } from './chart.ts';
import type { FrozenChart } from './FrozenChart.ts';
import { ART_SCALE, BEDROCK_CELLS, CELL, DEPTH, UNLIT_BRIGHTNESS, UNSEEN_BRIGHTNESS } from './layout.ts';

const BLOCK = 2 * BEDROCK_CELLS;
/** Blocks are repainted for a new zoom only in steps of this many pixels to a cell. */
const DETAIL_STEP = 12;

interface Block {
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

    const unused = new Set(this.#blocks.keys());
    for (let row = top; row <= bottom; row += BLOCK) {
      for (let col = left; col <= right; col += BLOCK) {
        const key = `block ${col} ${row}`;
        unused.delete(key);
        this.#update(key, col, row, frozen);
      }
    }
    for (const key of unused) this.#remove(key);
  }

  hide(): void {
    this.#drawn = [];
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
    this.#blocks.set(key, { image: image.setScale(CELL / this.#detail).setDepth(DEPTH.bedrock), content, frozen });
  }

  #remove(key: string): void {
    this.#blocks.get(key)?.image.destroy();
    if (this.#blocks.delete(key)) this.#scene.textures.remove(key);
  }

  #paint(cells: Cells): HTMLCanvasElement {
    const { textures } = this.#scene;
    const source = (name: string): HTMLImageElement => textures.get(name).getSourceImage() as HTMLImageElement;
    // A pixel of overlap on each side hides the seams.
    const side = BLOCK * this.#detail + 2;
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.setTransform(this.#detail / CELL, 0, 0, this.#detail / CELL, 1, 1);
    pen.imageSmoothingQuality = 'medium';
    const stride = BEDROCK_CELLS * CELL;
    for (let index = 0; index < 16; index++) {
      pen.drawImage(source('bedrock'), ((index % 4) - 1) * stride, ((index >> 2) - 1) * stride, stride, stride);
    }

    const sheet = source('tiles');
    const pitch = tiles.size + tiles.spacing;
    const columns = Math.floor(sheet.width / pitch);
    for (const { col, row, picture } of cells) {
      if (picture.tile === NO_TILE) continue;
      pen.globalAlpha = UNLIT_BRIGHTNESS * (picture.unlit ? UNSEEN_BRIGHTNESS : 1);
      const [x, y] = [picture.tile % columns, Math.floor(picture.tile / columns)].map(
        (index) => tiles.margin + index * pitch,
      );
      pen.drawImage(sheet, x, y, tiles.size, tiles.size, col * CELL, row * CELL, CELL, CELL);
    }
    pen.globalAlpha = 1;
    const atlas = source('sprites');
    for (const { col, row, picture } of cells) {
      pen.save();
      pen.translate((col + 0.5) * CELL, (row + 0.5) * CELL);
      for (const { frame, x = 0, y = 0, scale = 1, alpha = 1 } of picture.markers) {
        const { cutX, cutY, width, height } = textures.getFrame('sprites', frame);
        const [wide, high] = [width * scale * ART_SCALE, height * scale * ART_SCALE];
        pen.globalAlpha = alpha;
        pen.drawImage(atlas, cutX, cutY, width, height, x - wide / 2, y - high / 2, wide, high);
      }
      pen.restore();
    }
    return canvas;
  }
}
