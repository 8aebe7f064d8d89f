import { BATS, type Hazard, PIT, WUMPUS } from '../rules/scenario.ts';
import { type Clue, cluesCounting, warns } from '../view/clues.ts';
import { roomsOf } from '../view/floor.ts';
import { ENTERED, type View } from '../view/view.ts';
import { type Chain, effortOf, refute, type Sides, sidesOf } from './chains.ts';
import type { Counter, Remainder } from './deductions.ts';
import type { Knowledge } from './knowledge.ts';
import type { Premise, ProofStep } from './proof.ts';

/** Whether one room holds one hazard, packed into a number. */
export type Fact = number;

export const factOf = (room: number, hazard: Hazard): Fact => room * 8 + hazard;
export const roomOfFact = (fact: Fact): number => fact >> 3;
const hazardOfFact = (fact: Fact): Hazard => (fact & 7) as Hazard;

/** A step that a proof could take, once the facts that it `needs` are shown. */
export interface Inference {
  readonly grade: ProofStep['grade'];
  readonly hazard: Hazard;
  readonly clues: readonly Premise[];
  /** Leaves out what was seen first-hand. */
  readonly needs: readonly Fact[];
  /** The rooms that it settles. For one that speaks of the whole cave, those that it has been asked about. */
  readonly settles: Set<number>;
  readonly sides?: Sides;
  /** How much harder it is to follow than others of its grade. */
  readonly effort?: number;
}

/** Of a supposition that only trying every arrangement refutes. */
const MOST_EFFORT = 20;

/** Lists every single step that could show a fact which the prover has settled. The same step is the same object. */
export class Inferences {
  readonly #view: View;
  readonly #knowledge: Knowledge;
  readonly #made = new Map<string, Inference | null>();
  readonly #overlaps = new Map<string, Clue[]>();

  constructor(view: View, knowledge: Knowledge) {
    this.#view = view;
    this.#knowledge = knowledge;
  }

  isSeen(fact: Fact): boolean {
    return (this.#view.known[roomOfFact(fact)] & (ENTERED | hazardOfFact(fact))) !== 0;
  }

  /** Whether a room holds a hazard, or null where the prover cannot tell. */
  verdict(room: number, hazard: Hazard): boolean | null {
    const knowledge = this.#knowledge;
    const deductions = knowledge.deductionsOf(hazard);
    if (deductions) return deductions.holds(room) || (deductions.isClear(room) ? false : null);
    const { suspects } = knowledge;
    if (suspects.length === 0) return knowledge.mayHoldWumpus(room) ? null : false;
    return suspects.includes(room) && (suspects.length === 1 || null);
  }

  showing(fact: Fact): Inference[] {
    const [room, hazard] = [roomOfFact(fact), hazardOfFact(fact)];
    // To ask about one of several suspects is to ask why the Wumpus is among them.
    const holds = this.verdict(room, hazard) !== false;
    const found = hazard === WUMPUS ? this.#aboutWumpus(room, holds) : this.#aboutCounted(room, hazard, holds);
    const inferences = found.filter((inference) => inference !== null);
    for (const { settles } of inferences) settles.add(room);
    return inferences;
  }

  /** The Wumpus is in one of the rooms that this stench counts and that are not ruled out. */
  #narrowing(stench: Counter): Inference {
    const ruledOut = stench.rooms.filter((room) => this.verdict(room, WUMPUS) === false);
    return this.#make(`in ${nameOf(stench)}`, 1, WUMPUS, [stench], factsOf(ruledOut, WUMPUS));
  }

