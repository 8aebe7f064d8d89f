import { buildScenario } from '../modes/build.ts';
import { resolveSettings } from '../modes/resolve.ts';
import { Match } from '../play/match.ts';
import type { GivenSettings } from '../settings/settings.ts';

/** The first thing wrong with these settings, if any. */
export function problemWith(given: Parameters<typeof resolveSettings>[0]): string | undefined {
  return resolveSettings(given).problems[0]?.message;
}

/** For settings that `problemWith` has passed. */
export function newMatch(given: GivenSettings): Match {
  const { settings } = resolveSettings(given);
  return new Match(settings, buildScenario(settings));
}
