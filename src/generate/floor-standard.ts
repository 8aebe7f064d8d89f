import { NOWHERE } from '../core/cave/grid.ts';
import { COMPARED, COUNTED } from '../core/reason/rounds.ts';
import type { Depth } from '../core/rules/scenario.ts';
import type { FloorBrief } from './floor-brief.ts';
import { type FloorDraft, START } from './floor-draft.ts';
import { CHAINED } from './floor-rounds.ts';
import type { Troupe } from './floor-troupe.ts';
import { meets } from './room-sets.ts';

/** The opening clears at least so many rooms, and neither it nor any stall more than this share of the safe ones. */
const LEAST_OPENING = 3;
const MOST_AT_ONCE = 0.3;
/** How many hard stalls a floor may have beyond its brief, and how many may come in a row. */
const SPARE_HARD = 2;
const MOST_HARD_IN_A_ROW = 2;
/** The share of the safe rooms reached before the first fight is forced, and before the chest. */
const BEFORE_FIRST_FIGHT = 0.2;
const BEFORE_CHEST = 0.85;
const LEAST_FORCED_FIGHTS = 2;
const PITS_AFTER_STAIRS = 2;

/** What a player is taken to do where the rules leave a choice. */
interface Reading {
  readonly comparesTotal: boolean;
  /** A bystander is walked through, though its clue stays unread. */
  readonly passesBystanders: boolean;
}

const PLAINEST: Reading = { comparesTotal: false, passesBystanders: false };
const OTHER_READINGS: readonly Reading[] = [
  { comparesTotal: true, passesBystanders: false },
  { comparesTotal: false, passesBystanders: true },
  { comparesTotal: true, passesBystanders: true },
];

function lack(found: number, wanted: number): number {
  return Math.max(0, wanted - found);
}

/** Measures how far a draft is from its brief, in units of about one move. Zero means that it meets it. */
export class FloorStandard {
  readonly #draft: FloorDraft;
  readonly #brief: FloorBrief;
  readonly #troupe: Troupe;
  readonly #otherReadings: readonly Reading[];
  reading: Reading = { comparesTotal: false, passesBystanders: false };
  // What the last play found.
  snag = NOWHERE;
  #stalls = 0;
  /** For each stall, its grade and how many rooms had been reached. One more entry ends the last. */
  readonly #grades: Uint8Array;
  readonly #reached: Uint8Array;
  readonly #ofGrade = new Uint8Array(CHAINED + 1);
  readonly #easyWays = new Uint8Array(CHAINED + 1);
  readonly #easyRoom = new Int8Array(CHAINED + 1);
  #pitsAfterStairs = 0;
  #isSentryOfUse = false;
  #stallsWithWumpus = 0;

