import { PRESETS } from '../content/presets.ts';
import type { Random } from '../core/random.ts';
import type { Board } from '../core/reason/rounds.ts';
import type { Foe, Scenario } from '../core/rules/scenario.ts';
import { roomsSpared } from '../settings/definitions.ts';
import type { HuntSettings, QuestSettings } from '../settings/settings.ts';
import { type CarvedCave, carveCave } from './carved-cave.ts';
import { type Budget, type Candidate, deepen } from './deepen.ts';
import type { Layout, Placement } from './layout.ts';
import { repair } from './repair.ts';
import { Scout } from './scout.ts';
import { boardOf, Survey } from './survey.ts';

/** What the search needs to know of a mode. */
export interface Recipe {
  /** The settings are those of a difficulty, unchanged, so the search goes on until it meets the standard. */
  readonly isPreset: boolean;
  place(carved: CarvedCave, placement: Placement): { layout: Layout; scenario: Scenario };
  /** Other foes for the same rooms. */
  redrawFoes?(random: Random): readonly Foe[];
  wins(scout: Scout): boolean;
}

/** Up to this size, a fair cave is made deep. */
const MOST_CELLS_TO_DEEPEN = 1024;
/** A step plays the whole cave, so a large one gets only as many as play `rooms` rooms in all. */
const STEPS = { forEachRoom: 60, rooms: 4_000_000, preset: 300_000 };
/** How many sets of foes are tried in a deep cave, and how many caves that fell short are tried in the end. */
const TRIES = { foes: 40, caves: 3 };
/** A larger cave gets fewer attempts, so that the whole search lays out about this many cells. */
const ATTEMPTS = { cells: 1_000_000, fewest: 10, most: 160 };
/** However crowded the cave, the objectives may spread over this many rooms. */
const LEAST_HORIZON = 48;
/** A wild cave must open at once, so in a large one the objectives lie among this many rooms nearest the start. */
const WILD_HORIZON = 65_536;

/** A fair cave if the settings ask for one and it is found, and otherwise a wild one. */
export function buildCave(
  settings: HuntSettings | QuestSettings,
  recipe: Recipe,
  onProgress: (share: number) => void,
): Scenario {
  const roomsWith = (hazard: 'pits' | 'bats'): number => settings[hazard] + roomsSpared(hazard, settings);
  const carved = carveCave(settings, Math.max(roomsWith('pits'), roomsWith('bats')) + monstersOf(settings));
  const horizon = Math.min(WILD_HORIZON, carved.rooms.length - settings.pits);
  const search = carved.cave.cells.length <= MOST_CELLS_TO_DEEPEN ? searchSmall : searchFair;
  const fair = settings.fair ? search(settings, recipe, carved, onProgress) : null;
  return fair ? { ...fair, fair: true } : recipe.place(carved, { horizon, calm: false, open: false }).scenario;
}

function monstersOf(settings: HuntSettings | QuestSettings): number {
  return settings.mode === 'quest' ? settings.monsters : 0;
}

/** As deep a cave as is found, or else any fair one, with its depth. */
function searchSmall(
  settings: HuntSettings | QuestSettings,
  recipe: Recipe,
  carved: CarvedCave,
  onProgress: (share: number) => void,
): Scenario | null {
  const board = boardOf(carved.cave);
  const scenario =
    searchDeep(settings, recipe, carved, board, (share) => onProgress(0.9 * share)) ??
    searchFair(settings, recipe, carved, (share) => onProgress(0.9 + 0.1 * share));
  return scenario && { ...scenario, depth: new Survey(board, scenario).depth() };
}

function searchDeep(
  settings: HuntSettings | QuestSettings,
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
    if (!found) continue;
    const won = found.shortfall === 0 && winnableAs(found.scenario, recipe, carved.random);
    if (won) return won;
    if (found.shortfall > 0) shallower.push(found);
  }
  for (const { scenario } of shallower.sort((a, b) => a.shortfall - b.shortfall).slice(0, TRIES.caves)) {
    const won = winnableAs(scenario, recipe, carved.random);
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
    spend() {
      if (++spent % 256 === 0) onProgress(Math.max(spent / steps, spent / (spent + usual)));
    },
  };
}

/** The cave with foes against which a scout wins it, for each player. Depth is costly, and foes do not change it. */
function winnableAs(deep: Scenario, { redrawFoes, wins }: Recipe, random: Random): Scenario | null {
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

function searchFair(
  settings: HuntSettings | QuestSettings,
  recipe: Recipe,
  carved: CarvedCave,
  onProgress: (share: number) => void,
): Scenario | null {
  const cells = carved.cave.cells.length;
  const attempts = Math.max(ATTEMPTS.fewest, Math.min(ATTEMPTS.most, Math.floor(ATTEMPTS.cells / cells)));
  const uncrowded = carved.rooms.length - Math.max(settings.pits, settings.bats) - monstersOf(settings);
  const widest = Math.min(carved.rooms.length - settings.pits, Math.max(LEAST_HORIZON, uncrowded));

  for (let attempt = 0; attempt < attempts; attempt++) {
    const share = attempt / attempts;
    onProgress(share);
    // The second half of the attempts bring the objectives ever nearer, down to the start's own neighbours.
    const halvings = share < 0.5 ? 0 : Math.ceil(((2 * (attempt + 1)) / attempts - 1) * (32 - Math.clz32(widest)));
    const { layout, scenario } = recipe.place(carved, {
      horizon: Math.max(roomsSpared('pits', settings), widest >> halvings),
      calm: true,
      open: true,
    });
    if (repair(layout, scenario)?.every(recipe.wins)) return scenario;
  }
  return null;
}
