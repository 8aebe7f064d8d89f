import { adjacentRooms } from '../core/cave/passages.ts';
import { pick, randomBelow } from '../core/random.ts';
import { BATS, PIT, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import { type EmptyCave, type RoomTest, scatter } from './empty-cave.ts';

/** How one placing of the contents goes about it. */
export interface Placement {
  /** The objectives lie among this many rooms nearest the start. Never more than are free of pits. */
  readonly horizon: number;
  /** Hazards keep away from the starts where they can. */
  readonly calm: boolean;
  /** Every foe with a lasting prize gets a path of its own, and other monsters keep off the paths where they can. */
  readonly open: boolean;
}

const ON_PATH = 1;
const BY_START = 2;

/** The contents of a cave while they are being placed. No pit is ever put on a path to an objective. */
export class Layout {
  readonly empty: EmptyCave;
  readonly hazards: Uint8Array;
  readonly occupants: Uint8Array;
  readonly starts: number[] = [];
  /** The rooms to walk through, each from one of the starts. */
  readonly paths: (readonly number[])[] = [];
  readonly #marks: Uint8Array;
  readonly #calm: boolean;

  constructor(empty: EmptyCave, { calm }: Placement) {
    const size = empty.cave.cells.length;
    this.empty = empty;
    this.hazards = new Uint8Array(size);
    this.occupants = new Uint8Array(size);
    this.#marks = new Uint8Array(size);
    this.#calm = calm;
    this.addStart(empty.start ?? pick(empty.random, empty.rooms));
  }

  /** It shares this layout's layers, so it follows any repairs. */
  scenario(rest: Pick<Scenario, 'foes' | 'heroes' | 'rules' | 'batSeed'>): Scenario {
    return { cave: this.empty.cave, hazards: this.hazards, occupants: this.occupants, ...rest, fair: false };
  }

  addStart(room: number): void {
    this.starts.push(room);
    this.#marks[room] |= ON_PATH;
    if (this.#calm) for (const next of adjacentRooms(this.empty.cave, room)) this.#marks[next] |= BY_START;
  }

  addPath(path: readonly number[]): void {
    this.paths.push(path);
    for (const room of path) this.#marks[room] |= ON_PATH;
  }

  isOnPath(room: number): boolean {
    return (this.#marks[room] & ON_PATH) !== 0;
  }

  isEmpty(room: number): boolean {
    return !this.hazards[room] && !this.occupants[room] && !this.starts.includes(room);
  }

  /** A place in the order of distance for the goal: in the farther half of the cave, or failing that of the horizon. */
  farRank(lowest: number, highest: number): number {
    const far = Math.max(lowest, Math.min(Math.ceil(this.empty.rooms.length / 2), Math.floor(highest * 0.75)));
    return far + randomBelow(this.empty.random, highest + 1 - far);
  }

  /** Rooms that pass `isBest` are filled first. */
  scatterHazard(hazard: typeof PIT | typeof BATS, count: number, isBest?: RoomTest): void {
    const { hazards, occupants } = this;
    const marks = this.#marks;
    const barred = hazard === PIT ? PIT | WUMPUS : BATS;
    const isFree = (room: number): boolean => !(hazards[room] & barred) && !occupants[room];
    const isAside = (room: number): boolean => !marks[room] && isFree(room) && !(hazards[room] & WUMPUS);
    const tests = [
      isAside,
      (room: number): boolean => !(marks[room] & ON_PATH) && isFree(room),
      // The limits of the settings leave room for every pit off the paths, so only bats come to this.
      (room: number): boolean => isFree(room) && !this.starts.includes(room),
    ];
    if (isBest) tests.unshift((room) => isAside(room) && isBest(room));
    scatter(this.empty, count, tests, (room) => {
      hazards[room] |= hazard;
    });
  }
}
