import type { Settings } from '../settings/settings.ts';
import { DESCENT } from './descent.ts';
import { DUEL } from './duel.ts';
import { HUNT } from './hunt.ts';
import type { Mode } from './mode.ts';
import { QUEST } from './quest.ts';
import { SLAYER } from './slayer.ts';
import { TRIAL } from './trial.ts';

/** In the order of the terminal's list. The first is the default. */
export const MODES: readonly Mode[] = [QUEST, HUNT, SLAYER, DUEL, TRIAL, DESCENT];
export const MENU_ORDER: readonly Mode[] = [...new Set([DESCENT, TRIAL, ...MODES])];
export const MODE_IDS: readonly string[] = MODES.map(({ id }) => id);

export function modeOf({ mode }: Pick<Settings, 'mode'>): Mode {
  return MODES[MODE_IDS.indexOf(mode)];
}
