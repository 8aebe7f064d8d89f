import { cellAt, type Grid, NOWHERE } from '../core/cave/grid.ts';

/** `NOWHERE` beyond an edge, where counting on would reach another row. */
export function cellOnBoard(grid: Grid, row: number, col: number): number {
  return row >= 0 && row < grid.rows && col >= 0 && col < grid.cols ? cellAt(grid, row, col) : NOWHERE;
}
