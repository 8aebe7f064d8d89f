import { NOWHERE } from '../core/cave/grid.ts';
import { pick, type Random, randomBelow } from '../core/random.ts';
import type { FloorBrief } from './floor-brief.ts';
import { CARVED, FIRST_OF_CAST, type FloorDraft, LAIR, START } from './floor-draft.ts';
import type { RiddleSite } from './floor-riddles.ts';
import type { Findings, Remedy } from './floor-standard.ts';
import type { Troupe } from './floor-troupe.ts';
import { has, type LazySet, setsOf } from './room-sets.ts';

/** The share of the safe rooms that the search may silence, beyond what the brief asks. */
const SPARE_SILENCE = 0.15;
/** How often each kind of move is tried, where those before it were not. The rest move a pit. */
const CHANCE = {
  riddle: 0.6,
  remedy: 0.3,
  plug: 0.2,
  cast: 0.15,
  castOnceDeep: 0.33,
  start: 0.03,
  lair: 0.03,
  carving: 0.22,
  silence: 0.2,
  clue: 0.35,
};
/** The same for the moves of the cast. The rest move one member. */
const CAST = { sentry: 0.2, trade: 0.2 };
/** The same for the moves that make a floor solvable, and how often the pit that is moved is one that play charted. */
const LOOSEN = { clue: 0.5, plug: 0.8, charted: 0.6 };
/** How often a move is made near the snag, or else near a carved room, where most comparisons are. */
const AIM = { snag: 0.6, carving: 0.2 };

/** Makes one small random change to a draft. Each gives false if it found nothing to change. */
export class FloorShuffler {
  readonly leastSilent: number;
  readonly #mostSilent: number;
  readonly #draft: FloorDraft;
  readonly #troupe: Troupe;
  readonly #sites: readonly RiddleSite[];
  readonly #random: Random;
  #carvings: readonly number[];
  readonly #pits: LazySet = (word) => this.#draft.pits[word];
  readonly #charted: LazySet = (word) => this.#draft.pits[word] & ~this.#draft.rounds.openWord(word);
  readonly #empty: LazySet = (word) => this.#draft.emptyWord(word);
  readonly #ahead: LazySet = (word) => this.#draft.emptyWord(word) & ~this.#draft.rounds.reachedWord(word);
  readonly #free: LazySet = (word) => this.#draft.emptyWord(word) & ~this.#draft.silent[word];
  readonly #silent: LazySet = (word) => this.#draft.silent[word];
  readonly #speaking: LazySet = (word) => this.#draft.rooms[word] & ~this.#draft.pits[word] & ~this.#draft.silent[word];

  constructor(
    draft: FloorDraft,
    { size, silence }: FloorBrief,
    troupe: Troupe,
    sites: readonly RiddleSite[],
    random: Random,
  ) {
    this.#draft = draft;
    this.#troupe = troupe;
    this.#sites = sites;
    this.#random = random;
    this.leastSilent = Math.ceil(silence * draft.safeRooms);
    this.#mostSilent = this.leastSilent + Math.floor(SPARE_SILENCE * draft.safeRooms);
    this.#carvings = CARVED.slice(0, size >> 1);
  }

