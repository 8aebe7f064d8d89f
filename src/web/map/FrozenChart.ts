import { NOWHERE } from '../../core/cave/grid.ts';
import type { CellPicture, Chart } from './chart.ts';
import { cellOnMap } from './layout.ts';

const MOST_KEPT = 40_000;

/** A chart as it stood when each cell was first asked for, so that the map does not run ahead of an animation. */
export class FrozenChart {
  readonly #chart: Chart;
  readonly #cells = new Map<number, CellPicture | null>();

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  at(col: number, row: number): CellPicture | null {
    const cell = cellOnMap(this.#chart.grid, col, row);
    if (cell === NOWHERE) return null;
    let picture = this.#cells.get(cell);
    if (picture === undefined) {
      if (this.#cells.size > MOST_KEPT) this.#cells.clear();
      picture = this.#chart.picture(cell);
      this.#cells.set(cell, picture);
    }
    return picture;
  }

  /** Undefined for a cell that was never asked for. */
  shownAt(col: number, row: number): CellPicture | null | undefined {
    return this.#cells.get(cellOnMap(this.#chart.grid, col, row));
  }
}
