import type { HeroKind } from '../content/bestiary.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { buildDescent } from '../generate/descent.ts';
import type { Settings } from '../settings/settings.ts';
import { buildDuel } from './builders/duel.ts';
import { buildHunt } from './builders/hunt.ts';
import { buildQuest } from './builders/quest.ts';
import { buildSlayer } from './builders/slayer.ts';
import { buildTrial } from './builders/trial.ts';

/** By mode. They stand apart from the descriptors, so that a menu need load no generator. */
const BUILDERS: Record<string, (settings: never, onProgress: (share: number) => void) => Scenario> = {
  quest: buildQuest,
  hunt: buildHunt,
  slayer: buildSlayer,
  duel: buildDuel,
  trial: buildTrial,
  descent: ({ seed, hero, rank = 0 }: Settings, onProgress) => buildDescent(seed, hero as HeroKind, rank, onProgress),
};

/** `onProgress` hears the share of a long search that is done, from 0 to 1. */
export function buildScenario(settings: Settings, onProgress: (share: number) => void = () => {}): Scenario {
  // Resolved settings hold all that their own mode's builder asks for.
  return BUILDERS[settings.mode](settings as never, onProgress);
}
