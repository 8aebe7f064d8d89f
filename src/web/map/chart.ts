import tiles from '../../../assets/baked/tiles.json';
import { type Cave, EXITS, type Grid, ROOM } from '../../core/cave/grid.ts';
import type { Foe } from '../../core/rules/scenario.ts';
import { pictureKind } from '../art.ts';

/** A sprite on a cell, placed from the cell's middle. */
export interface Marker {
  readonly frame: string;
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Drawn over the heroes' tokens. */
  readonly badge?: boolean;
}

export interface CellPicture {
  readonly tile: number;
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

export function floorTile(cave: Cave, cell: number): number {
  const byte = cave.cells[cell];
  const variants = (byte & ROOM ? tiles.room : tiles.tunnel)[byte & EXITS];
  return variants[(Math.imul(cell + 1, 0x9e3779b1) >>> 16) % variants.length] ?? -1;
}

export function mouthTile(cave: Cave, cell: number): number {
  return tiles.mouth[cave.cells[cell] & EXITS];
}

export function foeMarkers({ kind, prize }: Foe): Marker[] {
  const token = { frame: `token-${pictureKind(kind, 'orc')}`, y: -2 };
  return prize ? [token, { frame: `item-${prize.kind}`, x: 28, y: -22, scale: 0.62 }] : [token];
}

export function bareChart(cave: Cave): Chart {
  return { grid: cave, picture: (cell) => ({ tile: floorTile(cave, cell), markers: [] }) };
}
