import { BIOME_RULES } from '../content/biomes.ts';
import { NOWHERE } from '../core/cave/grid.ts';
import { pick, type Random, randomBelow } from '../core/random.ts';
import type { FloorBrief, FloorLayout } from './floor-brief.ts';
import { CARVED, FloorDraft, LAIR, START } from './floor-draft.ts';
import { shapeFloor } from './floor-shape.ts';
import { FloorStandard } from './floor-standard.ts';
import { stationsOf, type Troupe, troupeOf } from './floor-troupe.ts';
import { has } from './room-sets.ts';

/** The moves for one floor: over a hundred times what the slowest of any brief in the game has needed. */
const MOST_MOVES = 5_000_000;
/** After this many moves with no gain, a fresh start is the better bet. */
const PATIENCE = { solvable: 60, deep: 2500 };
/** A move may add up to this much to the shortfall, though seldom near it, which lets the search out of dead ends. */
const SLACK = 1;
/** The share of the safe rooms that the search may silence, beyond what the brief asks. */
const SPARE_SILENCE = 0.15;

/** A floor that meets its brief. The search is bounded by moves, so a seed gives the same floor on every machine. */
export function layOutFloor(brief: FloorBrief, random: Random, moves: number = MOST_MOVES): FloorLayout {
  const search = new FloorSearch(brief, random, moves);
  do search.makeSolvable();
  while (!search.deepen());
  return search.finish();
}

/** The first stage alone: a floor that needs no guess, with no promise of depth and no cast. */
export function solvableFloor(brief: FloorBrief, random: Random): Omit<FloorLayout, 'depth' | 'stations'> {
  const search = new FloorSearch(brief, random, MOST_MOVES);
  search.makeSolvable();
  return search.draft.finish();
}

class FloorSearch {
  readonly draft: FloorDraft;
  readonly #brief: FloorBrief;
  readonly #random: Random;
  readonly #troupe: Troupe;
  readonly #standard: FloorStandard;
  readonly #leastSilent: number;
  readonly #mostSilent: number;
  readonly #hasChoiceOfClue: boolean;
  #movesLeft: number;
  /** Where the floor as kept needs a guess, if anywhere. */
  #snag = NOWHERE;
  /** The next move changes something near this room, if any. */
  #focus = NOWHERE;