  /**
   * Works on a safe room that play does not reach. A pit put among the rooms already solved is likely to spoil them,
   * but one taken from among them leaves a room that gives a new clue.
   */
  loosen(snag: number, isNearlySolved: boolean): boolean {
    const draft = this.#draft;
    const random = this.#random;
    if (draft.hasChoiceOfClue && random() < LOOSEN.clue) return this.#revoice(snag);
    if (isNearlySolved && random() < LOOSEN.plug && draft.isEmpty(snag))
      return this.#movePit(draft.anyRoom(this.#charted), snag);
    const from = draft.anyRoom(random() < LOOSEN.charted ? this.#charted : this.#pits, snag);
    return this.#movePit(from, draft.anyRoom(this.#ahead));
  }

  /** Lets a small floor have as many carved rooms as a large one. */
  relax(): void {
    this.#carvings = CARVED;
  }

  move({ isDeep, lacksChain, snag, remedies }: Findings): boolean {
    const draft = this.#draft;
    const random = this.#random;
    const { all } = this.#troupe;
    if (lacksChain && snag === NOWHERE && this.#sites.length > 0 && random() < CHANCE.riddle) {
      if (this.#plant(pick(random, this.#sites))) return true;
      draft.takeBack();
      return false;
    }
    const remedy = remedies.length > 0 && random() < CHANCE.remedy ? pick(random, remedies) : null;
    if (remedy && remedy.piece !== NOWHERE) return this.#station(remedy.piece, this.#roomFor(remedy));
    if (snag !== NOWHERE && random() < CHANCE.plug && draft.isEmpty(snag)) {
      return this.#movePit(draft.anyRoom(this.#pits), snag);
    }
    let near = random() < AIM.snag ? snag : NOWHERE;
    if (remedy) near = this.#roomFor(remedy);
    if (near === NOWHERE && random() < AIM.carving) near = draft.pieces[pick(random, this.#carvings)];
    if (all.length > 0 && random() < (isDeep ? CHANCE.castOnceDeep : CHANCE.cast)) return this.#moveCast(near);
    if (random() < CHANCE.start) return this.#movePiece(START, near);
    if (draft.lair !== NOWHERE && random() < CHANCE.lair) return this.#movePiece(LAIR, near);
    if (random() < CHANCE.carving) return this.#recarve(pick(random, this.#carvings), near);
    if (random() < CHANCE.silence) return this.#moveSilence(near);
    if (draft.hasChoiceOfClue && random() < CHANCE.clue) return this.#revoice(near);
    const isShort = random() < 0.5;
    if (random() < 0.5) {
      const from = draft.anyRoom(this.#pits, near);
      return this.#movePit(from, draft.anyRoom(this.#empty, isShort ? from : NOWHERE));
    }
    const to = draft.anyRoom(this.#empty, near);
    return this.#movePit(draft.anyRoom(this.#pits, isShort ? to : NOWHERE), to);
  }

  #movePit(from: number, to: number): boolean {
    if (from === NOWHERE || to === NOWHERE) return false;
    this.#draft.movePit(from, to);
    return true;
  }

  #movePiece(piece: number, near: number): boolean {
    const to = this.#draft.anyRoom(this.#free, near);
    if (to !== NOWHERE) this.#draft.pieces[piece] = to;
    return to !== NOWHERE;
  }

  #moveCast(near: number): boolean {
    const random = this.#random;
    const { all, sentry } = this.#troupe;
    // A hard step is often needed for want of a silent room's clue, and that is the clue for a sentry to hide.
    if (random() < CAST.sentry) return this.#station(sentry, this.#draft.anyRoom(this.#silent));
    const piece = pick(random, all);
    if (random() >= CAST.trade) return this.#movePiece(piece, near);
    // A member shows its room to be safe, so most moves change the play. Two that trade places mostly do not.
    const { pieces } = this.#draft;
    const other = pick(random, all);
    [pieces[piece], pieces[other]] = [pieces[other], pieces[piece]];
    return other !== piece;
  }

  #roomFor({ rooms, near }: Remedy): number {
    return this.#draft.anyRoom((word) => rooms[word], near);
  }

  /** A member of the cast trades places with the pit, member or silence in a room, which changes the play least. */
  #station(piece: number, to: number): boolean {
    const draft = this.#draft;
    const { pieces } = draft;
    const [from, other] = [pieces[piece], pieces.indexOf(to)];
    if (to === NOWHERE || to === from || (other >= 0 && other < FIRST_OF_CAST)) return false;
    if (other >= 0) pieces[other] = from;
    else if (has(draft.pits, to)) draft.movePit(to, from);
    else if (draft.isSilent(to)) {
      draft.voice(to);
      if (draft.silentRooms < this.leastSilent || this.#random() < 0.5) draft.silence(from);
    }
    pieces[piece] = to;
    return true;
  }

  /** Sets out a whole riddle, and moves what is in its way to other rooms. False if those run out part way. */
  #plant({ entered, carved, sentry, pairs, clear }: RiddleSite): boolean {
    const draft = this.#draft;
    const random = this.#random;
    const { pieces, pits } = draft;
    const speakers = [entered, ...carved, sentry];
    const rooms = speakers.concat(...pairs, clear);
    const site = setsOf([rooms]);
    const elsewhere = (wanted: LazySet): number => draft.anyRoom((word) => wanted(word) & ~site[word]);

    const first = randomBelow(random, this.#carvings.length);
    const carvings = carved.map((_, index) => this.#carvings[(first + index) % this.#carvings.length]);
    for (const piece of [...carvings, this.#troupe.sentry]) pieces[piece] = NOWHERE;
    for (const room of rooms) {
      const piece = pieces.indexOf(room);
      if (piece < 0 || room === entered) continue;
      pieces[piece] = elsewhere(this.#free);
      if (pieces[piece] === NOWHERE) return false;
    }

    const pitted = pairs.map((pair) => pair.find((room) => has(pits, room)) ?? pick(random, pair));
    const spare = rooms.filter((room) => has(pits, room) && !pitted.includes(room));
    const wanting = pitted.filter((room) => !has(pits, room));
    while (spare.length + wanting.length > 0)
      if (!this.#movePit(spare.pop() ?? elsewhere(this.#pits), wanting.pop() ?? elsewhere(this.#empty))) return false;

    for (const [index, piece] of carvings.entries()) pieces[piece] = carved[index];
    pieces[this.#troupe.sentry] = sentry;
    for (const room of speakers) draft.voice(room);
    return draft.silentRooms >= this.leastSilent;
  }

  #recarve(piece: number, near: number): boolean {
    const draft = this.#draft;
    if (draft.pieces[piece] !== NOWHERE && this.#random() < 0.2) draft.pieces[piece] = NOWHERE;
    else if (!this.#movePiece(piece, near)) return false;
    else if (draft.hasChoiceOfClue) draft.voice(draft.pieces[piece]);
    return true;
  }

  /** Silences a room, gives one its voice back, or both. */
  #moveSilence(near: number): boolean {
    const draft = this.#draft;
    const silent = draft.silentRooms;
    const wanted = Math.max(this.leastSilent, Math.min(this.#mostSilent, silent + randomBelow(this.#random, 3) - 1));
    const hushed = wanted < silent ? null : draft.anyRoom(this.#free, near);
    const voiced = wanted > silent ? null : draft.anyRoom(this.#silent);
    if (hushed === NOWHERE || voiced === NOWHERE) return false;
    if (hushed !== null) draft.silence(hushed);
    if (voiced !== null) draft.voice(voiced);
    return true;
  }

  #revoice(near: number): boolean {
    const draft = this.#draft;
    const room = draft.anyRoom(this.#speaking, near);
    if (room === NOWHERE) return false;
    const before = draft.scopeOf(room);
    draft.voice(room);
    return draft.scopeOf(room) !== before;
  }
}
