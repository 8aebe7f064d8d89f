import { signal } from '@preact/signals';
import type { Match } from '../../play/match.ts';
import { type FloorClue, rulesAtHand } from '../../text/floor-rules.ts';
import type { Gestures } from '../../text/gestures.ts';
import { TIPS, type Tip } from '../../text/tips.ts';
import type { Preferences } from '../state/preferences.ts';

/** A tip that is not put away goes after this many gestures, as does a rule's card that another waits behind. */
const GESTURES_SHOWN = 3;

interface ToldTip {
  readonly id: string;
  readonly text: string;
}

export type Teaching = { readonly rule: FloorClue } | ToldTip;

/** Offers one new idea at a time on a floor: first each new rule, until it is put away or its floor is won, then each tip once. */
export class Teacher {
  readonly teaching = signal<Teaching | null>(null);
  readonly #match: Match;
  readonly #preferences: Preferences;
  readonly #pointing: Gestures;
  #gestures = 0;
  #floorOfRule?: number;

  constructor(match: Match, preferences: Preferences, pointing: Gestures) {
    this.#match = match;
    this.#preferences = preferences;
    this.#pointing = pointing;
  }

  get showsRule(): boolean {
    const shown = this.teaching.peek();
    return shown !== null && 'rule' in shown;
  }

  /** Call at the start, and after each gesture. A battle is no time for it. */
  catchUp(): void {
    const { view } = this.#match;
    const shown = this.teaching.peek();
    // Whoever wins a floor beside a rule's card knows the rule, and must not be kept from the next one or the tips.
    const hasWonFloor = view.ending?.status === 'won' || view.floor?.number !== this.#floorOfRule;
    if (shown && 'rule' in shown && hasWonFloor) this.#remember(`rule-${shown.rule}`);
    if (view.battle || view.ending) return;
    if (view.choice) {
      // Nothing new is begun behind a choice, but the board can still be looked at.
      if (shown && 'id' in shown && !this.#wordsNow(shown)) this.teaching.value = null;
      return;
    }
    const rules = rulesAtHand(view).filter((kind) => this.#isNew(`rule-${kind}`));
    if (rules.length > 0) this.#showRule(rules);
    else if (this.#showUrgentTip()) return;
    else if (!shown || 'rule' in shown || ++this.#gestures >= GESTURES_SHOWN) this.#showNextTip();
    else {
      const text = this.#wordsNow(shown);
      if (!text) this.#showNextTip();
      else if (text !== shown.text) this.teaching.value = { ...shown, text };
    }
  }

  /** Call instead after a slip. Its note takes the place of the tips, so one begun now would count as seen unread. */
  makeWay(): void {
    if (!this.showsRule) this.teaching.value = null;
  }

  /** For a tip that a press calls for, rather than the board. */
  offer(tip: ToldTip): void {
    if (this.#isNew(tip.id) && !this.showsRule) this.#show(tip);
  }

  /** For a warning that is given elsewhere: true the first time only. */
  tellsOnce(id: string): boolean {
    const isNew = this.#isNew(id);
    this.#remember(id);
    return isNew;
  }

  /** The next tip waits for the next gesture, so that they never come as a wall. Only a rule has more follow at once. */
  dismiss(): void {
    const shown = this.teaching.peek();
    this.teaching.value = null;
    if (!shown || !('rule' in shown)) return;
    this.#remember(`rule-${shown.rule}`);
    this.catchUp();
  }

  #showRule([first, next]: readonly FloorClue[]): void {
    const shown = this.teaching.peek();
    const isShown = shown !== null && 'rule' in shown && shown.rule === first;
    this.#floorOfRule = this.#match.view.floor?.number;
    if (isShown && (!next || ++this.#gestures < GESTURES_SHOWN)) return;
    if (isShown) this.#remember(`rule-${first}`);
    this.#gestures = 0;
    this.teaching.value = { rule: isShown ? next : first };
  }

  /** The tip that it cuts short will come again. So an urgent one yields only to those before it, or two would take turns. */
  #showUrgentTip(): boolean {
    const { actions } = this.#match;
    const shown = this.teaching.peek();
    const urgent = TIPS.filter(({ isUrgent }) => isUrgent);
    const place = urgent.findIndex(({ id }) => shown && 'id' in shown && id === shown.id);
    const tip = actions.length > 0 && this.#firstAtHand(place < 0 ? urgent : urgent.slice(0, place));
    if (!tip) return false;
    const { tipsSeen } = this.#preferences.value;
    if (shown && 'id' in shown) this.#preferences.change({ tipsSeen: tipsSeen.filter((id) => id !== shown.id) });
    this.#show(tip);
    return true;
  }

  #wordsNow(tip: ToldTip): string | false {
    return TIPS.find(({ id }) => id === tip.id)?.tell(this.#match.view, this.#match, this.#pointing) ?? false;
  }

  #showNextTip(): void {
    this.teaching.value = null;
    const tip = this.#firstAtHand(TIPS);
    if (tip) this.#show(tip);
  }

  #firstAtHand(tips: readonly Tip[]): ToldTip | null {
    for (const { id, tell } of tips) {
      const text = this.#isNew(id) && tell(this.#match.view, this.#match, this.#pointing);
      if (text) return { id, text };
    }
    return null;
  }

  #isNew(id: string): boolean {
    return !this.#preferences.value.tipsSeen.includes(id);
  }

  #show(tip: ToldTip): void {
    this.#gestures = 0;
    this.teaching.value = tip;
    this.#remember(tip.id);
  }

  #remember(id: string): void {
    if (this.#isNew(id)) this.#preferences.change({ tipsSeen: [...this.#preferences.value.tipsSeen, id] });
  }
}