  constructor(brief: FloorBrief, random: Random, moves: number) {
    this.#brief = brief;
    this.#random = random;
    this.#movesLeft = moves;
    this.#troupe = troupeOf(brief.cast);
    this.draft = new FloorDraft(shapeFloor(brief, random), brief, this.#troupe.all.length, random);
    this.#standard = new FloorStandard(this.draft, brief, this.#troupe);
    this.#leastSilent = Math.ceil(brief.silence * this.draft.safeRooms);
    this.#mostSilent = this.#leastSilent + Math.floor(SPARE_SILENCE * this.draft.safeRooms);
    this.#hasChoiceOfClue = brief.biomes.flatMap((biome) => BIOME_RULES[biome].kinds).length > 1;
  }

  /** Scatters pits, then moves those at which play sticks until every safe room is reached. */
  makeSolvable(): void {
    const { draft } = this;
    const { rounds, pits, pieces } = draft;
    for (let reached = 0, idle = PATIENCE.solvable; reached < draft.safeRooms; idle++) {
      this.#spendMove();
      if (idle >= PATIENCE.solvable) {
        draft.scatter(this.#leastSilent);
        [reached, idle] = [0, 0];
      } else {
        this.#focus = draft.anyRoom((room) => rounds.isAtFrontier(room));
        if (this.#hasChoiceOfClue && this.#random() < 0.6) this.#revoice();
        else this.#movePit(draft.anyRoom((room) => has(pits, room), this.#focus));
      }
      draft.lay(false);
      rounds.begin(pieces[START]);
      rounds.playOut(Math.min(this.#brief.grade, 2));
      if (rounds.reached > reached) idle = 0;
      if (rounds.reached < reached) draft.takeBack();
      else draft.keep();
      reached = Math.max(reached, rounds.reached);
    }
  }

  /** Moves one thing at a time, and keeps each move that takes the floor little farther from its brief, or nearer. */
  deepen(): boolean {
    const { draft } = this;
    if (!this.#placeCast()) return false;
    this.#snag = NOWHERE;
    let shortfall = this.#standard.shortfall(Infinity);
    for (let least = shortfall, idle = 0; shortfall > 0 && idle < PATIENCE.deep; idle++) {
      this.#spendMove();
      if (!this.#move()) continue;
      const allowed = shortfall + SLACK * this.#random() * this.#random();
      const after = this.#standard.shortfall(allowed);
      if (after > allowed) draft.takeBack();
      else {
        draft.keep();
        shortfall = after;
        this.#snag = this.#standard.snag;
      }
      if (shortfall < least) [least, idle] = [shortfall, 0];
    }
    // For now the nearest solvable floor is accepted once the first moves are spent.
    return shortfall === 0 || (shortfall < 8 && this.#movesLeft < MOST_MOVES - 6000);
  }

  finish(): FloorLayout {
    const { draft } = this;
    this.#tidy();
    const depth = this.#standard.depth();
    const stations = this.#brief.cast && stationsOf(this.#troupe, draft.pieces, draft.rounds.turnOf);
    return { ...draft.finish(stations?.hungry, draft.pieces[this.#troupe.dragon]), depth, stations };
  }

  #spendMove(): void {
    if (this.#movesLeft-- > 0) return;
    const { biomes, size, grade } = this.#brief;
    throw new Error(`No ${size}×${size} ${biomes.join(' and ')} floor of grade ${grade} was found. Try another seed.`);
  }

  /** Stands each member about where it should be in the order of play, for the search to correct. */
  #placeCast(): boolean {
    const { draft } = this;
    const { all, stairs, dragon, chest, braziers } = this.#troupe;
    const { turnOf } = draft.rounds;
    const free = draft.roomList.filter((room) => draft.isFree(room)).sort((one, other) => turnOf[one] - turnOf[other]);
    if (free.length < all.length) return false;
    const shareBefore = (piece: number): number => {
      if (piece === chest) return 1;
      if (piece === stairs || piece === dragon) return 0.7;
      return braziers.includes(piece) ? (braziers.indexOf(piece) + 0.7) / braziers.length : 0.2 + 0.6 * this.#random();
    };
    for (const piece of all)
      draft.pieces[piece] = free.splice(Math.floor(shareBefore(piece) * (free.length - 1)), 1)[0];
    draft.keep();
    return true;
  }

  /** False if it found nothing to change. */
  #move(): boolean {
    const { draft } = this;
    const random = this.#random;
    const { all } = this.#troupe;
    if (this.#snag !== NOWHERE && random() < 0.1 && !draft.pieces.includes(this.#snag)) {
      const from = draft.anyRoom((room) => has(draft.pits, room));
      if (from !== NOWHERE) draft.movePit(from, this.#snag);
      return from !== NOWHERE;
    }
    this.#focus = random() < 0.3 ? this.#snag : NOWHERE;
    if (all.length > 0 && random() < 0.45) return this.#movePiece(pick(random, all));
    const roll = random();
    if (roll < 0.03) return this.#movePiece(START);
    if (roll < 0.06 && draft.lair !== NOWHERE) return this.#movePiece(LAIR);
    if (roll < 0.06 + 0.15) return this.#recarve(CARVED[randomBelow(random, 3)]);
    if (roll < 0.06 + 0.15 + 0.1) return this.#moveSilence();
    if (roll < 0.26 + 0.15 + 0.1 && this.#hasChoiceOfClue) return this.#revoice();
    const isPit = (room: number): boolean => has(draft.pits, room);
    const isEmpty = (room: number): boolean => !isPit(room) && !draft.pieces.includes(room);
    const fills = random() < 0.5;
    const one = draft.anyRoom(fills ? isPit : isEmpty, this.#focus);
    if (one === NOWHERE) return false;
    const other = draft.anyRoom(fills ? isEmpty : isPit, random() < 0.5 ? one : NOWHERE);
    if (other === NOWHERE) return false;
    draft.movePit(fills ? one : other, fills ? other : one);
    return true;
  }

  #movePit(from: number): boolean {
    const { draft } = this;
    const to = draft.anyRoom((room) => !has(draft.pits, room) && !draft.pieces.includes(room));
    if (from === NOWHERE || to === NOWHERE) return false;
    draft.movePit(from, to);
    return true;
  }

  #movePiece(piece: number): boolean {
    const { draft } = this;
    const to = draft.anyRoom((room) => draft.isFree(room), this.#focus);
    if (to !== NOWHERE) draft.pieces[piece] = to;
    return to !== NOWHERE;
  }

  #recarve(piece: number): boolean {
    const { pieces } = this.draft;
    if (pieces[piece] === NOWHERE || this.#random() < 0.8) return this.#movePiece(piece);
    pieces[piece] = NOWHERE;
    return true;
  }

  #moveSilence(): boolean {
    const { draft } = this;
    const wanted = Math.max(
      this.#leastSilent,
      Math.min(this.#mostSilent, draft.silentRooms + randomBelow(this.#random, 3) - 1),
    );
    const hushed = wanted < draft.silentRooms ? null : draft.anyRoom((room) => draft.isFree(room), this.#focus);
    const voiced = wanted > draft.silentRooms ? null : draft.anyRoom((room) => draft.isSilent(room));
    if (hushed === NOWHERE || voiced === NOWHERE) return false;
    if (hushed !== null) draft.silence(hushed);
    if (voiced !== null) draft.voice(voiced);
    return true;
  }

  #revoice(): boolean {
    const { draft } = this;
    const room = draft.anyRoom((each) => !has(draft.pits, each) && !draft.isSilent(each), this.#focus);
    if (room === NOWHERE) return false;
    const before = draft.scopeOf(room);
    draft.voice(room);
    return draft.scopeOf(room) !== before;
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
      if (!draft.isSilent(room) || draft.silentRooms === this.#leastSilent) continue;
      draft.voice(room);
      keepIfMet();
    }
  }
}
