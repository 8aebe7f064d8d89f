import type { Note, Proof } from '../advise/hint.ts';
import { adjacentRooms } from '../cave/passages.ts';
import type { Journal } from '../journal.ts';
import { BATS, type Foe, HAZARDS, type Hazard, PIT, WUMPUS } from '../rules/scenario.ts';
import { ENTERED, isVisited, livingHazards, type View } from '../view/view.ts';
import { Tally } from './deductions.ts';
import { plainDangers, sensedIn } from './plain.ts';

/** The final foe, or one whose prize lasts. A cave of any size holds only a dozen or so. */
export function isKeyFoe({ victory, prize }: Foe): boolean {
  return victory !== null || (prize !== null && prize.kind !== 'potion' && prize.kind !== 'arrows');
}

/** All that follows from the view, kept up to date through the journal. */
export class Knowledge {
  readonly pits: Tally;
  readonly bats: Tally;
  readonly stenches: readonly number[] = [];
  /** The rooms in which a key foe was met. */
  readonly keyRooms: readonly number[] = [];
  readonly #view: View;
  readonly #journal: Journal;
  readonly #state: { read: number; suspects: readonly number[] } = { read: 0, suspects: [] };

  constructor(view: View, journal: Journal) {
    this.#view = view;
    this.#journal = journal;
    this.pits = new Tally(view, journal, PIT);
    this.bats = new Tally(view, journal, BATS);
  }

  /** The rooms that may hold the Wumpus, dead or alive, in order. Empty until it has given itself away. */
  get suspects(): readonly number[] {
    return this.#state.suspects;
  }

  catchUp(): void {
    const { sightings } = this.#view;
    for (let index = this.#state.read; index < sightings.length; index++) this.#observe(sightings[index]);
    this.#journal.set(this.#state, 'read', sightings.length);
    this.bats.settle();
    this.pits.settle();
    if (this.suspects.length > 1) this.#suspect(this.suspects.filter((room) => this.#staysSuspect(room)));
    if (this.suspects.length === 1) {
      this.pits.clearLair(this.suspects[0]);
      this.pits.settle();
    }
  }

  mayHoldWumpus(room: number): boolean {
    if (this.#view.wumpus !== 'alive') return false;
    if (this.suspects.length > 0) return this.suspects.includes(room);
    return (plainDangers(this.#view, room) & WUMPUS) !== 0;
  }

  isSafe(room: number): boolean {
    return this.pits.isClear(room) && this.bats.isClear(room) && !this.mayHoldWumpus(room);
  }

  isDeadly(room: number): boolean {
    return (this.note(room).certain & (PIT | WUMPUS)) !== 0;
  }

  note(room: number): Note {
    const { pits, bats } = this;
    const wumpus = this.mayHoldWumpus(room) ? WUMPUS : 0;
    const possible = (pits.isClear(room) ? 0 : PIT) | (bats.isClear(room) ? 0 : BATS) | wumpus;
    const certain =
      (pits.holds(room) ? PIT : 0) | (bats.holds(room) ? BATS : 0) | (this.suspects.length === 1 ? wumpus : 0);
    return { certain, maybe: possible & ~certain };
  }

  /** Why a room next to a visited one is safe: a proof for each hazard of which there is a clue beside it. */
  safetyOf(room: number): { proofs: Proof[]; clues: number[] } {
    const view = this.#view;
    const beside = adjacentRooms(view, room);
    const sensed = beside.map((next) => sensedIn(view, next) & livingHazards(view));
    if (sensed.includes(0)) return { proofs: [], clues: [beside[sensed.indexOf(0)]] };
    const feared = HAZARDS.filter((hazard) => sensed.some((flags) => flags & hazard));
    const proofs = feared.map((hazard): Proof => {
      const still = beside.find((_, index) => !(sensed[index] & hazard));
      return still === undefined ? this.proofOf(room, hazard) : { hazard, step: 'plain', clues: [still], located: [] };
    });
    return { proofs, clues: [...new Set(proofs.flatMap((proof) => proof.clues))] };
  }

  /** Why a room is known to hold a hazard, or known not to where the plain step does not tell. */
  proofOf(room: number, hazard: Hazard): Proof {
    const view = this.#view;
    if (view.known[room] & hazard || (hazard === WUMPUS && view.misses.includes(room))) {
      return { hazard, step: 'witnessed', clues: [], located: [] };
    }
    if (hazard !== WUMPUS) {
      const proof = (hazard === PIT ? this.pits : this.bats).proofOf(room);
      if (proof.step !== 'one-wumpus') return proof;
    }
    return { hazard, step: 'one-wumpus', clues: [...this.stenches], located: this.suspects };
  }

  #observe(room: number): void {
    const view = this.#view;
    this.pits.observe(room);
    this.bats.observe(room);
    if (view.known[room] & WUMPUS) this.#suspect([room]);
    if (isVisited(view, room) && sensedIn(view, room) & WUMPUS && !this.stenches.includes(room)) {
      this.#journal.push(this.stenches, room);
      if (this.suspects.length === 0) this.#suspect(adjacentRooms(view, room).sort((a, b) => a - b));
    }
    const foe = view.met.get(room);
    if (foe && isKeyFoe(foe) && !this.keyRooms.includes(room)) this.#journal.push(this.keyRooms, room);
  }

  #suspect(rooms: readonly number[]): void {
    if (rooms.length !== this.suspects.length) this.#journal.set(this.#state, 'suspects', rooms);
  }

  #staysSuspect(room: number): boolean {
    const view = this.#view;
    if (view.known[room] & ENTERED || this.pits.holds(room)) return false;
    // A dead Wumpus leaves no stench, so the air says no more about where it lies.
    if (view.wumpus !== 'alive') return true;
    const beside = adjacentRooms(view, room);
    return (plainDangers(view, room) & WUMPUS) !== 0 && this.stenches.every((stench) => beside.includes(stench));
  }
}
