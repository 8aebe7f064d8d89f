import { NOWHERE } from '../core/cave/grid.ts';
import { arrange } from '../core/reason/chains.ts';
import { COMPARED, COUNTED } from '../core/reason/rounds.ts';
import { bitCount, meets, type RoomSets, sizeOf, WORDS } from './room-sets.ts';

export const CHAINED = 3;

/** A floor with its secrets, as sets. */
export interface Puzzle {
  readonly rooms: RoomSets;
  readonly pits: RoomSets;
  /** By cell. */
  readonly neighbours: RoomSets;
  /** The rooms that clues count. `scopeOf` and `reekOf` say where the set of a room's own clue starts. */
  readonly scopes: RoomSets;
  scopeOf(room: number): number;
  /** `NOWHERE` for a room that says nothing of the Wumpus. */
  reekOf(room: number): number;
  readonly lair: number;
}

// All that is known lies in one array, so that a single copy saves it. These are the places of its parts.
/** The rooms that may or may not hold a pit. */
const OPEN = 0;
/** The rooms that may hold the living Wumpus. */
const SUSPECT = 3;
/** The rooms that every reek so far counts. */
const SMELLED = 6;
const BESIDE = 9;
const REACHED = 12;
const BARRED = 15;
const REACHED_COUNT = 18;
const END = 19;
/** Each clue with something left to tell: its open rooms, then the highest grade tried on it since they changed. */
const CLUES = 20;
const TRIED = WORDS;
const STRIDE = WORDS + 1;
/** One for each cell, and room to spare for pools, hungers and the total. */
const MOST_CLUES = 112;

/**
 * Plays a floor in rounds, as `Rounds` plays a cave. A floor is small enough for any clue to fit three words, so a step
 * is a few operations on bits. Steps are sound, so it need only work out which rooms they settle: the pits say how.
 */
export class FloorRounds {
  /** For each room reached, how many were reached before it. */
  readonly turnOf = new Uint8Array(32 * WORDS);
  readonly #puzzle: Puzzle;
  readonly #state = new Int32Array(CLUES + STRIDE * MOST_CLUES);
  readonly #saves: Int32Array[] = [];
  /** For a chained step, by the flags of the clues that count a group of rooms. */
  readonly #sizes = new Int32Array(8);
  readonly #tallies = [{ missing: 0 }, { missing: 0 }, { missing: 0 }];

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  /** How many rooms have been reached, the barred ones included. */
  get reached(): number {
    return this.#state[REACHED_COUNT];
  }

