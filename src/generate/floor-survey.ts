import { NOWHERE } from '../core/cave/grid.ts';
import { COMPARED, COUNTED } from '../core/reason/rounds.ts';
import type { FloorBrief } from './floor-brief.ts';
import { type FloorDraft, START } from './floor-draft.ts';
import { CHAINED } from './floor-rounds.ts';
import type { Troupe } from './floor-troupe.ts';
import { WORDS } from './room-sets.ts';

/** What a player is taken to do where the rules leave a choice. */
export interface Reading {
  readonly comparesTotal: boolean;
  /** A bystander is walked through, though its clue stays unread. */
  readonly passesBystanders: boolean;
  readonly beatsSentry?: true;
  /** The play stops at a hard first stall, at a chained one too many, or once `chainToKeep` is lost. */
  readonly givesUp?: true;
}

/** A chained step with this many easier ways round it is no near miss. */
export const FAR_MISS = 7;
export const MOST_KNOTS = 3;
/** The slot of `rounds` for a passing look. Each later one keeps the stall of its number. */
const ASIDE = 0;

/** Plays a draft in rounds, with each monster beaten once reached, and holds what the last play found. */
export class FloorSurvey {
  stalls = 0;
  /** For each stall, its grade and how many rooms had been reached. One more entry ends the last. */
  readonly grades: Uint8Array;
  readonly reached: Uint8Array;
  /** By grade, the stalls that the brief asks for and that were not met with. */
  readonly missing = new Int8Array(CHAINED + 1);
  readonly ofGrade = new Uint8Array(CHAINED + 1);
  /** One of the rooms that the last `easyWays` counted, or `NOWHERE` if it found no near miss. */
  easyRoom = NOWHERE;
  pitsAfterStairs = 0;
  /** The first chained stall that the sentry's clue would spare, or `NOWHERE`. */
  riddle = NOWHERE;
  /** A room that the first chained stall opened, and the rooms that were beside those entered but gave no clue then. */
  chainRoom = NOWHERE;
  readonly muteAtChain = new Int32Array(WORDS);
  /** A room that no easier step may settle before the first chained stall, or `NOWHERE`. */
  chainToKeep = NOWHERE;
  stallsWithWumpus = 0;
  readonly #draft: FloorDraft;
  readonly #brief: FloorBrief;
  readonly #troupe: Troupe;
  /** For each stall that was kept, how many rooms it opened. */
  readonly #opened: Uint8Array;
  /** The sets of rooms that `reached` counts. */
  readonly #reachedRooms: Int32Array;

  constructor(draft: FloorDraft, brief: FloorBrief, troupe: Troupe) {
    this.#draft = draft;
    this.#brief = brief;
    this.#troupe = troupe;
    this.grades = new Uint8Array(draft.safeRooms + 1);
    this.reached = new Uint8Array(draft.safeRooms + 1);
    this.#opened = new Uint8Array(draft.safeRooms + 1);
    this.#reachedRooms = new Int32Array(WORDS * (draft.safeRooms + 1));
  }

  /** Shows all that is shown from the start, and bars the bystanders. */
  lay(comparesTotal: boolean): void {
    const draft = this.#draft;
    const { rounds, pieces } = draft;
    const { all, hungry, bystanders } = this.#troupe;
    draft.lay(comparesTotal);
    for (const piece of all) rounds.showSafe(pieces[piece]);
    for (const piece of hungry) rounds.show(draft.scopes, draft.hungerOf(pieces[piece]));
    for (const piece of bystanders) rounds.bar(pieces[piece]);
  }

