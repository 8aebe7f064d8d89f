import { parts, size, spacing, tiles } from '../../../assets/baked/tiles.json';

/** A power of two, which WebGL needs for the smaller copies that keep a zoomed-out map smooth. */
const SIDE = 2048;
const PITCH = size + spacing;
const COLUMNS = Math.floor(SIDE / PITCH);

/** The tiles are centred on the sheet, as Phaser expects. */
export const TILE_SHEET = { size, spacing, margin: (SIDE - COLUMNS * PITCH + spacing) / 2 };

export function tileCorner(tile: number): number[] {
  return [tile % COLUMNS, Math.floor(tile / COLUMNS)].map((index) => TILE_SHEET.margin + index * PITCH);
}

/** Rooms share their walls and doorways, so the parts are half the download of the tiles that they make. */
export function assembleTiles(picture: HTMLImageElement): HTMLCanvasElement {
  const sheet = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  // This keeps it off the GPU, where a lost context would wipe it.
  const pen = sheet.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  tiles.forEach((layers, tile) => {
    const [toX, toY] = tileCorner(tile).map((edge) => edge - spacing / 2);
    for (const { x, y, box } of layers.map((part) => parts[part])) {
      const [left, top, width, height] = box;
      pen.drawImage(picture, x + left, y + top, width, height, toX + left, toY + top, width, height);
    }
  });
  return sheet;
}
