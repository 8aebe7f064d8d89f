import { isRoom } from '../../src/core/cave/grid.ts';
import { BATS, HAZARDS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { ENTERED, isVisited } from '../../src/core/view/view.ts';
import { trueClues } from './clues.ts';

const key = (room: number, hazard: number) => `${room} ${hazard}`;
const roomsOf = (cave) => [...cave.cells.keys()].filter((cell) => isRoom(cave, cell));

/** Someone who checks proofs by trying every arrangement, and shares no code with the prover. */
export class Sceptic {
  readonly known = new Map<string, boolean>();
  /** The rooms in which the Wumpus may be, as far as the steps have shown. */
  lairs: number[];
  readonly view;
  readonly scenario;

  constructor(view, scenario) {
    this.view = view;
    this.scenario = scenario;
    this.lairs = roomsOf(scenario.cave);
    for (const room of this.lairs) {
      for (const hazard of HAZARDS) {
        if (view.known[room] & (ENTERED | hazard)) this.known.set(key(room, hazard), (view.known[room] & hazard) > 0);
      }
    }
  }

  says(room: number, hazard: number): boolean | undefined {
    return this.known.get(key(room, hazard));
  }

  /** Throws at a clue that the player cannot see, or a step that does not follow. */
  follow(proof): this {
    for (const step of proof) {
      const { hazard, clues, clear, holds } = step;
      const fail = (why) => {
        throw new Error(`${why}: ${JSON.stringify(step)}`);
      };
      if (!clues.every((clue) => clue.hazard === hazard && this.#canSee(clue))) fail('A clue is not in sight');
      for (const room of [...clear, ...holds]) {
        if (this.says(room, hazard) !== undefined) fail('It was known already');
        if (!this.#entails(clues, hazard, room, holds.includes(room))) fail('It does not follow');
      }
      for (const room of [...clear, ...holds]) this.known.set(key(room, hazard), holds.includes(room));
      if (hazard !== WUMPUS) continue;
      this.lairs = this.lairs.filter((room) => !this.#entails([...clues, { count: 1 }], WUMPUS, room, false));
    }
    return this;
  }

  /** Whether some few clues to read, no more than `length`, would settle a room. A comparison reads two. */
  canSettle(room: number, hazard: number, length: number): boolean {
    if (this.says(room, hazard) !== undefined) return true;
    const isOpen = (other) => this.says(other, hazard) === undefined;
    const clues = roomsOf(this.scenario.cave)
      .flatMap((at) => (isVisited(this.view, at) ? trueClues(this.scenario, at) : []))
      .filter((clue) => clue.hazard === hazard && clue.rooms.some(isOpen));
    const steps = clues.flatMap((one, index) => [[one], ...clues.slice(0, index).map((other) => [one, other])]);
    return steps.some((step) => {
      if (step.length > length) return false;
      const open = [...new Set(step.flatMap(({ rooms }) => rooms))].filter(isOpen);
      const truth = (other) => (this.scenario.hazards[other] & hazard) > 0;
      const settled = open.filter((other) => this.#entails(step, hazard, other, truth(other)));
      for (const other of settled) this.known.set(key(other, hazard), truth(other));
      const reaches = settled.length > 0 && this.canSettle(room, hazard, length - step.length);
      for (const other of settled) this.known.delete(key(other, hazard));
      return reaches;
    });
  }

  #canSee({ hazard, at, rooms, count }): boolean {
    const { view, scenario } = this;
    if (!rooms) return count === scenario.hazards.filter((flags) => flags & hazard).length;
    if (at === undefined) return count === 0 && rooms.every((room) => view.misses.includes(room));
    const isSame = (clue) => clue.hazard === hazard && clue.count === count && `${clue.rooms}` === `${rooms}`;
    return isVisited(view, at) && trueClues(scenario, at).some(isSame);
  }

  /** No arrangement that fits the clues and what is known gives the room the opposite verdict. */
  #entails(clues, hazard: number, room: number, holds: boolean): boolean {
    if (clues.length === 0) return !holds && hazard !== BATS && this.says(room, PIT + WUMPUS - hazard) === true;
    if (this.says(room, hazard) !== undefined) return this.says(room, hazard) === holds;
    const named = new Set([room, ...clues.flatMap(({ rooms }) => rooms ?? [])]);
    const open = [...named].filter((other) => this.says(other, hazard) === undefined);
    const all = roomsOf(this.scenario.cave);
    const unnamed = all.filter((other) => !named.has(other) && this.says(other, hazard) === undefined);
    for (let bits = 0; bits < 2 ** open.length; bits++) {
      const has = (other) =>
        open.includes(other) ? ((bits >> open.indexOf(other)) & 1) > 0 : this.says(other, hazard);
      const fits = ({ rooms, count }) => {
        const spare = count - (rooms ?? all).filter(has).length;
        return spare >= 0 && spare <= (rooms ? 0 : unnamed.length);
      };
      if (has(room) !== holds && clues.every(fits)) return false;
    }
    return true;
  }
}
