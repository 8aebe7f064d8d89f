import { NOWHERE } from '../core/cave/grid.ts';
import { COMPARED, COUNTED } from '../core/reason/rounds.ts';
import type { Depth } from '../core/rules/scenario.ts';
import type { Cast, FloorBrief } from './floor-brief.ts';
import { type FloorDraft, START } from './floor-draft.ts';
import { CHAINED } from './floor-rounds.ts';
import { FAR_MISS, FloorSurvey, MOST_KNOTS, type Reading } from './floor-survey.ts';
import type { Troupe } from './floor-troupe.ts';
import { meets } from './room-sets.ts';

/** The opening clears at least so many rooms, and neither it nor any stall more than this share of the safe ones. */
const LEAST_OPENING = 3;
const MOST_AT_ONCE = 0.3;
/** Among monsters, whose rooms are safe and which stem a flood anyway. */
const MOST_AT_ONCE_WITH_CAST = 0.4;
const MOST_HARD_IN_A_ROW = 2;
/** The share of the pits that can be charted before the first fight is forced, so that there is Focus to spend on it. */
const BEFORE_FIRST_FIGHT = 0.25;
/** The share of the safe rooms reached before the chest. */
const BEFORE_CHEST = 0.85;
/** Where biomes are mixed, the share of the clues that each has. */
const LEAST_OF_BIOME = 0.25;
const PITS_AFTER_STAIRS = 2;
const UNPLAYED = -1;

/**
 * What faults weigh. Depth is the hardest thing to find, so a cast is not measured until the floor is deep, and the
 * search for a solvable floor comes before both.
 */
const WEIGHT = { missingStall: 3, easyWay: 0.3, missingKnot: 0.4, unmeasuredCast: 12, unsolved: 8, otherReading: 0.25 };

/** With a cast, a start that warns outweighs depth. A search that had traded the one for the other would seldom get both. */
const WARNING_START = { trial: 2, cast: 20 };

const PLAINEST: Reading = { comparesTotal: false, passesBystanders: false };
const HASTY: Reading = { ...PLAINEST, givesUp: true };
const OTHER_READINGS: readonly Reading[] = [
  { comparesTotal: true, passesBystanders: false },
  { comparesTotal: false, passesBystanders: true },
  { comparesTotal: true, passesBystanders: true },
];

/** A member of the cast that stands amiss, and the words of the set of rooms where it might do better. */
export interface Remedy {
  /** `NOWHERE` if no room would do for it, and the floor must change about those rooms instead. */
  readonly piece: number;
  readonly rooms: ArrayLike<number>;
  /** The room that those must be near, or `NOWHERE`. */
  readonly near: number;
}

/** What a measure tells the next moves about a draft. */
export interface Findings {
  /** It is solvable and has its stalls. */
  readonly isDeep: boolean;
  readonly lacksChain: boolean;
  /** If it is deep, a room that its first chained stall opens, or else `NOWHERE`. */
  readonly chainRoom: number;
  /** A room where a change would help, or `NOWHERE`. */
  readonly snag: number;
  readonly remedies: readonly Remedy[];
}

function lack(found: number, wanted: number): number {
  return Math.max(0, wanted - found);
}

/** Measures how far a draft is from its brief, in units of about one move. Zero means that it meets it. */
export class FloorStandard {
  /** Asks for a foothold still, but for no more of a good pace. */
  isRelaxed = false;
  readonly #draft: FloorDraft;
  readonly #brief: FloorBrief;
  readonly #troupe: Troupe;
  readonly #survey: FloorSurvey;
  readonly #otherReadings: readonly Reading[];
  /**
   * By the flags of the fights won. What is known then does not depend on their order, so each set is played once. A
   * fault that was cut short at `most` is never read again, as it ends the whole measure.
   */
  readonly #pitsLeftAfter: Int8Array;
  readonly #faultAfter: Float64Array;
  #isDeep = false;
  #chainRoom = NOWHERE;
  #snag = NOWHERE;
  #remedies: Remedy[] = [];

