import tiles from '../../../assets/baked/tiles.json';
import { type Cave, EXITS, type Grid, ROOM, rowCol } from '../../core/cave/grid.ts';
import type { Foe } from '../../core/rules/scenario.ts';
import { pictureKind } from '../art.ts';

const GLYPH_WIDTH = 8.5;

/** A sprite on a cell, placed from the cell's middle. */
export interface Marker {
  readonly frame: string;
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly alpha?: number;
  /** Drawn over the heroes' tokens. */
  readonly badge?: boolean;
}

export interface CellPicture {
  readonly tile: number;
  readonly unlit?: boolean;
  readonly markers: readonly Marker[];
}

/** What a map shows: the cave being played, the cave revealed, or a preview. */
export interface Chart {
  readonly grid: Grid;
  readonly torchlit?: boolean;
  /** Null for a cell that is not drawn. */
  picture(cell: number): CellPicture | null;
  /** What the cell's marks mean. */
  explain?(cell: number): string[];
}

export const NO_TILE = -1;

/** Markers as a group, shifted and resized about the cell's middle. */
export function moved<M extends Marker>(markers: readonly M[], by: Pick<Marker, 'x' | 'y' | 'scale'>): M[] {
  const { x = 0, y = 0, scale = 1 } = by;
  return markers.map((marker) => ({
    ...marker,
    x: x + (marker.x ?? 0) * scale,
    y: y + (marker.y ?? 0) * scale,
    scale: (marker.scale ?? 1) * scale,
  }));
}

/** A short text of digits, commas and minus signs, centred. */
export function glyphs(text: string): Marker[] {
  return [...text].map((glyph, index) => ({
    frame: `glyph-${glyph}`,
    x: (index - (text.length - 1) / 2) * GLYPH_WIDTH,
  }));
}

export function floorTile(cave: Cave, cell: number, byte = cave.cells[cell]): number {
  const variants = (byte & ROOM ? tiles.room : tiles.tunnel)[byte & EXITS];
  return variants[(Math.imul(cell + 1, 0x9e3779b1) >>> 16) % variants.length] ?? NO_TILE;
}

/** The room that a cell would be in a cave with no walls. */
export function openGridTile(cave: Cave, cell: number): number {
  const [row, col] = rowCol(cave, cell);
  const exits = [row > 0, col < cave.cols - 1, row < cave.rows - 1, col > 0];
  return floorTile(
    cave,
    cell,
    exits.reduce((byte, open, dir) => byte | (Number(open) << dir), ROOM),
  );
}

export function mouthTile(cave: Cave, cell: number): number {
  return tiles.mouth[cave.cells[cell] & EXITS];
}

export function foeMarkers({ kind, prize }: Foe): Marker[] {
  const token = { frame: `token-${pictureKind(kind, 'orc')}`, y: -2 };
  return prize ? [token, { frame: `item-${prize.kind}`, x: -27, y: -27, scale: 0.92, badge: true }] : [token];
}

export function bareChart(cave: Cave): Chart {
  return { grid: cave, picture: (cell) => ({ tile: floorTile(cave, cell), markers: [] }) };
}
