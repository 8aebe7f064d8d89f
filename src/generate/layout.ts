import { adjacentRooms } from '../core/cave/passages.ts';
import { pick, randomBelow } from '../core/random.ts';
import { BATS, PIT, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import { type CarvedCave, type RoomTest, scatter } from './carved-cave.ts';

/** The choices that vary between attempts to fill a cave. */
export interface Placement {
  /** The Wumpus and the key foes lie among this many rooms nearest the start. At most the rooms without a pit. */
  readonly horizon: number;
  /** Hazards keep away from the starts where they can. */
  readonly calm: boolean;
  /** Every foe with a lasting prize gets a path of its own, and other monsters keep off the paths where they can. */
  readonly open: boolean;
}

const ON_PATH = 1;
const BY_START = 2;

/** The contents of a cave while they are being placed. No pit is scattered on a path to an objective. */
export class Layout {
  readonly carved: CarvedCave;
  readonly hazards: Uint8Array;
  readonly occupants: Uint8Array;
  readonly starts: number[] = [];
  /** Each leads from a start to an objective, and is kept free of pits. */
  readonly paths: (readonly number[])[] = [];
  readonly #marks: Uint8Array;
  readonly #calm: boolean;

  constructor(carved: CarvedCave, { calm }: Placement) {
    const size = carved.cave.cells.length;
    this.carved = carved;
    this.hazards = new Uint8Array(size);
    this.occupants = new Uint8Array(size);
    this.#marks = new Uint8Array(size);
    this.#calm = calm;
    this.addStart(carved.start ?? pick(carved.random, carved.rooms));
  }

  /** The scenario shares this layout's arrays, so later repairs show in it. */
  scenario(rest: Pick<Scenario, 'foes' | 'heroes' | 'rules' | 'batSeed'>): Scenario {
    return { cave: this.carved.cave, hazards: this.hazards, occupants: this.occupants, ...rest, fair: false };
  }

  addStart(room: number): void {
    this.starts.push(room);
    this.#marks[room] |= ON_PATH;
    if (this.#calm) for (const next of adjacentRooms(this.carved.cave, room)) this.#marks[next] |= BY_START;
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

  /** The goal's place among the rooms sorted by distance: in the farther half, or as far as `highest` allows. */
  farRank(lowest: number, highest: number): number {
    const far = Math.max(lowest, Math.min(Math.ceil(this.carved.rooms.length / 2), Math.floor(highest * 0.75)));
    return far + randomBelow(this.carved.random, highest + 1 - far);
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
    scatter(this.carved, count, tests, (room) => {
      hazards[room] |= hazard;
    });
  }
}
