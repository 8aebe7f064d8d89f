import { signal } from '@preact/signals';
import type { Match } from '../../play/match.ts';
import { type FloorClue, rulesOn } from '../../text/floor-rules.ts';
import { TIPS } from '../../text/tips.ts';
import type { Preferences } from '../state/preferences.ts';

/** A tip that is not put away goes after this many gestures. */
const GESTURES_SHOWN = 3;

export type Teaching = { readonly rules: readonly FloorClue[] } | { readonly id: string; readonly text: string };

/** Offers one new idea at a time on a floor, and each only once: first a rule not met before, then the tips. */
export class Teacher {
  readonly teaching = signal<Teaching | null>(null);
  readonly #match: Match;
  readonly #preferences: Preferences;
  #gestures = 0;

  constructor(match: Match, preferences: Preferences) {
    this.#match = match;
    this.#preferences = preferences;
  }

  /** Call at the start, and after each gesture. A battle is no time for it. */
  catchUp(): void {
    const { view } = this.#match;
    if (view.battle || view.choice || view.ending) return;
    const shown = this.teaching.peek();
    const rules = rulesOn(view).filter((kind) => this.#isNew(`rule-${kind}`));
    if (rules.length > 0)
      this.#show(
        { rules },
        rules.map((kind) => `rule-${kind}`),
      );
    else if (!shown || 'rules' in shown || ++this.#gestures >= GESTURES_SHOWN) this.#showNextTip();
    else {
      const text = TIPS.find(({ id }) => id === shown.id)?.tell(view, this.#match);
      if (!text) this.#showNextTip();
      else if (text !== shown.text) this.teaching.value = { ...shown, text };
    }
  }

  /** Call instead after a slip. Its note takes the place of the tips, so one begun now would count as seen unread. */
  makeWay(): void {
    this.teaching.value = null;
  }

  /** The next tip waits for the next gesture, so that they never come as a wall. Only a rule has one follow at once. */
  dismiss(): void {
    const shown = this.teaching.peek();
    if (shown && 'rules' in shown) this.#showNextTip();
    else this.teaching.value = null;
  }

  #showNextTip(): void {
    this.teaching.value = null;
    for (const { id, tell } of TIPS) {
      const text = this.#isNew(id) && tell(this.#match.view, this.#match);
      if (!text) continue;
      this.#show({ id, text }, [id]);
      return;
    }
  }

  #isNew(id: string): boolean {
    return !this.#preferences.value.tipsSeen.includes(id);
  }

  #show(teaching: Teaching, ids: readonly string[]): void {
    this.#gestures = 0;
    this.teaching.value = teaching;
    this.#preferences.change({ tipsSeen: [...this.#preferences.value.tipsSeen, ...ids] });
  }
}
