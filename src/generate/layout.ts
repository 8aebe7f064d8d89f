import { adjacentRooms } from '../core/cave/passages.ts';
import { pick, randomBelow } from '../core/random.ts';
import { BATS, PIT, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import { type RoomTest, type Site, scatter } from './site.ts';

/** How one placing of the contents goes about it. */
export interface Approach {
  /** The objectives lie among this many rooms nearest the start. Never more than are free of pits. */
  readonly horizon: number;
  /** Hazards keep away from the starts where they can. */
  readonly calm: boolean;
  /** Every foe with a lasting prize gets a way of its own, and other monsters keep off the ways where they can. */
  readonly open: boolean;
}

const ON_WAY = 1;
const BY_START = 2;

/** The contents of a cave while they are being placed. No pit is ever put on a way to an objective. */
export class Layout {
  readonly site: Site;
  readonly hazards: Uint8Array;
  readonly occupants: Uint8Array;
  readonly starts: number[] = [];
  /** The rooms to walk through, each from one of the starts. */
  readonly ways: (readonly number[])[] = [];
  readonly #marks: Uint8Array;
  readonly #calm: boolean;

  constructor(site: Site, { calm }: Approach) {
    const size = site.cave.cells.length;
    this.site = site;
    this.hazards = new Uint8Array(size);
    this.occupants = new Uint8Array(size);
    this.#marks = new Uint8Array(size);
    this.#calm = calm;
    this.addStart(site.start ?? pick(site.random, site.rooms));
  }

  /** It shares this layout's layers, so it follows any repairs. */
  scenario(rest: Pick<Scenario, 'foes' | 'heroes' | 'rules' | 'batSeed'>): Scenario {
    return { cave: this.site.cave, hazards: this.hazards, occupants: this.occupants, ...rest, fair: false };
  }

  addStart(room: number): void {
    this.starts.push(room);
    this.#marks[room] |= ON_WAY;
    if (this.#calm) for (const next of adjacentRooms(this.site.cave, room)) this.#marks[next] |= BY_START;
  }

  addWay(way: readonly number[]): void {
    this.ways.push(way);
    for (const room of way) this.#marks[room] |= ON_WAY;
  }

  isOnWay(room: number): boolean {
    return (this.#marks[room] & ON_WAY) !== 0;
  }

  isEmpty(room: number): boolean {
    return !this.hazards[room] && !this.occupants[room] && !this.starts.includes(room);
  }

  /** A place in the order of distance for the goal: in the farther half of the cave, or failing that of the horizon. */
  farRank(lowest: number, highest: number): number {
    const far = Math.max(lowest, Math.min(Math.ceil(this.site.rooms.length / 2), Math.floor(highest * 0.75)));
    return far + randomBelow(this.site.random, highest + 1 - far);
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
      (room: number): boolean => !(marks[room] & ON_WAY) && isFree(room),
      // The limits of the settings leave room for every pit off the ways, so only bats come to this.
      (room: number): boolean => isFree(room) && !this.starts.includes(room),
    ];
    if (isBest) tests.unshift((room) => isAside(room) && isBest(room));
    scatter(this.site, count, tests, (room) => {
      hazards[room] |= hazard;
    });
  }
}
