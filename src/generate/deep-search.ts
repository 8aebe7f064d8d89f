import { PRESETS } from '../content/presets.ts';
import type { Random } from '../core/random.ts';
import type { Board } from '../core/reason/rounds.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import type { CaveSettings } from '../settings/settings.ts';
import type { CarvedCave } from './carved-cave.ts';
import { type Budget, type Candidate, deepen } from './deepen.ts';
import type { Recipe } from './recipe.ts';
import { Scout } from './scout.ts';
import { stepAside } from './step-aside.ts';
import { Survey } from './survey.ts';

/** A step plays the whole cave, so a large one gets only as many as play `rooms` rooms in all. */
const STEPS = { forEachRoom: 60, rooms: 4_000_000, preset: 300_000, proof: 2000 };
/** Of the caves that fell short, this many are put to the scout in the end. */
const MOST_SHALLOW_TRIES = 2;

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
      const won = proven(found.scenario, recipe, board, carved.random);
      if (won) return won;
      budget.spend(STEPS.proof);
    } else if (found) shallower.push(found);
  }
  for (const { scenario } of shallower.sort((a, b) => a.shortfall - b.shortfall).slice(0, MOST_SHALLOW_TRIES)) {
    const won = proven(scenario, recipe, board, carved.random);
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

/** The cave, if each player's scout wins it. Depth is costly to find and foes do not change it, so others get a try. */
function proven(deep: Scenario, { redrawFoes, wins }: Recipe, board: Board, random: Random): Scenario | null {
  const isWon = (scenario: Scenario): boolean =>
    scenario.heroes.every(({ start }, player) => {
      const scout = new Scout(scenario, player);
      scout.spread(start, Infinity, () => false);
      return wins(scout);
    });
  if (isWon(deep)) return deep;
  const eased = redrawFoes && stepAside({ ...deep, foes: redrawFoes(random) }, board, random);
  return eased && isWon(eased) ? eased : null;
}