  constructor(draft: FloorDraft, brief: FloorBrief, troupe: Troupe) {
    this.#draft = draft;
    this.#brief = brief;
    this.#troupe = troupe;
    this.#survey = new FloorSurvey(draft, brief, troupe);
    this.#otherReadings = OTHER_READINGS.filter((each) => !each.passesBystanders || troupe.bystanders.length > 0);
    this.#pitsLeftAfter = new Int8Array(1 << troupe.fights.length);
    this.#faultAfter = new Float64Array(1 << troupe.fights.length);
  }

  /** Of the last draft measured, if it was within `most`. */
  get findings(): Findings {
    const isDeep = this.#isDeep;
    const lacksChain = !isDeep && this.#survey.missing[CHAINED] > 0;
    return { isDeep, lacksChain, chainRoom: this.#chainRoom, snag: this.#snag, remedies: this.#remedies };
  }

  /**
   * Stops adding once it is above `most`, so that a bad move costs one play at most. With a cast, that play is
   * given up if easier steps settle `chainRoom`: nearly every such move has lost the chain.
   */
  shortfall(most: number, chainRoom: number = NOWHERE): number {
    const { rounds, safeRooms } = this.#draft;
    const { cast, chained } = this.#brief;
    const ofStart = this.#ofStart();
    if (ofStart > most) return ofStart;
    const unmeasured = cast ? WEIGHT.unmeasuredCast : 0;
    this.#survey.chainToKeep = chainRoom;
    this.#survey.play(cast ? HASTY : PLAINEST, chained > 0 && most >= unmeasured + WEIGHT.missingStall);
    const ofDepth = this.#ofDepth();
    const unreached = safeRooms - rounds.reached;
    let sum = ofDepth + this.#ofPace();
    this.#isDeep = ofDepth === 0 && unreached === 0;
    this.#chainRoom = this.#isDeep ? this.#survey.chainRoom : NOWHERE;
    this.#snag = NOWHERE;
    this.#remedies = [];
    if (!this.#isDeep) {
      sum += unmeasured + (unreached > 0 ? WEIGHT.unsolved + unreached / 4 : 0);
      if (sum <= most && this.#survey.missing[CHAINED] > 0) sum += this.#ofNearestChain(most - sum);
      if (sum <= most && unreached > 0) this.#snag = this.#draft.snag();
      return sum;
    }
    sum += this.#ofStations();
    if (cast && sum <= most) sum += this.#ofFights(most - sum);
    if (cast && sum === 0) sum += lack(this.#draft.leastOfBiome, LEAST_OF_BIOME) * safeRooms;
    // The other readings nearly always agree, so they wait until all else is met.
    return sum > 0 || this.#holdsOtherwise() ? sum : WEIGHT.otherReading;
  }

  /** The least by any reading. Chained stalls count as compared. */
  depth(): Depth {
    const survey = this.#survey;
    const depth = { stalls: Infinity, compared: Infinity };
    for (const reading of [...this.#otherReadings, PLAINEST]) {
      survey.play(reading);
      depth.stalls = Math.min(depth.stalls, survey.stalls);
      depth.compared = Math.min(depth.compared, survey.stalls - survey.ofGrade[COUNTED]);
    }
    return depth;
  }

  #holdsOtherwise(): boolean {
    const survey = this.#survey;
    const { ofGrade } = survey;
    const holds = this.#otherReadings.every((reading) => {
      survey.play(reading);
      return this.#ofDepth() + this.#ofStations() === 0;
    });
    if (!holds || this.#troupe.sentry === NOWHERE) return holds;
    // The sentry must spare a chained step, and not just put it off.
    return [PLAINEST, OTHER_READINGS[0]].every((reading) => {
      survey.play({ ...reading, beatsSentry: true });
      return ofGrade[CHAINED] === this.#brief.chained - 1;
    });
  }

  #ofDepth(): number {
    const { stalls, missing } = this.#survey;
    return lack(stalls, this.#brief.stalls) + WEIGHT.missingStall * (missing[COMPARED] + missing[CHAINED]);
  }

  /** A chained stall is too rare to stumble on, so the search is led to a near miss. */
  #ofNearestChain(most: number): number {
    const survey = this.#survey;
    const ways = survey.easyWays(Math.floor(most / WEIGHT.easyWay));
    const sum = WEIGHT.easyWay * ways;
    this.#snag = survey.easyRoom;
    return ways < FAR_MISS || sum > most ? sum : sum + WEIGHT.missingKnot * lack(survey.knots(), MOST_KNOTS);
  }

  #ofStart(): number {
    if (!this.#draft.warns(this.#draft.pieces[START])) return 0;
    return this.#brief.cast ? WARNING_START.cast : WARNING_START.trial;
  }

  /** A foothold, no flood of free rooms, and hard moments in both halves. */
  #ofPace(): number {
    const draft = this.#draft;
    const { compared, chained, spareHard, cast } = this.#brief;
    const { stalls, grades, reached, stallsWithWumpus } = this.#survey;
    const mostAtOnce = Math.ceil((cast ? MOST_AT_ONCE_WITH_CAST : MOST_AT_ONCE) * draft.safeRooms);
    let sum = this.#ofStart() + lack(reached[0], LEAST_OPENING);
    if (stalls > 0 && grades[0] > COUNTED) sum += 2;
    if (this.isRelaxed) return sum;
    sum += lack(mostAtOnce, reached[0]) / 3;
    let early = 0;
    let late = 0;
    let inARow = 0;
    for (let stall = 0; stall < stalls; stall++) {
      sum += lack(mostAtOnce, reached[stall + 1] - reached[stall]) / 3;
      inARow = grades[stall] > COUNTED ? inARow + 1 : 0;
      if (inARow > MOST_HARD_IN_A_ROW) sum++;
      if (inARow > 0 && 2 * reached[stall] < draft.safeRooms) early++;
      else if (inARow > 0) late++;
    }
    if (compared + chained > (cast ? 2 : 1)) sum += lack(early, 1) + lack(late, 1);
    if (draft.lair !== NOWHERE) sum += lack(stallsWithWumpus, stalls / 2) / 2;
    return sum + lack(compared + chained + spareHard, early + late);
  }

