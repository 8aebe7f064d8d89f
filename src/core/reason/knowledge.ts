import type { Journal } from '../journal.ts';
import { BATS, type Foe, type Hazard, PIT, WUMPUS } from '../rules/scenario.ts';
import { type Clue, type Count, cluesAt, warns } from '../view/clues.ts';
import { roomsOf } from '../view/floor.ts';
import { ENTERED, livingHazards, type View } from '../view/view.ts';
import { Deductions } from './deductions.ts';
import type { Note } from './proof.ts';

/** The final foe, or one whose prize lasts. A cave of any size holds only a dozen or so. */
export function isKeyFoe({ victory, prize }: Foe): boolean {
  return victory !== null || (prize !== null && prize.kind !== 'potion' && prize.kind !== 'arrows');
}

/** The prover: all that follows from the view. It is kept up to date through the journal. */
export class Knowledge {
  readonly pits: Deductions;
  readonly bats: Deductions;
  /** Without it, clues are only counted. */
  readonly compares: boolean;
  /** The clues that count the Wumpus. */
  readonly stenches: readonly Clue[] = [];
  /** The rooms in which a key foe was met. */
  readonly keyRooms: readonly number[] = [];
  readonly #view: View;
  readonly #journal: Journal;
  /** For each cell, the flags of the hazards that a count of zero rules out. `Deductions` uses the higher bits. */
  readonly #facts: Uint8Array;
  /** The hazards whose total is not zero. */
  readonly #present: number;
  readonly #state = { sightingsRead: 0, missesRead: 0, suspects: [] as readonly number[] };

  constructor(view: View, journal: Journal, { compares = true } = {}) {
    const { pits, bats } = view.totals;
    this.compares = compares;
    this.#view = view;
    this.#journal = journal;
    this.#facts = new Uint8Array(view.cells.length);
    this.#present = (pits ? PIT : 0) | (bats ? BATS : 0) | WUMPUS;
    this.pits = new Deductions(view, journal, this.#facts, PIT, pits, compares);
    this.bats = new Deductions(view, journal, this.#facts, BATS, bats, compares);
    // A floor is seen whole, so its Wumpus can be found by elimination alone.
    if (view.floor && view.wumpus !== 'none') this.#state.suspects = roomsOf(view);
  }

  /** The rooms that may hold the Wumpus, dead or alive, in order. In a cave, empty until it has given itself away. */
  get suspects(): readonly number[] {
    return this.#state.suspects;
  }

  catchUp(): void {
    const { sightings, misses } = this.#view;
    const state = this.#state;
    if (state.sightingsRead === sightings.length && state.missesRead === misses.length) return;
    for (let index = state.sightingsRead; index < sightings.length; index++) this.#observe(sightings[index]);
    for (let index = state.missesRead; index < misses.length; index++) {
      this.#ruleOut({ hazard: WUMPUS, rooms: [misses[index]], count: 0 });
    }
    this.#journal.set(state, 'sightingsRead', sightings.length);
    this.#journal.set(state, 'missesRead', misses.length);
    this.#settle();
  }

  /** On a floor: goes on by one round of chained steps, and gives whether there were any. */
  chain(): boolean {
    const hasChained = this.pits.chain();
    this.#settle();
    return hasChained;
  }

  #settle(): void {
    this.bats.settle();
    this.pits.settle();
    if (this.suspects.length > 1) this.#suspect(this.suspects.filter((room) => this.#staysSuspect(room)));
    if (this.suspects.length === 1) {
      // The Wumpus never lives in a pit.
      this.pits.decide(this.suspects[0], false);
      this.pits.settle();
    }
  }

  /** The hazards that neither a count of zero nor anything witnessed rules out, as flags. */
  plainDangers(room: number): number {
    const known = this.#view.known[room];
    return this.#dangers() & (known & ENTERED ? known : ~this.#facts[room]);
  }

  mayHoldWumpus(room: number): boolean {
    if (this.#view.wumpus !== 'alive') return false;
    return this.suspects.length > 0 ? this.suspects.includes(room) : (this.plainDangers(room) & WUMPUS) !== 0;
  }

  isSafe(room: number): boolean {
    return this.pits.isClear(room) && this.bats.isClear(room) && !this.mayHoldWumpus(room);
  }

  isDeadly(room: number): boolean {
    return (this.note(room).certain & (PIT | WUMPUS)) !== 0;
  }

  plainNote(room: number): Note {
    const dangers = this.plainDangers(room);
    const certain = this.#view.known[room] & dangers;
    return { certain, maybe: dangers & ~certain };
  }

  note(room: number): Note {
    const { pits, bats } = this;
    const wumpus = this.mayHoldWumpus(room) ? WUMPUS : 0;
    const possible = (pits.isClear(room) ? 0 : PIT) | (bats.isClear(room) ? 0 : BATS) | wumpus;
    const certain =
      (pits.holds(room) ? PIT : 0) | (bats.holds(room) ? BATS : 0) | (this.suspects.length === 1 ? wumpus : 0);
    return { certain, maybe: possible & ~certain };
  }

  /** Null for the Wumpus, whose suspects tell all that counting and comparing could. */
  deductionsOf(hazard: Hazard): Deductions | null {
    if (hazard === WUMPUS) return null;
    return hazard === PIT ? this.pits : this.bats;
  }

  #dangers(): number {
    return this.#present & livingHazards(this.#view);
  }

  #observe(room: number): void {
    const view = this.#view;
    const known = view.known[room];
    if (known & (ENTERED | PIT)) this.pits.decide(room, (known & PIT) !== 0);
    if (known & (ENTERED | BATS)) this.bats.decide(room, (known & BATS) !== 0);
    if (known & WUMPUS) this.#suspect([room]);
    for (const clue of cluesAt(view, room)) {
      this.deductionsOf(clue.hazard)?.read(clue);
      if (!warns(clue)) this.#ruleOut(clue);
      else if (clue.hazard === WUMPUS) this.#smell(clue);
    }
    const foe = view.met.get(room);
    if (foe && isKeyFoe(foe) && !this.keyRooms.includes(room)) this.#journal.push(this.keyRooms, room);
  }

  #ruleOut({ hazard, rooms }: Count): void {
    for (const room of rooms) this.#journal.raise(this.#facts, room, hazard);
  }

  /** There is one Wumpus, so the first clue that counts it clears the whole cave beyond its own rooms. */
  #smell(stench: Clue): void {
    if (this.stenches.some(({ at, kind }) => at === stench.at && kind === stench.kind)) return;
    this.#journal.push(this.stenches, stench);
    if (this.suspects.length === 0) this.#suspect(stench.rooms.toSorted((a, b) => a - b));
  }

  #suspect(rooms: readonly number[]): void {
    if (rooms.length !== this.suspects.length) this.#journal.set(this.#state, 'suspects', rooms);
  }

  #staysSuspect(room: number): boolean {
    const view = this.#view;
    if (view.known[room] & ENTERED || this.pits.holds(room)) return false;
    // A dead Wumpus leaves no stench, so the clues say no more about where it lies.
    if (view.wumpus !== 'alive') return true;
    return !(this.#facts[room] & WUMPUS) && this.stenches.every(({ rooms }) => rooms.includes(room));
  }
}
