import { ANY_HAZARD, BATS, type Hazard, PIT, WUMPUS } from '../rules/scenario.ts';
import type { Count } from '../view/clues.ts';

export const COUNTED = 1;
export const COMPARED = 2;
export type StallGrade = typeof COUNTED | typeof COMPARED;

/** Clues before their hazards are placed: one for each flag of `hazards`, all counting the same rooms. */
export interface BlankClues extends Pick<Count, 'rooms'> {
  readonly hazards: number;
}

/** A map without its hazards. The lists are by cell. */
export interface Board {
  readonly rooms: readonly number[];
  readonly neighbours: readonly (readonly number[])[];
  readonly clues: readonly (readonly BlankClues[])[];
}

/** What a player is taken to know and do, besides reading the clues. */
export interface Assumptions {
  /** How many pits and bats there are is a clue like any other. */
  readonly totals: boolean;
  /** The Wumpus never lives in a pit. */
  readonly wumpusApart: boolean;
  /** Once located, the Wumpus is shot and its room entered. */
  readonly shootsWumpus: boolean;
  readonly knownSafe: readonly number[];
  /** A room that can be entered but not crossed, or `NOWHERE`. */
  readonly barred: number;
}

/** What a clue has yet to tell: `missing` hazards lie among the first `size` of the `open` rooms. */
interface Remainder {
  readonly hazard: Hazard;
  readonly open: number[];
  size: number;
  missing: number;
  /** A bit for each open room, by its number modulo 32: a quick way to rule out that two sets of rooms meet. */
  digest: number;
  /** "There is one Wumpus" makes a counted step of comparing with this. */
  readonly isOneWumpus: boolean;
}

const FAR = 0;
const BESIDE = 1;
const ENTERED = 2;

/**
 * Plays a board in rounds, each by the lowest grade of step that proves some room safe to enter. It is the inner loop
 * of the search for deep caves, so it keeps no reasons and no history, and one of them serves for many placings.
 */
export class Rounds {
  /** The rooms entered, in order. */
  readonly entered: number[] = [];
  readonly #board: Board;
  readonly #places: Uint8Array;
  /** For each cell, the flags of the hazards known to be there or not. Steps are sound, so `#hazards` says which. */
  readonly #settled: Uint8Array;
  /** For each cell, the number of the last comparison whose first clue counts it. */
  readonly #countedIn: Int32Array;
  #comparisons = 0;
  /** The digest of the rooms that have changed since the remainders were last counted. */
  #changed = 0;
  #remainders: Remainder[] = [];
  #hazards: Uint8Array = new Uint8Array();
  #assumptions!: Assumptions;
  #deadly = ANY_HAZARD;
  #hasSmelled = false;
  /** How many of `entered` have had their clues read. */
  #read = 0;

  constructor(board: Board) {
    const size = board.neighbours.length;
    this.#board = board;
    this.#places = new Uint8Array(size);
    this.#settled = new Uint8Array(size);
    this.#countedIn = new Int32Array(size);
  }

  /** Starts afresh, and plays up to the first stall. */
  begin(hazards: Uint8Array, start: number, assumptions: Assumptions): void {
    this.#hazards = hazards;
    this.#assumptions = assumptions;
    this.#deadly = assumptions.shootsWumpus ? ANY_HAZARD & ~WUMPUS : ANY_HAZARD;
    this.#hasSmelled = false;
    this.#remainders = [];
    this.#read = this.entered.length = 0;
    this.#places.fill(FAR);
    this.#settled.fill(0);
    if (assumptions.totals) this.#readClues({ hazards: PIT | BATS, rooms: this.#board.rooms });
    for (const room of assumptions.knownSafe) this.#settle(room, ANY_HAZARD);
    this.#places[start] = BESIDE;
    this.#settle(start, ANY_HAZARD);
    this.#playPlainly();
  }

