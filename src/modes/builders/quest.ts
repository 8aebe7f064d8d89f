import { HEROES, PRIZES } from '../../content/bestiary.ts';
import { TACTICS } from '../../core/rules/actions.ts';
import type { Rules, Scenario } from '../../core/rules/scenario.ts';
import { MOST_ROOMS_ENTERED, winsQuest } from '../../generate/proofs.ts';
import { layOutQuest } from '../../generate/quest-layout.ts';
import type { Recipe } from '../../generate/recipe.ts';
import { drawRoster, drawSelfSufficientRoster } from '../../generate/roster.ts';
import { buildCave } from '../../generate/search.ts';
import type { QuestSettings } from '../../settings/settings.ts';
import { QUEST } from '../quest.ts';

const RULES: Rules = {
  blows: 'by-speed',
  battleActions: TACTICS,
  losesWithoutArrows: false,
  wumpusPrize: PRIZES.trophy,
  showsLandmarks: true,
};

export function buildQuest(settings: QuestSettings, onProgress: (share: number) => void): Scenario {
  const { extraArrows, ...figures } = HEROES[settings.hero];
  const hero = { ...figures, kind: settings.hero, arrows: settings.arrows + extraArrows, computer: false };
  const recipe: Recipe = {
    isPreset: QUEST.level(settings) === settings.difficulty,
    redrawFoes: (random) => drawRoster(settings, random).foes,
    place(site, approach) {
      const roster =
        approach.open && site.rooms.length > MOST_ROOMS_ENTERED
          ? drawSelfSufficientRoster(settings, site.random, hero, RULES)
          : drawRoster(settings, site.random);
      const layout = layOutQuest(site, settings, roster, approach);
      const heroes = [{ ...hero, start: layout.starts[0] }];
      return { layout, scenario: layout.scenario({ foes: roster.foes, heroes, rules: RULES, batSeed: settings.seed }) };
    },
    wins: winsQuest,
  };
  return buildCave(settings, recipe, onProgress);
}
