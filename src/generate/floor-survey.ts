import { NOWHERE } from '../core/cave/grid.ts';
import { COMPARED, COUNTED } from '../core/reason/rounds.ts';
import type { FloorBrief } from './floor-brief.ts';
import { type FloorDraft, START } from './floor-draft.ts';
import { CHAINED } from './floor-rounds.ts';
import type { Troupe } from './floor-troupe.ts';

/** What a player is taken to do where the rules leave a choice. */
export interface Reading {
  readonly comparesTotal: boolean;
  /** A bystander is walked through, though its clue stays unread. */
  readonly passesBystanders: boolean;
  readonly beatsSentry?: true;
}

/** A hard step with this many easier ways round it is no near miss. */
export const FAR_MISS = 7;
export const MOST_KNOTS = 3;

/** Plays a draft in rounds, with each monster beaten once reached, and holds what the last play found. */
export class FloorSurvey {
  stalls = 0;
  /** For each stall, its grade and how many rooms had been reached. One more entry ends the last. */
  readonly grades: Uint8Array;
  readonly reached: Uint8Array;
  /** By grade, the stalls that the brief asks for and that were not met with. */
  readonly missing = new Int8Array(CHAINED + 1);
  readonly ofGrade = new Uint8Array(CHAINED + 1);
  /** By grade, the fewest rooms that easier steps opened while a step of that grade would open one too; and one of them. */
  readonly easyWays = new Uint8Array(CHAINED + 1);
  readonly easyRoom = new Int8Array(CHAINED + 1);
  /** The most at any counted stall, up to `MOST_KNOTS`. Chains are made of them. */
  knots = 0;
  pitsAfterStairs = 0;
  isSentryOfUse = false;
  stallsWithWumpus = 0;
  readonly #draft: FloorDraft;
  readonly #brief: FloorBrief;
  readonly #troupe: Troupe;

  constructor(draft: FloorDraft, brief: FloorBrief, troupe: Troupe) {
    this.#draft = draft;
    this.#brief = brief;
    this.#troupe = troupe;
    this.grades = new Uint8Array(draft.safeRooms + 1);
    this.reached = new Uint8Array(draft.safeRooms + 1);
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

  play({ comparesTotal, passesBystanders, beatsSentry }: Reading, seeksNearMisses = false): void {
    const { rounds, pieces } = this.#draft;
    const { stairs, sentry } = this.#troupe;
    this.#forget();
    this.lay(comparesTotal);
    if (beatsSentry) rounds.cross(pieces[sentry]);
    rounds.begin(pieces[START]);
    for (;;) {
      if (passesBystanders) this.#passBystanders();
      this.reached[this.stalls] = rounds.reached;
      if (stairs !== NOWHERE && this.pitsAfterStairs === NOWHERE && rounds.isReached(pieces[stairs])) {
        this.pitsAfterStairs = rounds.unsettledPits;
      }
      if (rounds.isWumpusAlive) this.stallsWithWumpus++;
      const grade = rounds.think(COUNTED) || this.#thinkHard();
      if (!grade) return;
      if (seeksNearMisses && this.stalls > 0) this.#seekNearMisses(grade);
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

  #forget(): void {
    for (let grade = COUNTED; grade <= CHAINED; grade++) {
      this.ofGrade[grade] = 0;
      this.easyWays[grade] = FAR_MISS;
      this.easyRoom[grade] = NOWHERE;
    }
    this.missing[COMPARED] = this.#brief.compared;
    this.missing[CHAINED] = this.#brief.chained;
    this.stalls = this.stallsWithWumpus = this.knots = 0;
    this.pitsAfterStairs = NOWHERE;
    this.isSentryOfUse = false;
  }

  #thinkHard(): number {
    const { rounds, pieces } = this.#draft;
    const { sentry } = this.#troupe;
    let wouldSentryHelp = false;
    if (sentry !== NOWHERE && !this.isSentryOfUse && rounds.isReached(pieces[sentry])) {
      rounds.save(0);
      rounds.showCluesOf(pieces[sentry]);
      wouldSentryHelp = rounds.think(COUNTED) > 0;
      rounds.restore(0);
    }
    const grade = rounds.think(this.#brief.grade, COMPARED);
    if (wouldSentryHelp && grade === COMPARED) this.isSentryOfUse = true;
    return grade;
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

  #seekNearMisses(passedBy: number): void {
    const { rounds, rooms } = this.#draft;
    if (this.missing[CHAINED] > 0 && passedBy === COUNTED && this.knots < MOST_KNOTS) {
      this.knots = Math.min(MOST_KNOTS, Math.max(this.knots, rounds.knots));
    }
    for (let grade = passedBy + 1; grade <= CHAINED; grade++) {
      if (this.missing[grade] === 0 || rounds.opened >= this.easyWays[grade]) continue;
      rounds.save(0);
      if (grade === CHAINED) {
        rounds.show(rooms, 0);
        rounds.think(COMPARED, COMPARED);
      }
      const { opened, anOpenedRoom } = rounds;
      if (opened < this.easyWays[grade] && rounds.think(grade, grade) && rounds.opened > opened) {
        this.easyWays[grade] = opened;
        this.easyRoom[grade] = anOpenedRoom;
      }
      rounds.restore(0);
    }
  }
}
