import { NOWHERE } from '../core/cave/grid.ts';
import { COMPARED, COUNTED } from '../core/reason/rounds.ts';
import { GROUPS, groupsIn, maySettle, settledGroups } from './floor-trios.ts';
import { bitCount, type RoomSets, sizeOf, WORDS } from './room-sets.ts';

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
/**
 * Each clue with something left to tell: its open rooms, the highest grade tried on it since they changed, and how many
 * clues with just those rooms it stands for.
 */
const CLUES = 20;
const TRIED = WORDS;
const COPIES = WORDS + 1;
const STRIDE = WORDS + 2;
/** As `TRIED`: nothing has changed since every trio with this clue was tried, so the other clues can pass it over. */
const JUST_CHAINED = CHAINED + 1;
/** One for each cell, and room to spare for pools, hungers and the total. */
const MOST_CLUES = 112;

/**
 * Plays a floor in rounds, as `Rounds` plays a cave. A floor is small enough for any clue to fit three words, so a step
 * is a few operations on bits. Steps are sound, so it need only work out which rooms they settle: the pits say how.
 * The hottest loops are written out word by word, with the words in locals, which is much the faster.
 */
export class FloorRounds {
  /** For each room reached, how many were reached before it. */
  readonly turnOf = new Uint8Array(32 * WORDS);
  readonly #puzzle: Puzzle;
  readonly #pits: RoomSets;
  readonly #state = new Int32Array(CLUES + STRIDE * MOST_CLUES);
  readonly #saves: Int32Array[] = [];
  /** For a chained step, the clues that share a room with its first. */
  readonly #linked = new Int32Array(MOST_CLUES);
  /** For a chained step, by the flags of the clues that count a group of rooms. */
  readonly #sizes = new Int32Array(GROUPS);
  readonly #held = new Int32Array(GROUPS);

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#pits = puzzle.pits;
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
    const pits = this.#pits;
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
        if (shared > 1 && unshared) knots += state[one + COPIES] * state[other + COPIES];
      }
    }
    return knots;
  }

  openWord(word: number): number {
    return this.#state[OPEN + word];
  }

  besideWord(word: number): number {
    return this.#state[BESIDE + word];
  }

  reachedWord(word: number): number {
    return this.#state[REACHED + word];
  }

  isOpen(room: number): boolean {
    return this.#holds(OPEN, room);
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
    const pits = this.#pits;
    const low = sets[from];
    const middle = sets[from + 1];
    const high = sets[from + 2];
    if (!((low & pits[0]) | (middle & pits[1]) | (high & pits[2]))) {
      this.#settle(low, middle, high);
      return;
    }
    if (!((low & state[OPEN]) | (middle & state[OPEN + 1]) | (high & state[OPEN + 2]))) return;
    const clue = state[END];
    state[clue] = low;
    state[clue + 1] = middle;
    state[clue + 2] = high;
    state[clue + TRIED] = 0;
    state[clue + COPIES] = 1;
    state[END] = clue + STRIDE;
  }

  /** At a stall, lets the total join in higher steps. */
  showTotal(): void {
    this.show(this.#puzzle.rooms, 0);
    this.#count();
  }

  showCluesOf(room: number): void {
    const puzzle = this.#puzzle;
    this.show(puzzle.scopes, puzzle.scopeOf(room));
    const reek = puzzle.reekOf(room);
    if (reek !== NOWHERE) this.#smell(reek);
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
    const state = this.#state;
    const from = WORDS * room;
    state[BESIDE] |= neighbours[from];
    state[BESIDE + 1] |= neighbours[from + 1];
    state[BESIDE + 2] |= neighbours[from + 2];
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
    const { turnOf } = this;
    let turn = state[REACHED_COUNT];
    for (let word = 0, idle = 0; idle < WORDS; word = word === WORDS - 1 ? 0 : word + 1) {
      let ready = this.#ready(word);
      if (!ready) {
        idle++;
        continue;
      }
      idle = 0;
      state[REACHED + word] |= ready;
      const barred = state[BARRED + word];
      for (; ready; ready &= ready - 1) {
        const bit = ready & -ready;
        const room = 32 * word + 31 - Math.clz32(bit);
        turnOf[room] = turn++;
        if (!(barred & bit)) this.#enter(room);
      }
    }
    state[REACHED_COUNT] = turn;
  }

  /**
   * Gives the lowest grade up to `highest` whose steps, repeated, open a room, or 0. Nothing is entered yet. Steps below
   * `lowest` must have run out.
   */
  think(highest: number, lowest: number = COUNTED): number {
    if (lowest === COUNTED) this.#count();
    for (let grade = lowest; grade <= highest; grade++) {
      while (this.#hardStep(grade)) this.#count();
      if (this.#hasWayOn()) return grade;
    }
    return 0;
  }

  /** Goes as far as steps up to this grade allow. */
  playOut(highest: number): void {
    do this.playPlainly();
    while (this.think(highest));
  }

  /** Ends where `playOut` does, and sooner, as it enters each room as soon as it can. `turnOf` may differ. */
  rushOut(highest: number): void {
    do {
      this.playPlainly();
      this.#count();
    } while (this.#hasWayOn() || this.#hardStep(highest));
  }

  /** At a stall, whether the total settles a room by joining in a higher step. Play cannot go on from there. */
  isTotalTelling(): boolean {
    const state = this.#state;
    const pits = this.#pits;
    let low = state[OPEN];
    let middle = state[OPEN + 1];
    let high = state[OPEN + 2];
    for (let clue = CLUES; clue < state[END]; clue += STRIDE) {
      low &= ~state[clue];
      middle &= ~state[clue + 1];
      high &= ~state[clue + 2];
    }
    // A mix of rooms that no clue counts makes up for any change elsewhere.
    if (!areAlike(low, middle, high, pits[0], pits[1], pits[2])) return false;
    this.showTotal();
    return this.#hardStep(CHAINED);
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
    const shut = state[REACHED + word] | state[OPEN + word] | state[SUSPECT + word] | this.#pits[word];
    return state[BESIDE + word] & ~shut;
  }

  #hasWayOn(): boolean {
    return (this.#ready(0) | this.#ready(1) | this.#ready(2)) !== 0;
  }

  /** Takes one step above counting, if there is any up to this grade. The clues must have been counted. */
  #hardStep(highest: number): boolean {
    return (highest >= COMPARED && this.#compare()) || (highest >= CHAINED && this.#chain());
  }

  #enter(room: number): void {
    this.passThrough(room);
    this.showCluesOf(room);
  }

  #smell(reek: number): void {
    const { scopes, lair } = this.#puzzle;
    const state = this.#state;
    const warns = scopes[reek + (lair >> 5)] & (1 << lair);
    const set = warns ? SMELLED : SUSPECT;
    const flip = warns ? 0 : -1;
    state[set] &= scopes[reek] ^ flip;
    state[set + 1] &= scopes[reek + 1] ^ flip;
    state[set + 2] &= scopes[reek + 2] ^ flip;
  }

  #settle(low: number, middle: number, high: number): void {
    const state = this.#state;
    state[OPEN] &= ~low;
    state[OPEN + 1] &= ~middle;
    state[OPEN + 2] &= ~high;
  }

  /** Repeats counted steps, which leaves every clue up to date and drops those that have told all. */
  #count(): void {
    const state = this.#state;
    const lowPits = this.#pits[0];
    const middlePits = this.#pits[1];
    const highPits = this.#pits[2];
    for (let learned = true; learned; ) {
      // The total comes first, as the pits that it settles may be the Wumpus's last other suspects.
      if (areAlike(state[OPEN], state[OPEN + 1], state[OPEN + 2], lowPits, middlePits, highPits))
        this.#settle(-1, -1, -1);
      learned = this.isWumpusAlive && this.#huntWumpus();
      let lowOpen = state[OPEN];
      let middleOpen = state[OPEN + 1];
      let highOpen = state[OPEN + 2];
      for (let clue = state[END] - STRIDE; clue >= CLUES; clue -= STRIDE) {
        const lost = (state[clue] & ~lowOpen) | (state[clue + 1] & ~middleOpen) | (state[clue + 2] & ~highOpen);
        if (!lost && state[clue + TRIED]) continue;
        const low = state[clue] & lowOpen;
        const middle = state[clue + 1] & middleOpen;
        const high = state[clue + 2] & highOpen;
        if (areAlike(low, middle, high, lowPits, middlePits, highPits)) {
          learned ||= (low | middle | high) !== 0;
          lowOpen ^= low;
          middleOpen ^= middle;
          highOpen ^= high;
          this.#drop(clue);
          continue;
        }
        state[clue] = low;
        state[clue + 1] = middle;
        state[clue + 2] = high;
        state[clue + TRIED] = COUNTED;
      }
      this.#settle(~lowOpen, ~middleOpen, ~highOpen);
    }
  }

  /** The last clue takes its place. */
  #drop(clue: number): void {
    const state = this.#state;
    const last = state[END] - STRIDE;
    state[clue] = state[last];
    state[clue + 1] = state[last + 1];
    state[clue + 2] = state[last + 2];
    state[clue + TRIED] = state[last + TRIED];
    state[clue + COPIES] = state[last + COPIES];
    state[END] = last;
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
   * Stops at the first such pair, as counting may then do the rest. Clues that have come to count the same rooms are
   * merged, which spares every later step.
   */
  #compare(): boolean {
    const state = this.#state;
    const pits = this.#pits;
    for (let one = state[END] - STRIDE; one >= CLUES; one -= STRIDE) {
      if (state[one + TRIED] >= COMPARED) continue;
      state[one + TRIED] = COMPARED;
      const low = state[one];
      const middle = state[one + 1];
      const high = state[one + 2];
      for (let other = state[END] - STRIDE; other >= CLUES; other -= STRIDE) {
        if (!((low & state[other]) | (middle & state[other + 1]) | (high & state[other + 2])) || other === one)
          continue;
        const lowApart = low ^ state[other];
        const middleApart = middle ^ state[other + 1];
        const highApart = high ^ state[other + 2];
        if (!(lowApart | middleApart | highApart)) {
          state[other + COPIES] += state[one + COPIES];
          this.#drop(one);
          break;
        }
        // With the first clue's own rooms turned over, the unshared rooms are all pits or all clear.
        if (!areAlike(lowApart, middleApart, highApart, low ^ pits[0], middle ^ pits[1], high ^ pits[2])) continue;
        this.#settle(lowApart, middleApart, highApart);
        state[one + TRIED] = COUNTED;
        return true;
      }
    }
    return false;
  }

  /** Stops at the first trio that settles anything. Comparisons must have run out. */
  #chain(): boolean {
    const state = this.#state;
    const linked = this.#linked;
    const end = state[END];
    for (let clue = CLUES; clue < end; clue += STRIDE) state[clue + TRIED] = Math.min(state[clue + TRIED], CHAINED);
    for (let first = CLUES; first < end; first += STRIDE) {
      if (state[first + TRIED] >= CHAINED) continue;
      let links = 0;
      for (let second = CLUES; second < end; second += STRIDE) {
        if (second === first || state[second + TRIED] === JUST_CHAINED || !this.#overlap(first, second)) continue;
        for (let link = 0; link < links; link++) if (this.#chainThree(first, second, linked[link])) return true;
        linked[links++] = second;
        // A third clue that meets only the second leaves the first to bind that one alone.
        if (!this.#binds(first, second, second)) continue;
        for (let third = CLUES; third < end; third += STRIDE) {
          if (state[third + TRIED] === JUST_CHAINED || this.#overlap(first, third)) continue;
          if (this.#chainThree(third, second, first)) return true;
        }
      }
      state[first + TRIED] = JUST_CHAINED;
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
   * its own rooms can make up for any change. That is by one pit at most, or by two in a ring.
   */
  #binds(clue: number, one: number, other: number): boolean {
    const state = this.#state;
    const pits = this.#pits;
    const low = state[clue] & ~(state[one] | state[other]);
    const middle = state[clue + 1] & ~(state[one + 1] | state[other + 1]);
    const high = state[clue + 2] & ~(state[one + 2] | state[other + 2]);
    if (!areSeveral(state[clue] ^ low, state[clue + 1] ^ middle, state[clue + 2] ^ high)) return false;
    if (areAlike(low, middle, high, pits[0], pits[1], pits[2])) return true;
    return (
      this.#isRing(clue, one, other) &&
      (!areSeveral(low & pits[0], middle & pits[1], high & pits[2]) ||
        !areSeveral(low & ~pits[0], middle & ~pits[1], high & ~pits[2]))
    );
  }

  /** Each two of the clues share a room that the third lacks. */
  #isRing(first: number, second: number, third: number): boolean {
    const state = this.#state;
    let butFirst = 0;
    let butSecond = 0;
    let butThird = 0;
    for (let word = 0; word < WORDS; word++) {
      const one = state[first + word];
      const two = state[second + word];
      const three = state[third + word];
      butFirst |= ~one & two & three;
      butSecond |= one & ~two & three;
      butThird |= one & two & ~three;
    }
    return butFirst !== 0 && butSecond !== 0 && butThird !== 0;
  }

  #chainThree(first: number, second: number, third: number): boolean {
    return (
      this.#binds(first, second, third) &&
      this.#binds(second, first, third) &&
      this.#binds(third, first, second) &&
      this.#settleThree(first, second, third)
    );
  }

  #settleThree(first: number, second: number, third: number): boolean {
    const state = this.#state;
    const pits = this.#pits;
    let withPit = 0;
    let withClear = 0;
    for (let word = 0; word < WORDS; word++) {
      const one = state[first + word];
      const two = state[second + word];
      const three = state[third + word];
      if (!(one | two | three)) continue;
      withPit |= groupsIn(pits[word], one, two, three);
      withClear |= groupsIn(~pits[word], one, two, three);
    }
    if (!maySettle(withPit, withClear)) return false;
    const sizes = this.#sizes;
    const held = this.#held;
    for (let group = 1; group < GROUPS; group++) {
      sizes[group] = held[group] = 0;
      for (let word = 0; word < WORDS; word++) {
        const rooms = this.#groupWord(first, second, third, group, word);
        if (!rooms) continue;
        sizes[group] += bitCount(rooms);
        held[group] += bitCount(rooms & pits[word]);
      }
    }
    const settled = settledGroups(sizes, held);
    for (let group = 1; settled && group < GROUPS; group++) {
      for (let word = 0; (settled >> group) & 1 && word < WORDS; word++) {
        state[OPEN + word] &= ~this.#groupWord(first, second, third, group, word);
      }
    }
    return settled !== 0;
  }
}

/** A count settles its rooms if all of them are pits, or none. */
function areAlike(
  low: number,
  middle: number,
  high: number,
  lowPits: number,
  middlePits: number,
  highPits: number,
): boolean {
  return (
    !((low & lowPits) | (middle & middlePits) | (high & highPits)) ||
    !((low & ~lowPits) | (middle & ~middlePits) | (high & ~highPits))
  );
}

/** Whether a set holds two rooms or more. */
function areSeveral(low: number, middle: number, high: number): boolean {
  const any = low | middle | high;
  return ((any & (any - 1)) | (low & middle) | ((low | middle) & high)) !== 0;
}