  #ofStations(): number {
    if (!this.#brief.cast) return 0;
    const draft = this.#draft;
    const { hungry, sentry, stairs, dragon, chest, braziers } = this.#troupe;
    const survey = this.#survey;
    const { stalls, reached } = survey;
    const keeper = stairs === NOWHERE ? dragon : stairs;
    const goal = survey.stallsBefore(keeper);
    const half = Math.ceil(stalls / 2);
    let sum = lack(goal, half) / 2;
    if (stairs !== NOWHERE) sum += lack(survey.pitsAfterStairs, PITS_AFTER_STAIRS) / 2;
    if (dragon !== NOWHERE) sum += lack(reached[Math.max(0, goal - 1)], draft.safeRooms / 2) / 4;
    if (sum > 0 || (chest !== NOWHERE && goal === stalls)) this.#advise(keeper, half, stalls - 1);
    for (const piece of hungry) if (!meets(draft.scopes, draft.hungerOf(draft.pieces[piece]), draft.pits)) sum++;
    // The riddle stands before the chest or the last brazier, so that there is a reason to get past it.
    const prize = chest === NOWHERE ? braziers[braziers.length - 1] : chest;
    if (survey.riddle === NOWHERE || survey.riddle >= survey.stallsBefore(prize)) sum++;
    if (survey.riddle === NOWHERE)
      this.#remedies.push({ piece: sentry, rooms: [...survey.muteAtChain], near: survey.chainRoom });
    if (chest !== NOWHERE) {
      const before = survey.stallsBefore(chest);
      const due = Math.floor(BEFORE_CHEST * draft.safeRooms) - 1;
      const fault = lack(before, Math.max(goal + 1, stalls - 1)) / 2 + lack(reached[Math.max(0, before - 1)], due) / 4;
      if (fault > 0 && before < stalls) this.#advise(chest, stalls, stalls);
      if (reached[stalls - 1] < due) this.#advise(NOWHERE, stalls, stalls);
      sum += fault;
    }
    // Each brazier has a stretch of the stalls to itself, and the last has the last quarter.
    for (let index = 0; index < braziers.length; index++) {
      const before = survey.stallsBefore(braziers[index]);
      const from = index === braziers.length - 1 ? 0.75 : (index + 0.25) / braziers.length;
      const to = index === braziers.length - 1 ? 1 : (index + 0.9) / braziers.length;
      const [least, most] = [Math.ceil(from * stalls), Math.floor(to * stalls)];
      const fault = (lack(before, least) + lack(most, before)) / 3;
      if (fault > 0) this.#advise(braziers[index], least, most);
      sum += fault;
    }
    return sum;
  }

