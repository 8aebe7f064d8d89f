import type { Scenario } from '../core/rules/scenario.ts';
import type { Settings } from '../settings/settings.ts';
import { buildDuel } from './duel.ts';
import { buildHunt } from './hunt.ts';
import { buildQuest } from './quest.ts';
import { buildSlayer } from './slayer.ts';

/** `onProgress` hears the share of a long search that is done, from 0 to 1. */
export function buildScenario(settings: Settings, onProgress: (share: number) => void = () => {}): Scenario {
  switch (settings.mode) {
    case 'quest':
      return buildQuest(settings, onProgress);
    case 'hunt':
      return buildHunt(settings, onProgress);
    case 'slayer':
      return buildSlayer(settings);
    case 'duel':
      return buildDuel(settings);
  }
}