  constructor(draft: FloorDraft, brief: FloorBrief, troupe: Troupe) {
    this.#draft = draft;
    this.#brief = brief;
    this.#troupe = troupe;
    this.#otherReadings = [...OTHER_READINGS, PLAINEST].filter(
      (each) => !each.passesBystanders || troupe.bystanders.length > 0,
    );
    this.#grades = new Uint8Array(draft.safeRooms + 1);
    this.#reached = new Uint8Array(draft.safeRooms + 1);
  }

  /** Stops adding once it is above `most`, so that a bad move costs only one play. */
  shortfall(most: number): number {
    const { rounds, safeRooms } = this.#draft;
    this.#play(this.reading);
    let sum = this.#ofDepth() + 1 * this.#ofPace() + this.#ofStations();
    if (rounds.reached < safeRooms) return sum + 8 + (safeRooms - rounds.reached) / 4;
    if (sum <= most && this.#brief.cast) sum += this.#ofFights(most - sum);
    // The other readings nearly always agree, so they wait until all else is met.
    return sum > 0 || this.#holdsOtherwise() ? sum : 0.25;
  }

  /** The least by any reading. Chained stalls count as compared. */
  depth(): Depth {
    const depths = [...this.#otherReadings, PLAINEST].map((reading) => {
      this.#play(reading);
      return [this.#stalls, this.#stalls - this.#ofGrade[COUNTED]];
    });
    return {
      stalls: Math.min(...depths.map(([stalls]) => stalls)),
      compared: Math.min(...depths.map(([, hard]) => hard)),
    };
  }

  #holdsOtherwise(): boolean {
    const { sentry } = this.#troupe;
    const holds = this.#otherReadings.every((reading) => {
      this.#play(reading);
      return this.#ofDepth() + this.#ofStations() === 0;
    });
    if (!holds || sentry === NOWHERE) return holds;
    this.#play(PLAINEST);
    const compared = this.#ofGrade[COMPARED];
    this.#play(PLAINEST, sentry);
    return this.#ofGrade[COMPARED] < compared;
  }

  #lay(comparesTotal: boolean): void {
    const draft = this.#draft;
    const { rounds, pieces } = draft;
    const { all, hungry, bystanders } = this.#troupe;
    draft.lay(comparesTotal);
    for (const piece of all) rounds.showSafe(pieces[piece]);
    for (const piece of hungry) rounds.show(draft.scopes, draft.hungerOf(pieces[piece]));
    for (const piece of bystanders) rounds.bar(pieces[piece]);
  }

  /** Plays in rounds, with each monster beaten once reached, and no bystander but the `beaten` one. */
  #play({ comparesTotal, passesBystanders }: Reading, beaten: number = NOWHERE): void {
    const { rounds, pieces } = this.#draft;
    const { stairs, sentry } = this.#troupe;
    this.#lay(comparesTotal);
    if (beaten !== NOWHERE) rounds.cross(pieces[beaten]);
    rounds.begin(pieces[START]);
    this.#ofGrade.fill(0);
    this.snag = NOWHERE;
    this.#easyWays.fill(7);
    this.#easyRoom.fill(NOWHERE);
    this.#stalls = this.#stallsWithWumpus = 0;
    this.#pitsAfterStairs = NOWHERE;
    this.#isSentryOfUse = false;
    for (;;) {
      if (passesBystanders) this.#passBystanders();
      this.#reached[this.#stalls] = rounds.reached;
      if (stairs !== NOWHERE && this.#pitsAfterStairs === NOWHERE && rounds.isReached(pieces[stairs])) {
        this.#pitsAfterStairs = rounds.unsettledPits;
      }
      if (rounds.isWumpusAlive) this.#stallsWithWumpus++;
      let grade = rounds.think(COUNTED);
      if (!grade) {
        const wouldHelp: boolean = sentry !== NOWHERE && !this.#isSentryOfUse && this.#wouldHelp(pieces[sentry]);
        grade = rounds.think(this.#brief.grade, COMPARED);
        this.#isSentryOfUse ||= wouldHelp && grade === COMPARED;
      }
      if (!grade) return;
      if (this.#stalls > 0) this.#lookForNearMiss(grade);
      this.#grades[this.#stalls++] = grade;
      this.#ofGrade[grade]++;
      rounds.playPlainly();
    }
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

  /** It is within reach, and with its clue counting would open a room. */
  #wouldHelp(room: number): boolean {
    const { rounds } = this.#draft;
    if (!rounds.isReached(room)) return false;
    rounds.save(0);
    rounds.showCluesOf(room);
    const helps = rounds.think(COUNTED) > 0;
    rounds.restore(0);
    return helps;
  }

  #ofDepth(): number {
    const { stalls, compared, chained } = this.#brief;
    const ofGrade = this.#ofGrade;
    let sum = lack(this.#stalls, stalls);
    for (const grade of [COMPARED, CHAINED]) {
      const missing = lack(ofGrade[grade], grade === COMPARED ? compared : chained);
      if (missing === 0) continue;
      sum += 3 * (missing - 1 + Math.min(1, 0.3 + 0.1 * this.#easyWays[grade]));
      this.snag = this.#easyRoom[grade];
    }
    return sum;
  }

  /** Hard stalls are too rare to stumble on, so credit goes to a hard step that has only a few easier ways round it. */
  #lookForNearMiss(passedBy: number): void {
    const { rounds, rooms } = this.#draft;
    for (let grade = passedBy + 1; grade <= this.#brief.grade; grade++) {
      const wanted = grade === COMPARED ? this.#brief.compared : this.#brief.chained;
      if (this.#ofGrade[grade] >= wanted || rounds.opened >= this.#easyWays[grade]) continue;
      rounds.save(0);
      if (grade === CHAINED) {
        rounds.show(rooms, 0);
        rounds.think(COMPARED, COMPARED);
      }
      const { opened, anOpenedRoom } = rounds;
      if (opened < this.#easyWays[grade] && rounds.think(grade, grade) && rounds.opened > opened) {
        this.#easyWays[grade] = opened;
        this.#easyRoom[grade] = anOpenedRoom;
      }
      rounds.restore(0);
    }
  }

  /** A foothold, no flood of free rooms, and hard moments in both halves. */
  #ofPace(): number {
    const draft = this.#draft;
    const { compared, chained } = this.#brief;
    const [stalls, grades, reached] = [this.#stalls, this.#grades, this.#reached];
    const mostAtOnce = Math.ceil(MOST_AT_ONCE * draft.safeRooms);
    let sum = lack(reached[0], LEAST_OPENING) + lack(mostAtOnce, reached[0]) / 3;
    if (draft.warns(draft.pieces[START])) sum += 2;
    if (stalls > 0 && grades[0] > COUNTED) sum += 2;
    let [early, late, inARow] = [0, 0, 0];
    for (let stall = 0; stall < stalls; stall++) {
      sum += lack(mostAtOnce, reached[stall + 1] - reached[stall]) / 3;
      inARow = grades[stall] > COUNTED ? inARow + 1 : 0;
      if (inARow > MOST_HARD_IN_A_ROW) sum++;
      if (inARow > 0 && 2 * reached[stall] < draft.safeRooms) early++;
      else if (inARow > 0) late++;
    }
    if (compared + chained > 1) sum += lack(early, 1) + lack(late, 1);
    if (draft.lair !== NOWHERE) sum += lack(this.#stallsWithWumpus, stalls / 2) / 2;
    return sum + lack(compared + chained + SPARE_HARD, early + late);
  }

  #stallsBefore(piece: number): number {
    const { rounds, pieces } = this.#draft;
    if (!rounds.isReached(pieces[piece])) return this.#stalls;
    let stalls = 0;
    while (this.#reached[stalls] <= rounds.turnOf[pieces[piece]]) stalls++;
    return stalls;
  }

  #ofStations(): number {
    if (!this.#brief.cast) return 0;
    const draft = this.#draft;
    const { hungry, sentry, stairs, dragon, chest, braziers } = this.#troupe;
    const stalls = this.#stalls;
    const goal = this.#stallsBefore(stairs === NOWHERE ? dragon : stairs);
    let sum = lack(goal, Math.ceil(stalls / 2)) / 2;
    for (const piece of hungry) if (!meets(draft.scopes, draft.hungerOf(draft.pieces[piece]), draft.pits)) sum++;
    if (sentry !== NOWHERE && !this.#isSentryOfUse) sum += 2;
    if (stairs !== NOWHERE) sum += lack(this.#pitsAfterStairs, PITS_AFTER_STAIRS) / 2;
    if (dragon !== NOWHERE) sum += lack(this.#reached[Math.max(0, goal - 1)], draft.safeRooms / 2) / 4;
    if (chest !== NOWHERE) {
      const before = this.#stallsBefore(chest);
      sum += lack(before, Math.max(goal + 1, stalls - 1)) / 2;
      sum += lack(this.#reached[Math.max(0, before - 1)], Math.floor(BEFORE_CHEST * draft.safeRooms) - 1) / 4;
    }
    // Each brazier has a stretch of the stalls to itself, and the last has the last quarter.
    for (let index = 0; index < braziers.length; index++) {
      const before = this.#stallsBefore(braziers[index]);
      const from = index === braziers.length - 1 ? 0.75 : (index + 0.25) / braziers.length;
      const to = index === braziers.length - 1 ? 1 : (index + 0.9) / braziers.length;
      sum += (lack(before, Math.ceil(from * stalls)) + lack(Math.floor(to * stalls), before)) / 3;
    }
    return sum;
  }

  /** Plays as one who fights only when nothing more can be proven. */
  #ofFights(most: number): number {
    const { rounds, pieces, safeRooms } = this.#draft;
    this.#lay(false);
    for (const fight of this.#troupe.fights) for (const piece of fight) rounds.bar(pieces[piece]);
    rounds.begin(pieces[START]);
    rounds.playOut(this.#brief.grade);
    const sum = lack(rounds.reached, Math.ceil(BEFORE_FIRST_FIGHT * safeRooms)) / 3;
    return sum + this.#ofFightsAfter(0, 0, most - sum);
  }

  /** The worst over every order of the fights that are left. `won` has a flag for each of the others. */
  #ofFightsAfter(won: number, count: number, most: number): number {
    const { rounds, pieces, rooms } = this.#draft;
    const { fights, pair } = this.#troupe;
    const { unsettled } = rounds;
    let sum = unsettled === 0 ? 1.5 * lack(count, LEAST_FORCED_FIGHTS) : 0;
    const isPairAlive = pair.length > 0 && !(won >> (fights.length - 1));
    if (isPairAlive && rounds.isReached(pieces[pair[0]]) !== rounds.isReached(pieces[pair[1]])) sum++;
    if (sum > most || (unsettled === 0 && !isPairAlive)) return sum;
    rounds.save(count);
    if (unsettled > 0) {
      // Being told that nothing more can be proven must be true for the sharpest player.
      rounds.show(rooms, 0);
      rounds.think(CHAINED, CHAINED);
      if (rounds.unsettled < unsettled) sum += 0.5;
    }
    let worst = 0;
    for (let index = 0; index < fights.length && sum + worst <= most; index++) {
      rounds.restore(count);
      if ((won >> index) & 1 || !fights[index].some((piece) => rounds.isReached(pieces[piece]))) continue;
      for (const piece of fights[index]) rounds.cross(pieces[piece]);
      rounds.playOut(this.#brief.grade);
      worst = Math.max(worst, this.#ofFightsAfter(won | (1 << index), count + 1, most - sum));
    }
    return sum + worst;
  }
}
