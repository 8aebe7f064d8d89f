import type { Proof } from '../advise/hint.ts';
import { DIRECTIONS, type Direction, NOWHERE } from '../cave/grid.ts';
import { adjacentRooms, destination } from '../cave/passages.ts';
import type { Journal } from '../journal.ts';
import { type BATS, PIT } from '../rules/scenario.ts';
import { draftOf, ENTERED, isVisited, type View, wingsOf } from '../view/view.ts';

/** A fact is one byte: the verdict, then the step, then the exit that leads to the clue. */
const CLEAR = 1;
const HOLDS = 2;
const STEPS = ['witnessed', 'counted', 'compared', 'one-wumpus'] as const;
type Step = (typeof STEPS)[number];

/** What is left of a clue: `missing` hazards lie among the `open` rooms. */
export interface Clue {
  readonly room: number;
  readonly open: readonly number[];
  readonly missing: number;
}

/** The deductions about one kind of counted hazard. More sightings never take a deduction away. */
export class Tally {
  readonly hazard: typeof PIT | typeof BATS;
  readonly #view: View;
  readonly #journal: Journal;
  readonly #facts: Uint8Array;
  /** The second clue of each compared room. */
  readonly #partners = new Map<number, number>();
  readonly #left: { unlocated: number };
  /** Clues to look at again. Both lists are empty between actions. */
  readonly #toCount: number[] = [];
  readonly #toCompare: number[] = [];

  constructor(view: View, journal: Journal, hazard: Tally['hazard']) {
    this.hazard = hazard;
    this.#view = view;
    this.#journal = journal;
    this.#facts = new Uint8Array(view.cells.length);
    this.#left = { unlocated: hazard === PIT ? view.totals.pits : view.totals.bats };
  }

  get unlocated(): number {
    return this.#left.unlocated;
  }

  holds(room: number): boolean {
    return (this.#facts[room] & HOLDS) !== 0;
  }

  /** The total step needs no record: it clears every room that has no verdict. */
  isClear(room: number): boolean {
    const fact = this.#facts[room];
    return fact === 0 ? this.#left.unlocated === 0 : (fact & CLEAR) !== 0;
  }

  observe(room: number): void {
    const known = this.#view.known[room];
    if (known & (ENTERED | this.hazard)) this.#decide(room, known & this.hazard ? HOLDS : CLEAR, 'witnessed');
    if (isVisited(this.#view, room)) this.#toCount.push(room);
  }

  clearLair(room: number): void {
    this.#decide(room, CLEAR, 'one-wumpus');
  }

  /** Counts before it compares, so that each room keeps its simplest reason. */
  settle(): void {
    for (;;) {
      const counting = this.#toCount.length > 0;
      const room = (counting ? this.#toCount : this.#toCompare).pop();
      if (room === undefined) return;
      const clue = this.clueIn(room);
      if (clue.open.length === 0) continue;
      if (counting) this.#count(clue);
      else this.#compareWithOverlapping(clue);
    }
  }

  clueIn(room: number): Clue {
    const packed = this.#view.clues[room];
    let missing = this.hazard === PIT ? draftOf(packed) : wingsOf(packed);
    const open: number[] = [];
    for (const next of adjacentRooms(this.#view, room)) {
      if (this.#facts[next] === 0) open.push(next);
      else if (this.holds(next)) missing--;
    }
    return { room, open, missing };
  }

  /** For a room with a verdict. */
  proofOf(room: number): Proof {
    const { hazard } = this;
    const fact = this.#facts[room];
    const step = STEPS[(fact >> 2) & 3];
    if (step === 'witnessed' || step === 'one-wumpus') return { hazard, step, clues: [], located: [] };
    const clue = destination(this.#view, room, (fact >> 4) as Direction);
    const partner = this.#partners.get(room);
    const located = adjacentRooms(this.#view, clue).filter((next) => this.holds(next));
    return { hazard, step, clues: partner === undefined ? [clue] : [clue, partner], located };
  }

  #count({ room, open, missing }: Clue): void {
    if (missing > 0 && missing < open.length) this.#toCompare.push(room);
    else for (const next of open) this.#decide(next, missing > 0 ? HOLDS : CLEAR, 'counted', room);
  }

  #compareWithOverlapping(clue: Clue): void {
    for (const shared of clue.open) {
      for (const room of adjacentRooms(this.#view, shared)) {
        if (room === clue.room) continue;
        const other = this.clueIn(room);
        if (this.#compare(clue, other) || this.#compare(other, clue)) {
          this.#toCount.push(clue.room);
          return;
        }
      }
    }
  }

  /** Where one clue exceeds the other by as many rooms as it has to itself, those hold the rest. */
  #compare(more: Clue, fewer: Clue): boolean {
    const holding = more.open.filter((room) => !fewer.open.includes(room));
    if (more.missing - fewer.missing !== holding.length) return false;
    const clear = fewer.open.filter((room) => !more.open.includes(room));
    for (const room of holding) this.#decide(room, HOLDS, 'compared', more.room, fewer.room);
    for (const room of clear) this.#decide(room, CLEAR, 'compared', fewer.room, more.room);
    return holding.length + clear.length > 0;
  }

  #decide(room: number, verdict: number, step: Step, clue?: number, partner?: number): void {
    if (this.#facts[room] !== 0) return;
    const view = this.#view;
    let exit = 0;
    for (const dir of DIRECTIONS) {
      const next = destination(view, room, dir);
      if (next === clue) exit = dir;
      if (next !== NOWHERE && isVisited(view, next) && (next !== clue || partner !== undefined))
        this.#toCount.push(next);
    }
    this.#journal.setByte(this.#facts, room, verdict | (STEPS.indexOf(step) << 2) | (exit << 4));
    if (partner !== undefined) this.#journal.add(this.#partners, room, partner);
    if (verdict === HOLDS) this.#journal.set(this.#left, 'unlocated', this.#left.unlocated - 1);
  }
}
