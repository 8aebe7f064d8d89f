import { signal } from '@preact/signals';
import * as v from 'valibot';
import { MODE_IDS } from '../../modes/modes.ts';

const KEY = 'wyrmhollow.preferences';
const TEXTS = v.record(v.string(), v.string());

/** Each entry falls back by itself, so that one bad value costs no other. */
const PREFERENCES = v.object({
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 60),
  muted: v.fallback(v.boolean(), false),
  notes: v.fallback(v.picklist(['off', 'plain', 'full']), 'plain'),
  /** The keys that were rebound, by command. */
  keys: v.fallback(TEXTS, {}),
  taught: v.fallback(v.boolean(), false),
  mode: v.fallback(v.picklist(MODE_IDS), 'quest'),
  /** What was typed in Settings, by mode. */
  drafts: v.fallback(v.record(v.string(), TEXTS), {}),
  /** The last day whose daily cave was begun. */
  dailyBegun: v.fallback(v.string(), ''),
});

export type Preferences = v.InferOutput<typeof PREFERENCES>;

function stored(): Preferences {
  try {
    return v.parse(PREFERENCES, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(PREFERENCES, {});
  }
}

export const preferences = signal(stored());

export function prefer(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.peek()));
  } catch {
    // Where storage is refused, choices last until the tab closes. Autosave tells the player.
  }
}

// Otherwise this tab's next change would write its stale copy over the other tab's.
addEventListener('storage', () => {
  preferences.value = stored();
});
