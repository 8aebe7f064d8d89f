import {
  type Cave,
  COL_STEP,
  type Direction,
  type Grid,
  NOWHERE,
  neighbour,
  ROOM,
  ROW_STEP,
  rowCol,
} from '../../core/cave/grid.ts';
import type { Walk } from '../../core/rules/events.ts';
import type { Point } from '../state/display.ts';

/** The side of a cell in map units. Art is baked at two pixels to the unit. */
export const CELL = 96;
export const ART_SCALE = 0.5;

/** The side of the bedrock's picture. */
export const BEDROCK_CELLS = 4;
/** Across the window's longer side: the most cells shown as a torchlit tilemap, and the most shown at all. */
export const NEAR_CELLS_ACROSS = 22;
export const MOST_CELLS_ACROSS = 64;
/** A cave up to this size opens whole, and stays torchlit up to this many cells across, as it has few tiles to draw. */
export const LARGEST_FITTED_SIDE = 16;
export const FITTED_CELLS_ACROSS = 40;

/** Where there is no torch, the floor is dimmed so that the marks stand out. */
export const UNLIT_BRIGHTNESS = 0.7;
export const UNSEEN_BRIGHTNESS = 0.4;

export const DEPTH = { bedrock: 0, tiles: 1, torch: 2, tints: 3, marks: 4, tokens: 5, badges: 6, guides: 7 };

/** How far a bend's floor lies from the middle of its cell. */
const BEND = 10;

function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The cell at a place on the endless map, over which a wrapped cave repeats. */
export function cellOnMap({ rows, cols, wrap }: Grid, col: number, row: number): number {
  if (wrap) return modulo(row, rows) * cols + modulo(col, cols);
  return row < 0 || col < 0 || row >= rows || col >= cols ? NOWHERE : row * cols + col;
}

/** The middle of a cell: in a wrapped cave, of its copy nearest to `near`. */
export function spotOf(grid: Grid, cell: number, near: Point = { x: 0, y: 0 }): Point {
  const [row, col] = rowCol(grid, cell);
  const nearest = (index: number, count: number, target: number): number => {
    const middle = (index + 0.5) * CELL;
    return grid.wrap ? middle + Math.round((target - middle) / (count * CELL)) * count * CELL : middle;
  };
  return { x: nearest(col, grid.cols, near.x), y: nearest(row, grid.rows, near.y) };
}

/** Where the floor runs through a cell, from its middle. */
export function floorOffset(cellByte: number): Point {
  if (cellByte & ROOM) return { x: 0, y: 0 };
  const lean = (towards: number, away: number): number =>
    BEND * (((cellByte >> towards) & 1) - ((cellByte >> away) & 1));
  return { x: lean(1, 3), y: lean(2, 0) };
}

/** The points along a walk, two to each cell, starting from a spot in its first room. */
export function pointsAlong(cave: Cave, { from, steps }: Pick<Walk, 'from' | 'steps'>, near: Point): Point[] {
  let { x, y } = spotOf(cave, from, near);
  let cell = from;
  const points = [{ x, y }];
  for (const dir of steps) {
    points.push(halfwayOut({ x, y }, dir));
    x += COL_STEP[dir] * CELL;
    y += ROW_STEP[dir] * CELL;
    cell = neighbour(cave, cell, dir);
    const floor = floorOffset(cave.cells[cell]);
    points.push({ x: x + floor.x, y: y + floor.y });
  }
  return points;
}

export function halfwayOut({ x, y }: Point, dir: Direction): Point {
  return { x: x + (COL_STEP[dir] * CELL) / 2, y: y + (ROW_STEP[dir] * CELL) / 2 };
}
