import type { Journal } from '../journal.ts';
import { BATS, type Hazard, PIT } from '../rules/scenario.ts';
import { type Clue, cluesCounting } from '../view/clues.ts';
import { roomsOf, shownClues } from '../view/floor.ts';
import type { View } from '../view/view.ts';
import { type Chain, chainsAmong, type Tally } from './chains.ts';
import type { Premise } from './proof.ts';

const UNKNOWN = 0;
/** Not settled, and counted by a clue above zero. */
const IN_DOUBT = 1;
const CLEAR = 2;
const HOLDS = 3;

/** A cell's facts fill one byte: the flags of the hazards that a zero rules out, then a verdict for each of these. */
const VERDICT_SHIFT = { [PIT]: 3, [BATS]: 5 };

/** A clue, or a floor's total, whose rooms are known since the floor is seen whole. */
export interface Counter extends Premise {
  readonly rooms: readonly number[];
}

export interface Remainder<Of extends Counter = Clue> extends Tally {
  readonly clue: Of;
}

/** What follows about one hazard from counting and comparing its clues, of whatever kind. It only ever grows. */
export class Deductions {
  readonly hazard: Hazard;
  /** The rooms known to hold the hazard. */
  readonly located: readonly number[] = [];
  /** Null in a cave, and for a hazard that the floor lacks. */
  readonly floorTotal: Counter | null;
  /** Those that `chain` has found. */
  readonly chains: readonly Chain<Remainder<Counter>>[] = [];
  readonly #compares: boolean;
  readonly #view: View;
  readonly #journal: Journal;
  readonly #facts: Uint8Array;
  readonly #shift: number;
  readonly #total: number;
  /** Clues to look at again. Both lists are empty between actions. */
  readonly #toCount: Clue[] = [];
  readonly #toCompare: Clue[] = [];

  constructor(
    view: View,
    journal: Journal,
    facts: Uint8Array,
    hazard: typeof PIT | typeof BATS,
    total: number,
    compares: boolean,
  ) {
    this.hazard = hazard;
    this.#view = view;
    this.#journal = journal;
    this.#facts = facts;
    this.#shift = VERDICT_SHIFT[hazard];
    this.#total = total;
    this.#compares = compares;
    this.floorTotal = view.floor && total > 0 ? { kind: 'total', hazard, rooms: roomsOf(view), count: total } : null;
  }

  get unlocated(): number {
    return this.#total - this.located.length;
  }

  holds(room: number): boolean {
    return this.#verdict(room) === HOLDS;
  }

  /** Once every hazard is located, the total clears all other rooms, with nothing written for each. */
  isClear(room: number): boolean {
    return this.#verdict(room) === CLEAR || (this.unlocated === 0 && !this.holds(room));
  }

  /** Records a verdict, and queues the clues that it may unlock. A room keeps its first verdict. */
  decide(room: number, holds: boolean): void {
    const before = this.#verdict(room);
    if (before >= CLEAR) return;
    this.#setVerdict(room, holds ? HOLDS : CLEAR);
    if (holds) this.#journal.push(this.located, room);
    if (before === IN_DOUBT) this.#toCount.push(...cluesCounting(this.#view, room, this.hazard));
  }

  /** A clue of zero ends any doubt about its rooms at once, and any other waits for `settle`. */
  read(clue: Clue): void {
    for (const room of clue.rooms) {
      const verdict = this.#verdict(room);
      if (clue.count === 0 && verdict === IN_DOUBT) this.decide(room, false);
      if (clue.count > 0 && verdict === UNKNOWN) this.#setVerdict(room, IN_DOUBT);
    }
    if (clue.count > 0) this.#toCount.push(clue);
  }

  settle(): void {
    do this.#settleClues();
    while (this.floorTotal && this.#weighTotal(this.floorTotal));
  }

  /** On a floor: takes every chained step that is open now, and gives whether there was one. `settle` goes on from there. */
  chain(): boolean {
    if (!this.floorTotal) return false;
    const chains = chainsAmong([...this.#liveClues(), this.remainderOf(this.floorTotal)], this.#facts.length);
    for (const chain of chains) {
      this.#journal.push(this.chains, chain);
      for (const room of chain.holds) this.decide(room, true);
      for (const room of chain.clear) this.decide(room, false);
    }
    return chains.length > 0;
  }

  /** Counts before it compares, which is the slower step. */
  #settleClues(): void {
    for (;;) {
      const counting = this.#toCount.length > 0;
      const clue = (counting ? this.#toCount : this.#toCompare).pop();
      if (!clue) return;
      const remainder = this.remainderOf(clue);
      if (remainder.open.length === 0) continue;
      if (counting) this.#count(remainder);
      else this.#compareWithOverlapping(remainder);
    }
  }

  remainderOf<Of extends Counter>(clue: Of): Remainder<Of> {
    const open: number[] = [];
    let missing = clue.count;
    for (const room of clue.rooms) {
      if (this.#verdict(room) < CLEAR) open.push(room);
      else if (this.holds(room)) missing--;
    }
    return { clue, open, missing };
  }

  #verdict(room: number): number {
    const facts = this.#facts[room];
    return facts & this.hazard ? CLEAR : (facts >> this.#shift) & 3;
  }

  #setVerdict(room: number, verdict: number): void {
    this.#journal.setByte(this.#facts, room, (this.#facts[room] & ~(3 << this.#shift)) | (verdict << this.#shift));
  }

  #count({ clue, open, missing }: Remainder): void {
    if (!this.#countOut({ open, missing }) && this.#compares) this.#toCompare.push(clue);
  }

  #countOut({ open, missing }: Tally): boolean {
    if (missing > 0 && missing < open.length) return false;
    for (const room of open) this.decide(room, missing > 0);
    return true;
  }

  /** Gives whether it settled anything. Every verdict changes the total, so it waits until the clues are spent. */
  #weighTotal(floorTotal: Counter): boolean {
    const total = this.remainderOf(floorTotal);
    if (this.#countOut(total)) return total.open.length > 0;
    return this.#compares && this.#liveClues().some((one) => this.#compare(one, total) || this.#compare(total, one));
  }

  #liveClues(): Remainder[] {
    return shownClues(this.#view)
      .filter(({ hazard, count }) => hazard === this.hazard && count > 0)
      .map((clue) => this.remainderOf(clue))
      .filter(({ open }) => open.length > 0);
  }

  #compareWithOverlapping(one: Remainder): void {
    for (const shared of one.open) {
      for (const clue of cluesCounting(this.#view, shared, this.hazard)) {
        const other = this.remainderOf(clue);
        if (this.#compare(one, other) || this.#compare(other, one)) {
          this.#toCount.push(one.clue);
          return;
        }
      }
    }
  }

  /**
   * If `more` lacks n more hazards than `fewer`, and counts only n rooms that `fewer` does not, those all hold one.
   * The shared rooms then hold all that `fewer` lacks, so its other rooms are clear.
   */
  #compare(more: Tally, fewer: Tally): boolean {
    const holding = more.open.filter((room) => !fewer.open.includes(room));
    if (more.missing - fewer.missing !== holding.length) return false;
    const clear = fewer.open.filter((room) => !more.open.includes(room));
    for (const room of holding) this.decide(room, true);
    for (const room of clear) this.decide(room, false);
    return holding.length + clear.length > 0;
  }
}