  get unsettled(): number {
    return sizeOf(this.#state, OPEN);
  }

  get unsettledPits(): number {
    const state = this.#state;
    const { pits } = this.#puzzle;
    return bitCount(state[OPEN] & pits[0]) + bitCount(state[OPEN + 1] & pits[1]) + bitCount(state[OPEN + 2] & pits[2]);
  }

  get isWumpusAlive(): boolean {
    const state = this.#state;
    return (state[SUSPECT] | state[SUSPECT + 1] | state[SUSPECT + 2]) !== 0;
  }

  /** How many rooms are proven safe and can be entered. */
  get opened(): number {
    return bitCount(this.#ready(0)) + bitCount(this.#ready(1)) + bitCount(this.#ready(2));
  }

  /** One of those, if there is any. */
  get anOpenedRoom(): number {
    for (let word = 0; word < WORDS; word++)
      if (this.#ready(word)) return 32 * word + 31 - Math.clz32(this.#ready(word));
    return NOWHERE;
  }

  /** How many pairs of clues share two open rooms or more, as the two of a comparison must. */
  get knots(): number {
    const state = this.#state;
    let knots = 0;
    for (let one = CLUES; one < state[END]; one += STRIDE) {
      for (let other = CLUES; other < one; other += STRIDE) {
        if (!this.#overlap(one, other)) continue;
        let shared = 0;
        let unshared = 0;
        for (let word = 0; word < WORDS; word++) {
          shared += bitCount(state[one + word] & state[other + word]);
          unshared |= state[one + word] ^ state[other + word];
        }
        if (shared > 1 && unshared) knots++;
      }
    }
    return knots;
  }

  isReached(room: number): boolean {
    return this.#holds(REACHED, room);
  }

  /** A safe room that has not been reached, at the frontier if any is; `from` varies the choice. */
  snag(from: number): number {
    const state = this.#state;
    const { rooms, pits } = this.#puzzle;
    for (let tries = 0; tries < 2 * WORDS; tries++) {
      const word = ((from >> 5) + tries) % WORDS;
      const left = (tries < WORDS ? state[BESIDE + word] : rooms[word]) & ~state[REACHED + word] & ~pits[word];
      if (left) return 32 * word + 31 - Math.clz32(left & (-1 >>> (31 - (from & 31))) || left);
    }
    return NOWHERE;
  }

  /** Forgets everything. The total is always counted, and with `comparesTotal` it joins in higher steps too. */
  reset(comparesTotal: boolean): void {
    const state = this.#state;
    const { rooms, lair } = this.#puzzle;
    for (let word = 0; word < WORDS; word++) {
      state[OPEN + word] = state[SMELLED + word] = rooms[word];
      state[SUSPECT + word] = lair === NOWHERE ? 0 : rooms[word];
      state[BESIDE + word] = state[REACHED + word] = state[BARRED + word] = 0;
    }
    state[REACHED_COUNT] = 0;
    state[END] = CLUES;
    if (comparesTotal) this.show(rooms, 0);
  }

  showSafe(room: number): void {
    this.#state[OPEN + (room >> 5)] &= ~(1 << room);
    this.#state[SUSPECT + (room >> 5)] &= ~(1 << room);
  }

  /** Shows the count of pits in the set that starts at `from`. */
  show(sets: RoomSets, from: number): void {
    const state = this.#state;
    if (!meets(sets, from, this.#puzzle.pits)) this.#settle(sets[from], sets[from + 1], sets[from + 2]);
    else if (meets(sets, from, state)) {
      const clue = state[END];
      for (let word = 0; word < WORDS; word++) state[clue + word] = sets[from + word];
      state[clue + TRIED] = 0;
      state[END] += STRIDE;
    }
  }

  showCluesOf(room: number): void {
    const puzzle = this.#puzzle;
    this.show(puzzle.scopes, puzzle.scopeOf(room));
    const reek = puzzle.reekOf(room);
    if (reek === NOWHERE) return;
    const { scopes, lair } = puzzle;
    const warns = scopes[reek + (lair >> 5)] & (1 << lair);
    for (let word = 0; word < WORDS; word++) {
      if (warns) this.#state[SMELLED + word] &= scopes[reek + word];
      else this.#state[SUSPECT + word] &= ~scopes[reek + word];
    }
  }

  /** The room can be reached, but gives no clue and no way on until `cross` is called. */
  bar(room: number): void {
    this.#state[BARRED + (room >> 5)] |= 1 << room;
  }

  /** Lifts the bar from a room, whether or not it has been reached. */
  cross(room: number): void {
    this.#state[BARRED + (room >> 5)] &= ~(1 << room);
    if (this.isReached(room)) this.#enter(room);
  }

  /** Gives the ways on from a barred room, but not its clue. */
  passThrough(room: number): void {
    const { neighbours } = this.#puzzle;
    for (let word = 0; word < WORDS; word++) this.#state[BESIDE + word] |= neighbours[WORDS * room + word];
  }

  /** Plays up to the first stall. */
  begin(start: number): void {
    this.showSafe(start);
    this.#state[BESIDE + (start >> 5)] |= 1 << start;
    this.playPlainly();
  }

  /** Enters every room known to be safe, and those that their zeros clear. */
  playPlainly(): void {
    const state = this.#state;
    for (let word = 0, idle = 0; idle < WORDS; word = (word + 1) % WORDS) {
      let ready = this.#ready(word);
      idle = ready ? 0 : idle + 1;
      state[REACHED + word] |= ready;
      for (; ready; ready &= ready - 1) {
        const room = 32 * word + 31 - Math.clz32(ready & -ready);
        this.turnOf[room] = state[REACHED_COUNT]++;
        if (!this.#holds(BARRED, room)) this.#enter(room);
      }
    }
  }

  /** Gives the lowest grade up to `highest` whose steps, repeated, open a room, or 0. Nothing is entered yet. */
  think(highest: number, lowest: number = COUNTED): number {
    for (let grade = lowest; grade <= highest; grade++) {
      do this.#count();
      while ((grade >= COMPARED && this.#compare()) || (grade >= CHAINED && this.#chain()));
      if (this.#ready(0) | this.#ready(1) | this.#ready(2)) return grade;
    }
    return 0;
  }

  /** Goes as far as steps up to this grade allow. */
  playOut(highest: number): void {
    do this.playPlainly();
    while (this.think(highest));
  }

  save(slot: number): void {
    this.#saves[slot] ??= new Int32Array(this.#state.length);
    this.#saves[slot].set(this.#state);
  }

  restore(slot: number): void {
    this.#state.set(this.#saves[slot]);
  }

  #holds(set: number, room: number): boolean {
    return (this.#state[set + (room >> 5)] & (1 << room)) !== 0;
  }

  #ready(word: number): number {
    const state = this.#state;
    const shut = state[REACHED + word] | state[OPEN + word] | state[SUSPECT + word] | this.#puzzle.pits[word];
    return state[BESIDE + word] & ~shut;
  }

  #enter(room: number): void {
    this.passThrough(room);
    this.showCluesOf(room);
  }

  #settle(low: number, middle: number, high: number): void {
    const state = this.#state;
    state[OPEN] &= ~low;
    state[OPEN + 1] &= ~middle;
    state[OPEN + 2] &= ~high;
  }

  /** A count settles its rooms if all of them are pits, or none. */
  #areAlike(low: number, middle: number, high: number): boolean {
    const { pits } = this.#puzzle;
    return (
      !((low & pits[0]) | (middle & pits[1]) | (high & pits[2])) ||
      !((low & ~pits[0]) | (middle & ~pits[1]) | (high & ~pits[2]))
    );
  }

  /** Repeats counted steps, which leaves every clue up to date and drops those that have told all. */
  #count(): void {
    const state = this.#state;
    for (let learned = true; learned; ) {
      // The total comes first, as the pits that it settles may be the Wumpus's last other suspects.
      if (this.#areAlike(state[OPEN], state[OPEN + 1], state[OPEN + 2])) this.#settle(-1, -1, -1);
      learned = this.isWumpusAlive && this.#huntWumpus();
      for (let clue = state[END] - STRIDE; clue >= CLUES; clue -= STRIDE) {
        const low = state[clue] & state[OPEN];
        const middle = state[clue + 1] & state[OPEN + 1];
        const high = state[clue + 2] & state[OPEN + 2];
        const isSame = low === state[clue] && middle === state[clue + 1] && high === state[clue + 2];
        if (isSame && state[clue + TRIED]) continue;
        if (this.#areAlike(low, middle, high)) {
          learned ||= (low | middle | high) !== 0;
          this.#settle(low, middle, high);
          state[END] -= STRIDE;
          for (let part = 0; part < STRIDE; part++) state[clue + part] = state[state[END] + part];
        } else {
          state[clue] = low;
          state[clue + 1] = middle;
          state[clue + 2] = high;
          state[clue + TRIED] = COUNTED;
        }
      }
    }
  }

  /** There is one Wumpus, and it lives in no pit. True if that locates it, when it is shot and its room is safe. */
  #huntWumpus(): boolean {
    const state = this.#state;
    const { pits, lair } = this.#puzzle;
    let suspects = 0;
    for (let word = 0; word < WORDS; word++) {
      state[SUSPECT + word] &= state[SMELLED + word] & (state[OPEN + word] | ~pits[word]);
      suspects += bitCount(state[SUSPECT + word]);
    }
    if (suspects === 1) this.showSafe(lair);
    return suspects === 1;
  }

  #overlap(one: number, other: number): boolean {
    const state = this.#state;
    return (
      ((state[one] & state[other]) | (state[one + 1] & state[other + 1]) | (state[one + 2] & state[other + 2])) !== 0
    );
  }

  /**
   * Two clues settle the rooms that they do not share if those of one are all pits and those of the other all clear.
   * Stops at the first such pair, as counting may then do the rest.
   */
  #compare(): boolean {
    const state = this.#state;
    const { pits } = this.#puzzle;
    for (let one = CLUES; one < state[END]; one += STRIDE) {
      if (state[one + TRIED] >= COMPARED) continue;
      for (let other = CLUES; other < state[END]; other += STRIDE) {
        if (!this.#overlap(one, other)) continue;
        let forOne = 0;
        let forOther = 0;
        for (let word = 0; word < WORDS; word++) {
          const unshared = state[one + word] ^ state[other + word];
          forOne |= unshared & (state[one + word] ^ pits[word]);
          forOther |= unshared & (state[other + word] ^ pits[word]);
        }
        // Where both are zero, the clues count the same rooms.
        if ((forOne === 0) === (forOther === 0)) continue;
        for (let word = 0; word < WORDS; word++) state[OPEN + word] &= ~(state[one + word] ^ state[other + word]);
        return true;
      }
      state[one + TRIED] = COMPARED;
    }
    return false;
  }

  #chain(): boolean {
    const state = this.#state;
    for (let first = CLUES; first < state[END]; first += STRIDE) {
      if (state[first + TRIED] >= CHAINED) continue;
      for (let second = CLUES; second < state[END]; second += STRIDE) {
        if (second === first || !this.#overlap(first, second)) continue;
        for (let third = CLUES; third < state[END]; third += STRIDE) {
          const isNewTrio = this.#overlap(first, third)
            ? third > second && third !== first
            : this.#overlap(second, third);
          if (isNewTrio && this.#chainThree(first, second, third)) return true;
        }
      }
      state[first + TRIED] = CHAINED;
    }
    return false;
  }

  /** One word of the rooms that are counted by just those of three clues whose flags are in `group`. */
  #groupWord(first: number, second: number, third: number, group: number, word: number): number {
    const state = this.#state;
    return (
      (state[first + word] ^ ((group & 1) - 1)) &
      (state[second + word] ^ (((group >> 1) & 1) - 1)) &
      (state[third + word] ^ ((group >> 2) - 1))
    );
  }

  /**
   * A clue adds nothing to two others if it shares only one room with them, which it allows to be a pit or not; nor if
   * its other rooms can make up for any change, which is never by more than two pits.
   */
  #binds(clue: number, one: number, other: number): boolean {
    const state = this.#state;
    const { pits } = this.#puzzle;
    let shared = 0;
    let held = 0;
    let clear = 0;
    for (let word = 0; word < WORDS; word++) {
      const theirs = state[one + word] | state[other + word];
      shared += upToTwo(state[clue + word] & theirs);
      held += upToTwo(state[clue + word] & ~theirs & pits[word]);
      clear += upToTwo(state[clue + word] & ~theirs & ~pits[word]);
    }
    return shared > 1 && (held < 2 || clear < 2);
  }

  #chainThree(first: number, second: number, third: number): boolean {
    if (!this.#binds(third, first, second) || !this.#binds(second, first, third) || !this.#binds(first, second, third))
      return false;
    const { pits } = this.#puzzle;
    const sizes = this.#sizes;
    const tallies = this.#tallies;
    for (const tally of tallies) tally.missing = 0;
    let filled = 0;
    for (let group = 1; group < 8; group++) {
      let held = 0;
      sizes[group] = 0;
      for (let word = 0; word < WORDS; word++) {
        const rooms = this.#groupWord(first, second, third, group, word);
        sizes[group] += bitCount(rooms);
        held += bitCount(rooms & pits[word]);
      }
      if (sizes[group] > 0) filled |= 1 << group;
      for (let link = 0; link < tallies.length; link++) if ((group >> link) & 1) tallies[link].missing += held;
    }
    const { mayHold, mayLack } = arrange(sizes, tallies);
    const settled = filled & ~(mayHold & mayLack);
    for (let group = 1; settled && group < 8; group++) {
      for (let word = 0; (settled >> group) & 1 && word < WORDS; word++) {
        this.#state[OPEN + word] &= ~this.#groupWord(first, second, third, group, word);
      }
    }
    return settled !== 0;
  }
}

function upToTwo(word: number): number {
  return word & (word - 1) ? 2 : Number(word !== 0);
}
