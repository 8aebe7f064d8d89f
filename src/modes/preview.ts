import { readFloorMap } from '../content/floor-maps.ts';
import { mostWalls } from '../core/cave/grid.ts';
import { carveMaze } from '../core/cave/maze.ts';
import { shapeFloor } from '../generate/floor-shape.ts';
import { trialStream } from '../generate/trial-brief.ts';
import type { CaveSettings, Settings } from '../settings/settings.ts';
import { fixedTrial } from './fixed-trial.ts';
import type { Preview } from './mode.ts';
import { OPEN_GRID, type SlayerSettings } from './slayer.ts';
import { USUAL } from './trial.ts';

/** A cave with more cells is previewed by a sample with the same share of walls, so that typing never waits. */
const MOST_CELLS = 10_000;
const SAMPLE_SIDE = 64;

function previewMaze(
  settings: Pick<CaveSettings, 'seed' | 'rows' | 'cols' | 'wrap' | 'walls' | 'tunnels'>,
  seedChosen: boolean,
): Preview {
  const plan = { ...settings, seed: seedChosen ? settings.seed : 'example' };
  const size = `${plan.rows} × ${plan.cols}`;
  if (plan.rows * plan.cols <= MOST_CELLS) {
    return { cave: carveMaze(plan), caption: `${size}: ${seedChosen ? 'the maze' : 'a maze like yours'}` };
  }
  const sample = { ...plan, rows: Math.min(SAMPLE_SIDE, plan.rows), cols: Math.min(SAMPLE_SIDE, plan.cols) };
  const walls = Math.round((plan.walls / mostWalls(plan)) * mostWalls(sample));
  return { cave: carveMaze({ ...sample, walls }), caption: `${size}: a sample of the maze` };
}

function previewTrial(settings: Settings, seedChosen: boolean): Preview {
  const fixed = fixedTrial(settings);
  if (fixed) {
    const { cave } = readFloorMap(fixed);
    return { cave, biome: fixed.biome, caption: `${cave.rows} × ${cave.cols}: the floor` };
  }
  const { biome, size, seed } = { ...USUAL, ...settings };
  const cave = shapeFloor({ biomes: [biome], size }, trialStream(seedChosen ? seed : 'example'));
  return { cave, biome, caption: `${size} × ${size}: ${seedChosen ? 'the floor' : 'a floor like yours'}` };
}

/** By mode, for those that have a shape to show. */
const PREVIEWS: Record<string, ((settings: never, seedChosen: boolean) => Preview) | undefined> = {
  quest: previewMaze,
  hunt: previewMaze,
  trial: previewTrial,
  slayer: (settings: SlayerSettings) => previewMaze({ ...settings, ...OPEN_GRID }, true),
};

/** The shape that Settings shows. Until a seed is chosen, an example stands in for the random one. */
export function previewOf(settings: Settings, seedChosen: boolean): Preview | undefined {
  return PREVIEWS[settings.mode]?.(settings as never, seedChosen);
}
