import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { MODE_IDS } from '../../modes/modes.ts';
import { NOTE_LEVELS } from '../../play/notes.ts';

const KEY = 'wyrmhollow.preferences';
const TEXTS = v.record(v.string(), v.string());

/** Each entry falls back by itself, so that one bad value costs no other. */
const CHOICES = v.object({
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 60),
  muted: v.fallback(v.boolean(), false),
  notes: v.fallback(v.picklist(NOTE_LEVELS), 'plain'),
  /** The keys that were rebound, by command. */
  keys: v.fallback(TEXTS, {}),
  /** What this keyboard's keys have been seen to type, by place. */
  layout: v.fallback(TEXTS, {}),
  taught: v.fallback(v.boolean(), false),
  /** How many steps of the guided cave are done. */
  lessonSteps: v.fallback(v.number(), 0),
  mode: v.fallback(v.picklist(MODE_IDS), MODE_IDS[0]),
  /** What was typed in Settings, by mode. */
  drafts: v.fallback(v.record(v.string(), TEXTS), {}),
  /** The duel that was last made in the editor. */
  ownMatch: v.fallback(v.nullable(TEXTS), null),
  /** The last day whose daily cave was begun. */
  dailyBegun: v.fallback(v.string(), ''),
});

export type Choices = v.InferOutput<typeof CHOICES>;
export type TextStore = Pick<Storage, 'getItem' | 'setItem'>;

/** The player's choices. Where storage is refused they last until the tab closes, and autosave says so. */
export class Preferences {
  readonly #store: TextStore;
  readonly #choices: Signal<Choices>;

  constructor(store: TextStore) {
    this.#store = store;
    this.#choices = signal(this.#stored());
  }

  get value(): Choices {
    return this.#choices.value;
  }

  change(changes: Partial<Choices>): void {
    this.#choices.value = { ...this.#choices.peek(), ...changes };
    try {
      this.#store.setItem(KEY, JSON.stringify(this.#choices.peek()));
    } catch {}
  }

  /** Call when another tab has changed them, or this tab's next change would write its stale copy back. */
  reload(): void {
    this.#choices.value = this.#stored();
  }

  #stored(): Choices {
    try {
      return v.parse(CHOICES, JSON.parse(this.#store.getItem(KEY) ?? '{}'));
    } catch {
      return v.parse(CHOICES, {});
    }
  }
}
