import { pick, randomBelow } from '../core/random.ts';
import { type Hazard, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import type { Layout } from './layout.ts';
import { ShortestPaths } from './paths.ts';
import type { Survey } from './survey.ts';

/** How often a move is of the goal, of another foe or the Wumpus, of a hazard that blocks the way, and a short one. */
const CHANCE = { goal: 0.08, creature: 0.07, blocker: 0.5, nudge: 0.35 };
/** To find an empty room that suits. */
const MOST_TRIES = 16;

/** Moves the contents of one room at a time into an empty one, and can take the last move back. */
export class Shuffler {
  readonly #layout: Layout;
  readonly #survey: Survey;
  /** Where each piece now is. The lists below hold indices into this. */
  readonly #places: number[];
  readonly #goal: number;
  readonly #creatures: readonly number[];
  readonly #hazards: readonly number[];
  #blockers: readonly number[] = [];
  readonly #suitsGoal: ReadonlySet<number>;
  /** The rooms that can be proven safe, in the order of entering. */
  #way: readonly number[] = [];
  #last = { piece: 0, from: 0 };

  constructor(layout: Layout, { foes }: Scenario, survey: Survey) {
    const { hazards, occupants } = layout;
    this.#layout = layout;
    this.#survey = survey;
    this.#places = survey.board.rooms.filter((room) => hazards[room] || occupants[room]);
    const piecesWhere = (test: (room: number) => unknown): number[] =>
      this.#places.flatMap((room, piece) => (test(room) ? piece : []));
    this.#creatures = piecesWhere((room) => occupants[room] || hazards[room] & WUMPUS);
    this.#hazards = piecesWhere((room) => hazards[room]);
    [this.#goal] = [...piecesWhere((room) => foes[occupants[room] - 1]?.victory), ...this.#creatures];
    this.#suitsGoal = roomsForGoal(layout);
  }

  /** Aims the next moves by how the survey last played the cave. */
  takeStock(isStuck: boolean): void {
    const { rounds } = this.#survey;
    const isInDoubt = (room: number): boolean =>
      rounds.isInReach(room) && !rounds.isSettled(room, this.#layout.hazards[room] as Hazard);
    this.#way = rounds.entered.slice();
    this.#blockers = isStuck ? this.#hazards.filter((piece) => isInDoubt(this.#places[piece])) : [];
  }

  /** False if no move was found. */
  move(): boolean {
    const { random } = this.#layout.carved;
    const draw = random();
    let pieces = this.#blockers.length > 0 && random() < CHANCE.blocker ? this.#blockers : this.#hazards;
    if (draw < CHANCE.goal + CHANCE.creature) pieces = draw < CHANCE.goal ? [this.#goal] : this.#creatures;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const piece = pick(random, pieces);
      const to = this.#destinationOf(piece);
      if (!this.#layout.isEmpty(to) || (piece === this.#goal && !this.#suitsGoal.has(to))) continue;
      this.#last = { piece, from: this.#places[piece] };
      this.#put(piece, to);
      return true;
    }
    return false;
  }

  takeBack(): void {
    this.#put(this.#last.piece, this.#last.from);
  }

  #destinationOf(piece: number): number {
    const { random } = this.#layout.carved;
    const { rooms, neighbours } = this.#survey.board;
    const atOrBeside = (room: number): number => (random() < 0.5 ? room : pick(random, neighbours[room]));
    const way = this.#way;
    const from = this.#places[piece];
    if (piece === this.#goal) return atOrBeside(way[way.length - 1 - randomBelow(random, way.length / 4)]);
    if (this.#layout.occupants[from]) return pick(random, way);
    return random() < CHANCE.nudge ? atOrBeside(pick(random, neighbours[from])) : pick(random, rooms);
  }

  #put(piece: number, to: number): void {
    const from = this.#places[piece];
    for (const layer of [this.#layout.hazards, this.#layout.occupants]) {
      layer[to] = layer[from];
      layer[from] = 0;
    }
    this.#places[piece] = to;
  }
}

/** The farther half of the rooms. In a race, those of them that are as far from both starts, give or take a move. */
function roomsForGoal({ carved: { cave, rooms }, starts }: Layout): Set<number> {
  const [first, second] = starts.map((start) => new ShortestPaths(cave, start, rooms.length));
  const isEven = (room: number): boolean => !second || Math.abs(first.to(room).length - second.to(room).length) <= 1;
  return new Set(first.rooms.subarray(Math.ceil(rooms.length / 2)).filter(isEven));
}