  /** The piece should have from `least` to `most` stalls before it. */
  #advise(piece: number, least: number, most: number): void {
    this.#remedies.push({ piece, rooms: this.#survey.roomsAfter(least, most), near: NOWHERE });
  }

  /** Plays as one who fights only when nothing more can be proven. */
  #ofFights(most: number): number {
    const { rounds, pieces } = this.#draft;
    const { pits } = this.#brief;
    this.#survey.lay(false);
    for (const fight of this.#troupe.fights) for (const piece of fight) rounds.bar(pieces[piece]);
    rounds.begin(pieces[START]);
    rounds.rushOut(this.#brief.grade);
    this.#pitsLeftAfter.fill(UNPLAYED);
    const sum = lack(pits - rounds.unsettledPits, Math.ceil(BEFORE_FIRST_FIGHT * pits));
    return sum + this.#ofFightsAfter(0, 0, most - sum);
  }

  /** The worst over every order of the fights that are left. `won` has a flag for each of the others. */
  #ofFightsAfter(won: number, count: number, most: number): number {
    const { rounds, pieces } = this.#draft;
    const { fights, pair } = this.#troupe;
    const { unsettled, unsettledPits } = rounds;
    let sum = unsettled === 0 ? 1.5 * lack(count, (this.#brief.cast as Cast).gates) : 0;
    const isPairAlive = pair.length > 0 && !(won >> (fights.length - 1));
    if (isPairAlive && rounds.isReached(pieces[pair[0]]) !== rounds.isReached(pieces[pair[1]])) sum++;
    if (sum > most || (unsettled === 0 && !isPairAlive)) return sum;
    const offered = this.#fightsInReach() & ~won;
    rounds.save(count);
    // Being told that nothing more can be proven must be true for the sharpest player.
    if (unsettled > 0 && rounds.isTotalTelling()) sum += 0.5;
    let worst = 0;
    for (let index = 0; index < fights.length && sum + worst <= most; index++) {
      if (!((offered >> index) & 1)) continue;
      const next = won | (1 << index);
      const isNew = this.#pitsLeftAfter[next] === UNPLAYED;
      if (isNew) {
        rounds.restore(count);
        for (const piece of fights[index]) rounds.cross(pieces[piece]);
        rounds.rushOut(this.#brief.grade);
        this.#pitsLeftAfter[next] = rounds.unsettledPits;
      }
      // Two forced fights with no pit between them are a slog.
      const barren = unsettledPits > 0 && this.#pitsLeftAfter[next] === unsettledPits ? 0.75 : 0;
      if (isNew) this.#faultAfter[next] = this.#ofFightsAfter(next, count + 1, most - sum - barren);
      worst = Math.max(worst, barren + this.#faultAfter[next]);
    }
    return sum + worst;
  }

  /** A flag for each. */
  #fightsInReach(): number {
    const { rounds, pieces } = this.#draft;
    const { fights } = this.#troupe;
    let flags = 0;
    for (let index = 0; index < fights.length; index++)
      for (const piece of fights[index]) if (rounds.isReached(pieces[piece])) flags |= 1 << index;
    return flags;
  }
}
