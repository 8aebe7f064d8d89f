import { TACTICS } from '../core/rules/actions.ts';
import type { Rules, Scenario } from '../core/rules/scenario.ts';
import { HEROES, PRIZES } from './bestiary.ts';
import { MOST_ROOMS_ENTERED, winsQuest } from './caves/proofs.ts';
import { layOutQuest } from './caves/quest-layout.ts';
import { drawRoster, drawSelfSufficientRoster } from './caves/roster.ts';
import { buildCave, type Recipe } from './caves/search.ts';
import type { QuestSettings } from './settings/settings.ts';

const RULES: Rules = {
  blows: 'by-speed',
  battleActions: TACTICS,
  losesWithoutArrows: false,
  wumpusPrize: PRIZES.trophy,
};

export function buildQuest(settings: QuestSettings, onProgress: (share: number) => void): Scenario {
  const { extraArrows, ...figures } = HEROES[settings.hero];
  const hero = { ...figures, kind: settings.hero, arrows: settings.arrows + extraArrows, computer: false };
  const recipe: Recipe = {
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