  #aboutCounted(room: number, hazard: Hazard, holds: boolean): (Inference | null)[] {
    const { located, unlocated, floorTotal, chains } = hazard === BATS ? this.#knowledge.bats : this.#knowledge.pits;
    const own = [...cluesCounting(this.#view, room, hazard), ...(floorTotal ? [floorTotal] : [])];
    const found = own.flatMap((clue) => {
      const others = this.#overlapping(clue).filter(({ rooms }) => !rooms.includes(room));
      return [[], ...others.map((other) => [other])].map((other) =>
        holds ? this.#difference(hazard, [clue], other) : this.#difference(hazard, other, [clue]),
      );
    });
    for (const chain of chains) {
      if ((holds ? chain.holds : chain.clear).includes(room)) found.push(this.#chained(hazard, chain, room, holds));
    }
    if (holds) return found;
    // Once all are located, any clue over the room clears it from fewer of them than the total does.
    if (own.length === 0 && unlocated === 0) {
      const total: Premise = { kind: 'total', hazard, count: located.length };
      found.push(this.#make(`total ${hazard}`, located.length > 0 ? 1 : 0, hazard, [total], factsOf(located, hazard)));
    }
    if (hazard === PIT && this.verdict(room, WUMPUS)) found.push(this.#apart(room, PIT, WUMPUS));
    return found;
  }

  #aboutWumpus(room: number, holds: boolean): (Inference | null)[] {
    const { stenches, suspects } = this.#knowledge;
    const total: Premise = { kind: 'total', hazard: WUMPUS, count: 1 };
    if (holds) {
      const everywhere = this.#view.floor ? [{ ...total, rooms: roomsOf(this.#view) }] : [];
      return [...stenches, ...everywhere].map((stench) => this.#narrowing(stench));
    }
    const zeros = cluesCounting(this.#view, room, WUMPUS).filter((clue) => !warns(clue));
    const found = zeros.map((zero) => this.#difference(WUMPUS, [], [zero]));
    for (const stench of stenches) {
      if (!stench.rooms.includes(room))
        found.push(this.#make(`only ${nameOf(stench)}`, 1, WUMPUS, [stench, total], []));
    }
    if (this.#view.misses.includes(room)) {
      found.push(
        this.#make(`miss ${room}`, 0, WUMPUS, [{ kind: 'miss', hazard: WUMPUS, rooms: [room], count: 0 }], []),
      );
    }
    if (suspects.some((lair) => this.#view.known[lair] & WUMPUS)) found.push(this.#make('met', 1, WUMPUS, [total], []));
    if (this.verdict(room, PIT)) found.push(this.#apart(room, WUMPUS, PIT));
    return found;
  }

  /** The other clues above zero that share an unseen room with this one. A zero needs no comparing. */
  #overlapping(clue: Counter): Clue[] {
    if (!warns(clue) || !this.#knowledge.compares) return [];
    const known = this.#overlaps.get(nameOf(clue));
    if (known) return known;
    const unseen = clue.rooms.filter((room) => !this.isSeen(factOf(room, clue.hazard)));
    const others = unseen.flatMap((room) => cluesCounting(this.#view, room, clue.hazard)).filter(warns);
    const distinct = [...new Map(others.map((other) => [nameOf(other), other])).values()];
    this.#overlaps.set(nameOf(clue), distinct);
    return distinct;
  }

  /**
   * Shared rooms add the same to both counts. So once the clear rooms of `more` alone and the hazards of `fewer` alone
   * are known, the rest of the former hold one each and the rest of the latter are clear. Counting is the same step with
   * one side left out, and most chains with two clues on one side. Null where the prover has not settled all those rooms.
   */
  #difference(hazard: Hazard, more: readonly Counter[], fewer: readonly Counter[]): Inference | null {
    const name = `${more.map(nameOf)} less ${fewer.map(nameOf)}`;
    if (this.#made.has(name)) return this.#made.get(name) ?? null;
    this.#made.set(name, null);
    const needs: number[] = [];
    const settles: number[] = [];
    const clues = [...more, ...fewer];
    for (const room of new Set(clues.flatMap(({ rooms }) => rooms))) {
      const [needing, limiting] = [timesCounted(more, room), timesCounted(fewer, room)];
      if (needing === limiting) continue;
      const holds = this.verdict(room, hazard);
      // A dead Wumpus leaves no stench, so a zero beside its lair proves nothing.
      if (holds === null || (holds && clues[0].count === 0)) return null;
      (holds === needing > limiting && needing < 2 ? settles : needs).push(room);
    }
    const grade = (warns(clues[0]) ? clues.length : 0) as Inference['grade'];
    const inOrder = clues.toSorted((one, other) => Number(one.kind === 'total') - Number(other.kind === 'total'));
    const form = grade === 3 ? { sides: inOrder.map((clue) => (more.includes(clue) ? 1 : -1)) } : {};
    return this.#make(name, grade, hazard, inOrder, factsOf(needs, hazard), settles, form);
  }

  #chained(hazard: Hazard, { links }: Chain<Remainder<Counter>>, room: number, holds: boolean): Inference | null {
    const clues = links.map(({ clue }) => clue);
    const sides = sidesOf(links);
    if (sides) {
      const [more, fewer] = [1, -1].map((side) => clues.filter((_, link) => sides[link] === side));
      if (timesCounted(more, room) !== timesCounted(fewer, room)) return this.#difference(hazard, more, fewer);
    }
    const settled = new Set(links.flatMap(({ clue, open }) => clue.rooms.filter((other) => !open.includes(other))));
    const refutation = refute(links, [room], !holds);
    const effort = refutation ? 1 + effortOf(refutation) : MOST_EFFORT;
    const name = `${clues.map(nameOf)} on ${room}`;
    return this.#make(name, 3, hazard, clues, factsOf([...settled], hazard), [room], { effort });
  }

  /** The Wumpus never lives in a pit. */
  #apart(room: number, clearOf: Hazard, holding: Hazard): Inference {
    return this.#make(`apart ${room}`, 1, clearOf, [], [factOf(room, holding)]);
  }

  #make(
    name: string,
    grade: Inference['grade'],
    hazard: Hazard,
    clues: readonly Premise[],
    needs: readonly Fact[],
    settles: readonly number[] = [],
    form: Pick<Inference, 'sides' | 'effort'> = {},
  ): Inference {
    const inference = this.#made.get(name) ?? {
      grade,
      hazard,
      clues,
      needs: needs.filter((fact) => !this.isSeen(fact)),
      settles: new Set(settles),
      ...form,
    };
    this.#made.set(name, inference);
    return inference;
  }
}

function factsOf(rooms: readonly number[], hazard: Hazard): Fact[] {
  return rooms.map((room) => factOf(room, hazard));
}

function timesCounted(clues: readonly Counter[], room: number): number {
  return clues.reduce((times, { rooms }) => times + Number(rooms.includes(room)), 0);
}

function nameOf({ kind, at }: Premise): string {
  return `${kind} ${at}`;
}