  /** With `keepsStalls`, `easyWays` and `knots` can then look back at each stall but the first. */
  play({ comparesTotal, passesBystanders, beatsSentry, givesUp }: Reading, keepsStalls = false): void {
    const { rounds, pieces } = this.#draft;
    const { stairs, sentry } = this.#troupe;
    this.#forget();
    this.lay(comparesTotal);
    if (beatsSentry) rounds.cross(pieces[sentry]);
    rounds.begin(pieces[START]);
    for (;;) {
      if (passesBystanders) this.#passBystanders();
      this.reached[this.stalls] = rounds.reached;
      for (let word = 0; word < WORDS; word++)
        this.#reachedRooms[WORDS * this.stalls + word] = rounds.reachedWord(word);
      if (stairs !== NOWHERE && this.pitsAfterStairs === NOWHERE && rounds.isReached(pieces[stairs])) {
        this.pitsAfterStairs = rounds.unsettledPits;
      }
      if (rounds.isWumpusAlive) this.stallsWithWumpus++;
      if (givesUp && this.#hasLostChain()) return;
      const grade = rounds.think(COUNTED) || this.#thinkHard(givesUp);
      if (!grade) return;
      if (keepsStalls && this.stalls > 0) {
        this.#opened[this.stalls] = rounds.opened;
        rounds.save(this.stalls);
      }
      this.grades[this.stalls++] = grade;
      this.ofGrade[grade]++;
      if (this.missing[grade] > 0) this.missing[grade]--;
      rounds.playPlainly();
    }
  }

  stallsBefore(piece: number): number {
    const { rounds, pieces } = this.#draft;
    if (!rounds.isReached(pieces[piece])) return this.stalls;
    let stalls = 0;
    while (this.reached[stalls] <= rounds.turnOf[pieces[piece]]) stalls++;
    return stalls;
  }

  /** The words of the set of rooms that have from `least` to `most` stalls before them. */
  roomsAfter(least: number, most: number): number[] {
    const sets = this.#reachedRooms;
    const words: number[] = [];
    for (let word = 0; word < WORDS; word++)
      words.push(sets[WORDS * most + word] & ~(least > 0 ? sets[WORDS * (least - 1) + word] : 0));
    return words;
  }

  /**
   * The fewest rooms that easier steps opened at a stall where a chained step would open one too, or `FAR_MISS` if
   * that is above `most`. A chain is dear to seek, so the narrowest stalls are tried first.
   */
  easyWays(most: number): number {
    const { rounds } = this.#draft;
    let fewest = Math.min(FAR_MISS, most + 1);
    this.easyRoom = NOWHERE;
    rounds.save(ASIDE);
    for (let ways = 1; ways < fewest; ways++) {
      for (let stall = 1; stall < this.stalls && ways < fewest; stall++) {
        if (this.#opened[stall] !== ways || this.grades[stall] === CHAINED) continue;
        rounds.restore(stall);
        // A chain that needs the total leads a cast's search astray. A trial's seed is bound to the search that allows it.
        if (!this.#brief.cast) rounds.showTotal();
        rounds.think(COMPARED, COMPARED);
        const { opened, anOpenedRoom } = rounds;
        if (opened >= fewest || !rounds.think(CHAINED, CHAINED) || rounds.opened === opened) continue;
        fewest = opened;
        this.easyRoom = anOpenedRoom;
      }
    }
    rounds.restore(ASIDE);
    return this.easyRoom === NOWHERE ? FAR_MISS : fewest;
  }

  /** The most at any counted stall, though it looks no further once it has `MOST_KNOTS`. Chains are made of them. */
  knots(): number {
    const { rounds } = this.#draft;
    let knots = 0;
    rounds.save(ASIDE);
    for (let stall = 1; stall < this.stalls && knots < MOST_KNOTS; stall++) {
      if (this.grades[stall] !== COUNTED) continue;
      rounds.restore(stall);
      knots = Math.max(knots, rounds.knots);
    }
    rounds.restore(ASIDE);
    return knots;
  }

  #forget(): void {
    for (let grade = COUNTED; grade <= CHAINED; grade++) this.ofGrade[grade] = 0;
    this.missing[COMPARED] = this.#brief.compared;
    this.missing[CHAINED] = this.#brief.chained;
    this.stalls = this.stallsWithWumpus = 0;
    this.pitsAfterStairs = NOWHERE;
    this.riddle = NOWHERE;
  }

  #hasLostChain(): boolean {
    return this.chainToKeep !== NOWHERE && this.ofGrade[CHAINED] === 0 && !this.#draft.rounds.isOpen(this.chainToKeep);
  }

  #thinkHard(givesUp = false): number {
    const { rounds, pieces } = this.#draft;
    const { sentry } = this.#troupe;
    const { grade } = this.#brief;
    if (givesUp && this.stalls === 0) return 0;
    const compared = rounds.think(Math.min(grade, COMPARED), COMPARED);
    if (compared || grade < CHAINED || (givesUp && this.missing[CHAINED] === 0)) return compared;
    let wouldSentryHelp = false;
    if (sentry !== NOWHERE && this.riddle === NOWHERE && rounds.isReached(pieces[sentry])) {
      rounds.save(ASIDE);
      rounds.showCluesOf(pieces[sentry]);
      wouldSentryHelp = rounds.think(COMPARED) > 0;
      rounds.restore(ASIDE);
    }
    const chained = rounds.think(CHAINED, CHAINED);
    if (chained && wouldSentryHelp) this.riddle = this.stalls;
    if (chained && this.ofGrade[CHAINED] === 0) this.#noteChain();
    return chained;
  }

  #noteChain(): void {
    const { rounds, silent } = this.#draft;
    this.chainRoom = rounds.anOpenedRoom;
    for (let word = 0; word < WORDS; word++)
      this.muteAtChain[word] = rounds.besideWord(word) & (silent[word] | ~rounds.reachedWord(word));
  }

  #passBystanders(): void {
    const { rounds, pieces } = this.#draft;
    for (let before = 0; before < rounds.reached; ) {
      before = rounds.reached;
      for (const piece of this.#troupe.bystanders)
        if (rounds.isReached(pieces[piece])) rounds.passThrough(pieces[piece]);
      rounds.playPlainly();
    }
  }
}
