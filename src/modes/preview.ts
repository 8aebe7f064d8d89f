import { type Cave, mostWalls } from '../core/cave/grid.ts';
import { carveMaze } from '../core/cave/maze.ts';
import type { Settings } from '../settings/settings.ts';

/** A cave with more cells is previewed by a sample with the same share of walls, so that typing never waits. */
const MOST_CELLS = 10_000;
const SAMPLE_SIDE = 64;

export function isSampled(settings: Settings): boolean {
  return settings.mode !== 'duel' && settings.rows * settings.cols > MOST_CELLS;
}

/** The shape of the maze that these settings give. Until a seed is chosen, an example stands in for the random one. */
export function previewMaze(settings: Settings, seedChosen: boolean): Cave {
  if (settings.mode === 'duel') return { rows: 0, cols: 0, wrap: false, cells: new Uint8Array() };
  const plan = { wrap: false, walls: 0, tunnels: false, ...settings, seed: seedChosen ? settings.seed : 'example' };
  if (!isSampled(settings)) return carveMaze(plan);
  const sample = { ...plan, rows: Math.min(SAMPLE_SIDE, plan.rows), cols: Math.min(SAMPLE_SIDE, plan.cols) };
  return carveMaze({ ...sample, walls: Math.round((plan.walls / mostWalls(plan)) * mostWalls(sample)) });
}
