import type { Scenario } from '../core/rules/scenario.ts';
import type { Settings } from '../settings/settings.ts';
import { modeOf } from './modes.ts';

export function buildScenario(settings: Settings, onProgress: (share: number) => void = () => {}): Scenario {
  return modeOf(settings).build(settings, onProgress);
}
