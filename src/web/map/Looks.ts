import { NOWHERE } from '../../core/cave/grid.ts';
import type { Chart, Look } from './chart.ts';
import { cellOnMap } from './layout.ts';

const MOST_KEPT = 40_000;

/** A chart as it stood when each cell was first asked for, so that the map does not run ahead of an animation. */
export class Looks {
  readonly #chart: Chart;
  readonly #cells = new Map<number, Look | null>();

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  at(col: number, row: number): Look | null {
    const cell = cellOnMap(this.#chart.grid, col, row);
    if (cell === NOWHERE) return null;
    let look = this.#cells.get(cell);
    if (look === undefined) {
      if (this.#cells.size > MOST_KEPT) this.#cells.clear();
      look = this.#chart.look(cell);
      this.#cells.set(cell, look);
    }
    return look;
  }

  /** Undefined for a cell that was never asked for. */
  shownAt(col: number, row: number): Look | null | undefined {
    return this.#cells.get(cellOnMap(this.#chart.grid, col, row));
  }
}
