import { SCENERIES } from '../../../content/biomes.ts';
import type { Grid } from '../../../core/cave/grid.ts';
import type { Marker } from '../chart.ts';
import { spotOf } from '../layout.ts';

export const MARKS = 'floor/marks';
export const SPRITES = 'sprites';
export const CHARMS = 'charms';

/** Where in its room the hero's token stands. */
export const HERO_CORNER = { x: -30, y: 29 };

/** From the ground up. */
const LAYERS = ['rooms', 'water', 'ground', 'tints', 'walls', 'things', 'clues', 'hero', 'badges', 'guides'] as const;
export type Layer = (typeof LAYERS)[number];

/** How a piece comes and goes. */
export type Motion =
  | 'fade'
  | 'light'
  | 'pop'
  | 'settle'
  | 'crumble'
  | 'plant'
  | 'kindle'
  | 'fall'
  | 'flee'
  | 'slink'
  | 'claim'
  | 'cast'
  | 'hop';

/** The outline of something written on the board, which invites a press: a bar with round ends. */
export interface Sign {
  readonly radius: number;
  readonly halfLength?: number;
  /** A press on it fights its monster, or sneaks past it. Any other sign can only be pointed at. */
  readonly deed?: 'cost' | 'sneak';
}

/** A sprite in a room, placed from the room's middle. It comes from the floors' marks unless it names another sheet. */
export interface Part extends Marker {
  readonly layer: Layer;
  readonly sheet?: string;
  readonly motion?: Motion;
  readonly sign?: Sign;
  /** Pointing at its room tells as much, so a small screen leaves it out. */
  readonly isDetail?: boolean;
  readonly turn?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}

/** A part on the board, placed from the board's corner. */
export interface Piece extends Part {
  readonly room: number;
  readonly x: number;
  readonly y: number;
}

/** A game file may name a biome that this release lacks. */
export function terrainSheet(biome: string): string {
  return `floor/${SCENERIES.find((known) => known === biome) ?? SCENERIES[0]}`;
}

export function depthOf(layer: Layer): number {
  return LAYERS.indexOf(layer) + 1;
}

export function placed(grid: Grid, room: number, parts: readonly Part[]): Piece[] {
  const { x, y } = spotOf(grid, room);
  return parts.map((part) => ({ ...part, room, x: x + (part.x ?? 0), y: y + (part.y ?? 0) }));
}

/** Pieces with one key look alike, so a sprite that shows the one can stay for the other. The hero's keeps its key as it moves. */
export function keyOf({ sheet, frame, x, y, scale, alpha, turn, flipX, flipY, layer, motion }: Piece): string {
  return motion === 'hop' ? frame : [sheet, frame, x, y, scale, alpha, turn, flipX, flipY, layer].join();
}

/** A short text in one of the sets of digits, centred. */
export function figure(set: 'digit' | 'faint' | 'stark' | 'cost', text: string, layer: Layer): Part[] {
  const width = set === 'cost' ? 16 : 26;
  return [...text].map((glyph, at) => ({ frame: `${set}-${glyph}`, layer, x: (at - (text.length - 1) / 2) * width }));
}
