import { MOST_CELLS_TO_DEEPEN } from '../content/presets.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { roomsSpared } from '../settings/definitions.ts';
import type { HuntSettings, QuestSettings } from '../settings/settings.ts';
import { type CarvedCave, carveCave } from './carved-cave.ts';
import { searchDeep } from './deep-search.ts';
import type { Recipe } from './recipe.ts';
import { repair } from './repair.ts';
import { boardOf, Survey } from './survey.ts';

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