  /** Thinks past a stall and plays up to the next. Gives its grade, or null if no step up to `highest` opens a room. */
  passStall(highest: StallGrade): StallGrade | null {
    let grade: StallGrade = COUNTED;
    this.#reason(COUNTED);
    if (this.#read === this.entered.length && highest === COMPARED) {
      grade = COMPARED;
      this.#reason(COMPARED);
    }
    if (this.#read === this.entered.length) return null;
    this.#playPlainly();
    return grade;
  }

  isEntered(room: number): boolean {
    return this.#places[room] === ENTERED;
  }

  /** A passage joins it to a room that can be crossed. */
  isInReach(room: number): boolean {
    return this.#places[room] !== FAR;
  }

  isSettled(room: number, hazard: Hazard): boolean {
    return (this.#settled[room] & hazard) !== 0;
  }

  #playPlainly(): void {
    const { clues, neighbours } = this.#board;
    while (this.#read < this.entered.length) {
      const room = this.entered[this.#read++];
      this.#changed |= 1 << room;
      for (let index = 0; index < clues[room].length; index++) this.#readClues(clues[room][index]);
      if (room === this.#assumptions.barred) continue;
      for (let index = 0; index < neighbours[room].length; index++) {
        const next = neighbours[room][index];
        if (this.#places[next] !== FAR) continue;
        this.#places[next] = BESIDE;
        this.#enterIfSafe(next);
      }
    }
  }

  #readClues({ hazards: counted, rooms }: BlankClues): void {
    const hazards = this.#hazards;
    const settled = this.#settled;
    let found = 0;
    let unsettled = 0;
    for (let index = 0; index < rooms.length; index++) {
      found |= hazards[rooms[index]];
      unsettled |= ~settled[rooms[index]];
    }
    const zeros = counted & unsettled & ~found;
    for (let index = 0; zeros && index < rooms.length; index++) {
      if ((settled[rooms[index]] & zeros) === zeros) continue;
      settled[rooms[index]] |= zeros;
      this.#changed |= 1 << rooms[index];
      this.#enterIfSafe(rooms[index]);
    }
    for (let warnings = counted & unsettled & found; warnings; warnings &= warnings - 1) {
      const hazard = (warnings & -warnings) as Hazard;
      this.#remainders.push({
        hazard,
        open: rooms.slice(),
        size: rooms.length,
        missing: 0,
        digest: -1,
        isOneWumpus: false,
      });
    }
    // The Wumpus's total is long, and says nothing until there is a stench to set against it.
    if (counted & found & WUMPUS && !this.#hasSmelled) {
      const open = this.#board.rooms.slice();
      this.#remainders.push({ hazard: WUMPUS, open, size: open.length, missing: 1, digest: -1, isOneWumpus: true });
      this.#hasSmelled = true;
    }
  }

  #settle(room: number, flags: number): void {
    const isApart = this.#assumptions.wumpusApart && this.#hazards[room] & flags & (PIT | WUMPUS);
    this.#settled[room] |= isApart ? flags | PIT | WUMPUS : flags;
    this.#changed |= 1 << room;
    this.#enterIfSafe(room);
  }

  #enterIfSafe(room: number): void {
    if (this.#settled[room] !== ANY_HAZARD || this.#places[room] !== BESIDE || this.#hazards[room] & this.#deadly)
      return;
    this.#places[room] = ENTERED;
    this.entered.push(room);
  }

  /** Repeats the steps up to this grade until they give nothing more. */
  #reason(grade: StallGrade): void {
    while (this.#countAll() || this.#compareAll(grade));
  }

  /** Brings every remainder up to date, and drops those that have told all. True if any settled a room. */
  #countAll(): boolean {
    const remainders = this.#remainders;
    const settled = this.#settled;
    const hazards = this.#hazards;
    const changed = this.#changed;
    this.#changed = 0;
    let kept = 0;
    let learned = false;
    for (let index = 0; index < remainders.length; index++) {
      const remainder = remainders[index];
      if (!(remainder.digest & changed)) {
        remainders[kept++] = remainder;
        continue;
      }
      const { hazard, open } = remainder;
      let digest = 0;
      let size = 0;
      let missing = 0;
      for (let place = 0; place < remainder.size; place++) {
        if (settled[open[place]] & hazard) continue;
        if (hazards[open[place]] & hazard) missing++;
        digest |= 1 << open[place];
        open[size++] = open[place];
      }
      remainder.digest = digest;
      remainder.size = size;
      remainder.missing = missing;
      if (missing > 0 && missing < size) remainders[kept++] = remainder;
      else if (size > 0) {
        for (let place = 0; place < size; place++) this.#settle(open[place], hazard);
        learned = true;
      }
    }
    while (remainders.length > kept) remainders.pop();
    return learned;
  }

  /** Stops at the first pair that settles a room, as counting may then do the rest. */
  #compareAll(grade: StallGrade): boolean {
    if (grade === COUNTED && !this.#hasSmelled) return false;
    for (const more of this.#remainders) {
      if (grade === COUNTED && more.hazard !== WUMPUS) continue;
      const mark = ++this.#comparisons;
      for (let place = 0; place < more.size; place++) this.#countedIn[more.open[place]] = mark;
      for (const fewer of this.#remainders) {
        const isAllowed = grade === COMPARED || fewer.isOneWumpus;
        const mayMeet = fewer.digest & more.digest && fewer.hazard === more.hazard && fewer !== more;
        if (isAllowed && mayMeet && this.#compare(more, fewer, mark)) return true;
      }
    }
    return false;
  }

  /**
   * If `more` lacks n more hazards than `fewer`, and counts only n rooms that `fewer` does not, those all hold one.
   * The shared rooms then hold all that `fewer` lacks, so its other rooms are clear.
   */
  #compare(more: Remainder, fewer: Remainder, mark: number): boolean {
    let shared = 0;
    for (let place = 0; place < fewer.size; place++) if (this.#countedIn[fewer.open[place]] === mark) shared++;
    const holding = more.size - shared;
    if (more.missing - fewer.missing !== holding || holding + fewer.size === shared) return false;
    const [ones, others] = [more.open.slice(0, more.size), fewer.open.slice(0, fewer.size)];
    for (const room of [...ones, ...others])
      if (ones.includes(room) !== others.includes(room)) this.#settle(room, more.hazard);
    return true;
  }
}
