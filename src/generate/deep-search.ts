import { PRESETS } from '../content/presets.ts';
import type { Random } from '../core/random.ts';
import type { Board } from '../core/reason/rounds.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import type { CaveSettings } from '../settings/settings.ts';
import type { CarvedCave } from './carved-cave.ts';
import { type Budget, type Candidate, deepen } from './deepen.ts';
import type { Recipe } from './recipe.ts';
import { Scout } from './scout.ts';
import { Survey } from './survey.ts';

/** A step plays the whole cave, so a large one gets only as many as play `rooms` rooms in all. */
const STEPS = { forEachRoom: 60, rooms: 4_000_000, preset: 300_000, proof: 1000 };
/** How many sets of foes are tried in one cave, and how many caves that fell short are tried in the end. */
const TRIES = { foes: 2, caves: 2 };

/** A fair cave that meets the standard of its difficulty, or else the nearest that was found, if any. */
export function searchDeep(
  settings: CaveSettings,
  recipe: Recipe,
  carved: CarvedCave,
  board: Board,
  onProgress: (share: number) => void,
): Scenario | null {
  const rooms = carved.rooms.length;
  const usual = Math.min(STEPS.forEachRoom * rooms, STEPS.rooms / rooms);
  const budget = budgetOf(recipe.isPreset ? STEPS.preset : usual, usual, onProgress);
  const shallower: Candidate[] = [];
  while (budget.left > 0) {
    const { layout, scenario } = recipe.place(carved, { horizon: rooms - settings.pits, calm: true, open: false });
    const found = deepen(layout, scenario, new Survey(board, scenario), PRESETS[settings.difficulty].depth, budget);
    if (found?.shortfall === 0) {
      const won = proven(found.scenario, recipe, carved.random);
      if (won) return won;
      budget.spend(STEPS.proof * TRIES.foes);
    } else if (found) shallower.push(found);
  }
  for (const { scenario } of shallower.sort((a, b) => a.shortfall - b.shortfall).slice(0, TRIES.caves)) {
    const won = proven(scenario, recipe, carved.random);
    if (won) return won;
  }
  return null;
}

/** A search may end at any step, so its progress is half at the `usual` number of steps, and slows from there. */
function budgetOf(steps: number, usual: number, onProgress: (share: number) => void): Budget {
  let spent = 0;
  return {
    get left() {
      return steps - spent;
    },
    spend(more) {
      spent = Math.min(steps, spent + more);
      if (spent % 256 < more) onProgress(Math.max(spent / steps, spent / (spent + usual)));
    },
  };
}

/** The cave with foes against which each player's scout wins it. Depth is costly to find, and foes do not change it. */
function proven(deep: Scenario, { redrawFoes, wins }: Recipe, random: Random): Scenario | null {
  for (let tries = 0; tries < (redrawFoes ? TRIES.foes : 1); tries++) {
    const scenario = { ...deep, foes: redrawFoes?.(random) ?? deep.foes };
    const isWon = scenario.heroes.every(({ start }, player) => {
      const scout = new Scout(scenario, player);
      scout.spread(start, Infinity, () => false);
      return wins(scout);
    });
    if (isWon) return scenario;
  }
  return null;
}
