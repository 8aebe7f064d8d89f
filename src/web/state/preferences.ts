import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { MODE_IDS } from '../../modes/modes.ts';
import { NOTE_LEVELS } from '../../play/notes.ts';
import { readStored, type TextStore, writeStored } from './texts.ts';

const KEY = 'wyrmhollow.preferences';
const TEXTS = v.record(v.string(), v.string());
const PERCENT = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
/** Times the usual length of an animation. */
const PACES: Record<(typeof SPEEDS)[number], number> = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 };

export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;

/** The mode of the daily cave, whose day has an entry of its own. */
export const DAILY_CAVE = 'quest';

/** Each entry falls back by itself, so that one bad value costs no other. */
export const CHOICES = v.object({
  volume: v.fallback(PERCENT, 60),
  ambience: v.fallback(PERCENT, 40),
  muted: v.fallback(v.boolean(), false),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  textSize: v.fallback(v.picklist(TEXT_SIZES), 'normal'),
  highContrast: v.fallback(v.boolean(), false),
  asksBeforeOutwitting: v.fallback(v.boolean(), true),
  notes: v.fallback(v.picklist(NOTE_LEVELS), 'plain'),
  /** The keys that were rebound, by command. */
  keys: v.fallback(TEXTS, {}),
  /** What this keyboard's keys have been seen to type, by place. */
  layout: v.fallback(TEXTS, {}),
  taught: v.fallback(v.boolean(), false),
  tipsSeen: v.fallback(v.array(v.string()), []),
  /** How many steps of the guided cave are done. */
  lessonSteps: v.fallback(v.number(), 0),
  mode: v.fallback(v.picklist(MODE_IDS), MODE_IDS[0]),
  /** What was typed in Settings, by mode. */
  drafts: v.fallback(v.record(v.string(), TEXTS), {}),
  /** The duel that was last made in the editor. */
  ownMatch: v.fallback(v.nullable(TEXTS), null),
  /** The last day whose daily cave was begun. */
  dailyBegun: v.fallback(v.string(), ''),
  /** The same for the other dailies, by mode. */
  dailiesBegun: v.fallback(TEXTS, {}),
});

export type Choices = v.InferOutput<typeof CHOICES>;
export type { TextStore };

/** The player's choices. */
export class Preferences {
  readonly #store: TextStore;
  readonly #choices: Signal<Choices>;

  constructor(store: TextStore) {
    this.#store = store;
    this.#choices = signal(readStored(store, KEY, CHOICES));
  }

  get value(): Choices {
    return this.#choices.value;
  }

  change(changes: Partial<Choices>): void {
    this.#choices.value = { ...this.#choices.peek(), ...changes };
    writeStored(this.#store, KEY, this.#choices.peek());
  }

  /** Times the usual length of an animation: 0 is instant. */
  get pace(): number {
    return PACES[this.value.speed];
  }

  /** The last day on which this mode's daily was begun, or ''. */
  dailyBegun(mode: string): string {
    return mode === DAILY_CAVE ? this.value.dailyBegun : (this.value.dailiesBegun[mode] ?? '');
  }

  beginDaily(mode: string, day: string): void {
    if (mode === DAILY_CAVE) this.change({ dailyBegun: day });
    else this.change({ dailiesBegun: { ...this.value.dailiesBegun, [mode]: day } });
  }

  /** Call when another tab has changed them, or this tab's next change would write its stale copy back. */
  reload(): void {
    this.#choices.value = readStored(this.#store, KEY, CHOICES);
  }
}
