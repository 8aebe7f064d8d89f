import { figures } from '../../content/bestiary.ts';
import type { HeroSetup, Rules, Scenario } from '../../core/rules/scenario.ts';
import { layOutHunt } from '../../generate/hunt-layout.ts';
import { winsHunt } from '../../generate/proofs.ts';
import type { Recipe } from '../../generate/recipe.ts';
import { buildCave } from '../../generate/search.ts';
import type { HuntSettings } from '../../settings/settings.ts';
import { HUNT } from '../hunt.ts';

const RULES: Rules = { blows: 'by-speed', battleActions: [], losesWithoutArrows: true, wumpusPrize: null };

function hunters({ players, rival, arrows }: HuntSettings, starts: readonly number[]): HeroSetup[] {
  const hunter = (kind: string, name: string, player: number): HeroSetup => ({
    ...figures(name, [7, 3, 20, 2]),
    kind,
    start: starts[player],
    potions: 0,
    arrows,
    computer: kind === 'rival',
  });
  if (players === 1) return [hunter('knight', 'Knight', 0)];
  if (rival) return [hunter('knight', 'Knight', 0), hunter('rival', 'Rival', 1)];
  return [hunter('knight', 'Player 1', 0), hunter('second', 'Player 2', 1)];
}

export function buildHunt(settings: HuntSettings, onProgress: (share: number) => void): Scenario {
  const recipe: Recipe = {
    isPreset: HUNT.level(settings) === settings.difficulty,
    place(site, approach) {
      const layout = layOutHunt(site, settings, approach);
      const heroes = hunters(settings, layout.starts);
      return { layout, scenario: layout.scenario({ foes: [], heroes, rules: RULES, batSeed: settings.seed }) };
    },
    wins: winsHunt,
  };
  return buildCave(settings, recipe, onProgress);
}
