import { TRIALS, type Trial } from '../content/trials.ts';
import type { Settings } from '../settings/settings.ts';

/** The fixed trial that these settings name, if any. */
export function fixedTrial({ trial }: Settings): Trial | undefined {
  return trial === undefined ? undefined : TRIALS[trial - 1];
}
