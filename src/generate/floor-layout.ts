import { NOWHERE } from '../core/cave/grid.ts';
import type { Random } from '../core/random.ts';
import { COMPARED } from '../core/reason/rounds.ts';
import type { FloorBrief, FloorLayout } from './floor-brief.ts';
import { CARVED, FloorDraft, START } from './floor-draft.ts';
import { riddleSitesOf } from './floor-riddles.ts';
import { shapeFloor } from './floor-shape.ts';
import { FloorShuffler } from './floor-shuffler.ts';
import { FloorStandard } from './floor-standard.ts';
import { stationsOf, type Troupe, troupeOf } from './floor-troupe.ts';

/** The moves for one floor. The game's briefs take thousands, and the slowest seeds some hundreds of thousands. */
const MOST_MOVES = 20_000_000;
/** After this many moves with no gain, a fresh start is the better bet. A larger floor has more to lose by one. */
const PATIENCE = { solvable: 25, deepPerRoom: 100 };
/** The share of the safe rooms past which few are left to move a pit to. */
const NEARLY_SOLVED = 0.9;
/** After this many fresh starts, a trial is held only to its grade and its foothold. */
const STRICT_STARTS = 12;
/**
 * A move may add up to this much to the shortfall, though seldom near it, which lets the search out of dead ends. The
 * cast of a deep floor has more of those.
 */
const SLACK = { usual: 1, cast: 1.6 };

/** A floor that meets its brief. The search is bounded by moves, so a seed gives the same floor on every machine. */
export function layOutFloor(brief: FloorBrief, random: Random, moves: number = MOST_MOVES): FloorLayout {
  const budget = { left: moves };
  for (let search = new FloorSearch(brief, random, budget), starts = 1; ; starts++) {
    search.makeSolvable();
    if (search.deepen()) return search.finish();
    // Some shapes are stubborn, but a trial must keep the one that its preview showed.
    if (brief.cast) search = new FloorSearch(brief, random, budget);
    else if (starts === STRICT_STARTS) search.relax();
  }
}

/** The first stage alone: a floor that needs no guess, with no promise of depth and no cast. */
export function solvableFloor(brief: FloorBrief, random: Random): Omit<FloorLayout, 'depth' | 'stations'> {
  const search = new FloorSearch(brief, random, { left: MOST_MOVES });
  search.makeSolvable();
  return search.draft.finish();
}

class FloorSearch {
  readonly draft: FloorDraft;
  readonly #brief: FloorBrief;
  readonly #random: Random;
  readonly #troupe: Troupe;
  #madeStandard?: FloorStandard;
  readonly #shuffler: FloorShuffler;
  readonly #budget: { left: number };

  constructor(brief: FloorBrief, random: Random, budget: { left: number }) {
    this.#brief = brief;
    this.#random = random;
    this.#budget = budget;
    this.#troupe = troupeOf(brief.cast);
    const cave = shapeFloor(brief, random);
    this.draft = new FloorDraft(cave, brief, this.#troupe.all.length, random);
    this.#shuffler = new FloorShuffler(this.draft, brief, this.#troupe, riddleSitesOf(cave, brief), random);
  }

  /** Scatters pits, then loosens the floor where play sticks until every safe room is reached. */
  makeSolvable(): void {
    const { draft } = this;
    const { rounds, pieces } = draft;
    let [reached, snag] = [0, NOWHERE];
    for (let idle = PATIENCE.solvable; reached < draft.safeRooms; idle++) {
      this.#spendMove();
      if (idle >= PATIENCE.solvable) {
        draft.scatter(this.#shuffler.leastSilent);
        reached = 0;
      } else if (!this.#shuffler.loosen(snag, reached > NEARLY_SOLVED * draft.safeRooms)) continue;
      draft.lay(false);
      rounds.begin(pieces[START]);
      rounds.playOut(Math.min(this.#brief.grade, COMPARED));
      if (rounds.reached < reached) {
        draft.takeBack();
        continue;
      }
      draft.keep();
      if (rounds.reached > reached) [reached, idle] = [rounds.reached, 0];
      if (reached < draft.safeRooms) snag = draft.snag();
    }
  }

  /** Moves one thing at a time, and keeps each move that takes the floor little farther from its brief, or nearer. */
  deepen(): boolean {
    const { draft } = this;
    const standard = this.#standard;
    const patience = PATIENCE.deepPerRoom * draft.roomList.length;
    this.#placeCast();
    let shortfall = standard.shortfall(Infinity);
    let { findings } = standard;
    for (let least = shortfall, idle = 0; shortfall > 0 && idle < patience; idle++) {
      this.#spendMove();
      if (!this.#shuffler.move(findings)) continue;
      const slack = findings.isDeep && this.#brief.cast ? SLACK.cast : SLACK.usual;
      const allowed = shortfall + slack * this.#random() * this.#random();
      const after = standard.shortfall(allowed, findings.chainRoom);
      if (after > allowed) {
        draft.takeBack();
        continue;
      }
      draft.keep();
      shortfall = after;
      findings = standard.findings;
      if (shortfall < least) [least, idle] = [shortfall, 0];
    }
    return shortfall === 0;
  }

  relax(): void {
    this.#standard.isRelaxed = true;
    this.#shuffler.relax();
  }

  finish(): FloorLayout {
    const { draft } = this;
    this.#tidy();
    const depth = this.#standard.depth();
    const stations = this.#brief.cast && stationsOf(this.#troupe, draft.pieces, draft.rounds.turnOf);
    return { ...draft.finish(stations?.hungry, draft.pieces[this.#troupe.dragon]), depth, stations };
  }

  /** The first stage has no use for it. */
  get #standard(): FloorStandard {
    this.#madeStandard ??= new FloorStandard(this.draft, this.#brief, this.#troupe);
    return this.#madeStandard;
  }

  #spendMove(): void {
    if (this.#budget.left-- > 0) return;
    const { biomes, size, grade } = this.#brief;
    throw new Error(`No ${size}×${size} ${biomes.join(' and ')} floor of grade ${grade} was found. Try another seed.`);
  }

  /** Stands each member about where it should be in the order of play, for the search to correct. */
  #placeCast(): void {
    const { draft } = this;
    const { all, stairs, dragon, chest, braziers } = this.#troupe;
    const { turnOf } = draft.rounds;
    const free = draft.roomList
      .filter((room) => draft.isEmpty(room) && !draft.isSilent(room))
      .sort((one, other) => turnOf[one] - turnOf[other]);
    const shareBefore = (piece: number): number => {
      if (piece === chest) return 1;
      if (piece === stairs || piece === dragon) return 0.7;
      return braziers.includes(piece) ? (braziers.indexOf(piece) + 0.7) / braziers.length : 0.2 + 0.6 * this.#random();
    };
    for (const piece of all)
      draft.pieces[piece] = free.splice(Math.floor(shareBefore(piece) * (free.length - 1)), 1)[0];
    draft.keep();
  }

  /** Drops each carving and silence that the floor meets its brief without. */
  #tidy(): void {
    const { draft } = this;
    const keepIfMet = (): void => (this.#standard.shortfall(0) === 0 ? draft.keep() : draft.takeBack());
    for (const piece of CARVED) {
      draft.pieces[piece] = NOWHERE;
      keepIfMet();
    }
    for (const room of draft.roomList) {
      if (!draft.isSilent(room) || draft.silentRooms === this.#shuffler.leastSilent) continue;
      draft.voice(room);
      keepIfMet();
    }
  }
}
