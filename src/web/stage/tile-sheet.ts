import type Phaser from 'phaser';
import { parts, size, spacing, tiles } from '../../../assets/baked/tiles.json';
import { invertsBitmaps } from './renderer.ts';

/** A power of two, which WebGL needs for the smaller copies that keep a zoomed-out map smooth. */
const SIDE = 2048;
const PITCH = size + spacing;
const COLUMNS = Math.floor(SIDE / PITCH);

/** The tiles are centred on the sheet, as Phaser expects. */
export const TILE_SHEET = { size, spacing, margin: (SIDE - COLUMNS * PITCH + spacing) / 2 };

function tileCorner(tile: number): number[] {
  return [tile % COLUMNS, Math.floor(tile / COLUMNS)].map((index) => TILE_SHEET.margin + index * PITCH);
}

/** Rooms share their walls and doorways, so the parts are half the download of the tiles that they make. */
export function assembleTiles(game: Phaser.Game, picture: HTMLImageElement): ImageBitmap {
  const sheet = new OffscreenCanvas(SIDE, SIDE);
  // This keeps it off the GPU, where a lost context would wipe it.
  const pen = sheet.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  if (invertsBitmaps(game)) pen.setTransform(1, 0, 0, -1, 0, SIDE);
  tiles.forEach((layers, tile) => {
    const [toX, toY] = tileCorner(tile).map((edge) => edge - spacing / 2);
    for (const { x, y, box } of layers.map((part) => parts[part])) {
      const [left, top, width, height] = box;
      pen.drawImage(picture, x + left, y + top, width, height, toX + left, toY + top, width, height);
    }
  });
  return sheet.transferToImageBitmap();
}

/** Covers the pen's square canvas with one tile. */
export function fillWithTile(game: Phaser.Game, pen: OffscreenCanvasRenderingContext2D, tile: number): void {
  const sheet = game.textures.get('tiles').getSourceImage() as CanvasImageSource;
  const [[x, y], side, isInverted] = [tileCorner(tile), pen.canvas.width, invertsBitmaps(game)];
  if (isInverted) pen.setTransform(1, 0, 0, -1, 0, side);
  pen.drawImage(sheet, x, isInverted ? SIDE - y - size : y, size, size, 0, 0, side, side);
}
