import { rowCol } from '../cave/grid.ts';
import { BATS, HAZARDS, type Hazard, WUMPUS } from '../rules/scenario.ts';
import { heroOnTurn, livingHazards, type View } from '../view/view.ts';
import { type Fact, factOf, type Inference, Inferences, roomOfFact } from './inferences.ts';
import type { Knowledge } from './knowledge.ts';
import type { Proof, ProofStep, StepClue } from './proof.ts';

/** Steps in an order in which each has what it needs. */
interface Argument {
  readonly steps: ReadonlySet<Inference>;
  /** The clues to read. Then the lower grades decide, and then the nearer clues. */
  readonly length: number;
  readonly difficulty: number;
  readonly distance: number;
}

/** A fact keeps more than its best argument, since a longer one may share steps with the rest of the proof. */
const MOST_KEPT = 6;

/** Why a room that the prover knows to be safe holds no pit, no bats and no Wumpus. */
export function proveSafe(view: View, knowledge: Knowledge, room: number): Proof {
  const { wumpus, totals } = view;
  if (wumpus === 'none' && totals.pits + totals.bats === 0) return [];
  return new ProofSearch(view, knowledge).prove(safetyOf(view, room));
}

/** The facts that make a room safe. A floor has no bats to rule out. */
export function safetyOf(view: View, room: number): Fact[] {
  const hazards = livingHazards(view) & ~(view.floor ? BATS : 0);
  return HAZARDS.filter((hazard) => hazard & hazards).map((hazard) => factOf(room, hazard));
}

/** Of several claims that the prover has settled, each a list of facts about one room: the index of the easiest to show. */
export function easiestOf(view: View, knowledge: Knowledge, claims: readonly (readonly Fact[])[]): number {
  return claims.length === 1 ? 0 : new ProofSearch(view, knowledge).easiest(claims);
}

/** Why a room holds a hazard or does not, whichever the prover has settled. Empty if that was seen. */
export function proveHazard(view: View, knowledge: Knowledge, room: number, hazard: Hazard): Proof {
  return new ProofSearch(view, knowledge).prove([factOf(room, hazard)]);
}

/** Why the Wumpus is in one of the suspects. */
export function proveSuspects(view: View, knowledge: Knowledge): Proof {
  return proveHazard(view, knowledge, knowledge.suspects[0], WUMPUS);
}

/** Works back from the goals only as far as a better proof could reach, so the size of the cave does not matter. */
class ProofSearch {
  readonly #view: View;
  readonly #inferences: Inferences;
  /** In the order of discovery. */
  readonly #ways = new Map<Fact, readonly Inference[]>();
  readonly #arguments = new Map<Fact, Argument[]>();
  /** An argument was left out for its length. */
  #wasCut = false;

  constructor(view: View, knowledge: Knowledge) {
    this.#view = view;
    this.#inferences = new Inferences(view, knowledge);
  }

  prove(facts: readonly Fact[]): Proof {
    const goals = facts.filter((fact) => !this.#inferences.isSeen(fact));
    // The goals concern different hazards, so each has its own chain of steps.
    this.#search(goals, () => Math.max(0, ...goals.map((goal) => this.#arguments.get(goal)?.[0]?.length ?? Infinity)));
    const [best] = this.#join(goals);
    if (!best) throw new Error('The prover settled a room that no steps lead to');
    return this.#spellOut([...best.steps], goals);
  }

  easiest(claims: readonly (readonly Fact[])[]): number {
    const goals = claims.map((facts) => facts.filter((fact) => !this.#inferences.isSeen(fact)));
    const away = claims.map(([fact]) => cellsFromHero(this.#view, roomOfFact(fact)));
    let shown: { index: number; argument: Argument }[] = [];
    this.#search(goals.flat(), () => {
      shown = goals.flatMap((facts, index) => this.#join(facts).map((argument) => ({ index, argument })));
      shown.sort((one, other) => compare(one.argument, other.argument) || away[one.index] - away[other.index]);
      return shown[0]?.argument.length ?? Infinity;
    });
    return shown[0].index;
  }

  /** Goes deeper until it has passed the length of the best so far, since no proof is deeper than it is long. */
  #search(goals: readonly Fact[], bestLength: () => number): void {
    let frontier = goals;
    for (let depth = 0, reach = 1; ; reach += this.#view.floor ? Math.ceil(reach / 4) : reach) {
      for (; depth < reach; depth++) frontier = frontier.flatMap((fact) => this.#discover(fact));
      // A floor's clues overlap so much that arguments must wait until nothing shorter can do.
      const limit = this.#view.floor ? reach : Infinity;
      const wasCut = this.#argue(limit);
      if (bestLength() <= depth || (frontier.length === 0 && !wasCut)) return;
    }
  }

  /** Gives the facts that this one may rest on. */
  #discover(fact: Fact): Fact[] {
    if (this.#ways.has(fact)) return [];
    const ways = this.#inferences.showing(fact);
    this.#ways.set(fact, ways);
    this.#arguments.set(fact, []);
    return ways.flatMap(({ needs }) => needs);
  }

  /** Builds arguments forwards from what is seen, until none improves. Gives whether any were left out as too long. */
  #argue(limit: number): boolean {
    const deepestFirst = [...this.#ways].reverse();
    /** When each fact last gained an argument, and what each step was last found to give. */
    const gained = new Map<Fact, number>();
    const tried = new Map<Inference, { time: number; found: Argument[] }>();
    let time = 0;
    this.#wasCut = false;
    for (let before = -1; time > before; ) {
      before = time;
      for (const [fact, ways] of deepestFirst) {
        const kept = this.#arguments.get(fact) as Argument[];
        for (const way of ways) {
          let last = tried.get(way);
          const since = last?.time ?? -1;
          if (!last || way.needs.some((need) => (gained.get(need) ?? -1) > since)) {
            const found = this.#join(way.needs, limit - lengthOf(way)).map(({ steps }) => this.#weigh([...steps, way]));
            last = { time, found };
            tried.set(way, last);
          }
          for (const argument of last.found) if (keep(kept, argument)) gained.set(fact, ++time);
        }
      }
    }
    return this.#wasCut;
  }

  /** The best arguments that show all of these facts. */
  #join(facts: readonly Fact[], limit = Infinity): Argument[] {
    if (facts.some((fact) => !this.#arguments.get(fact)?.length)) return [];
    let joined = this.#fits(0, limit) ? [this.#weigh([])] : [];
    for (const fact of facts) {
      const longer: Argument[] = [];
      for (const { steps, length } of joined) {
        for (const more of this.#arguments.get(fact) ?? []) {
          let together = length;
          for (const step of more.steps) if (!steps.has(step)) together += lengthOf(step);
          if (!this.#fits(together, limit) || together > (longer[MOST_KEPT - 1]?.length ?? Infinity)) continue;
          keep(longer, this.#weigh([...steps, ...more.steps]));
        }
      }
      joined = longer;
    }
    return joined;
  }

  #fits(length: number, limit: number): boolean {
    this.#wasCut ||= length > limit;
    return length <= limit;
  }

  #weigh(inferences: readonly Inference[]): Argument {
    const argument = { steps: new Set(inferences), length: 0, difficulty: 0, distance: 0 };
    const cited = new Set<number>();
    for (const step of argument.steps) {
      const { grade, clues, effort = 0 } = step;
      argument.length += lengthOf(step);
      // What the map does not show is harder to think of than what it does.
      argument.difficulty += (clues[0]?.at === undefined ? 5 : grade ** 2) + effort;
      if (grade > 1 && clues.at(-1)?.kind === 'total') argument.difficulty += 2;
      for (const { at } of clues) if (at !== undefined) cited.add(at);
    }
    for (const room of cited) argument.distance += 1 + cellsFromHero(this.#view, room);
    return argument;
  }

  #spellOut(steps: readonly Inference[], goals: readonly Fact[]): Proof {
    const inferences = this.#inferences;
    const wanted = new Set([...goals, ...steps.flatMap(({ needs }) => needs)]);
    const shown = new Set<Fact>();
    return steps.flatMap(({ grade, hazard, clues, settles, sides }): ProofStep[] => {
      const isOpen = (room: number): boolean =>
        !shown.has(factOf(room, hazard)) && !inferences.isSeen(factOf(room, hazard));
      const holding = (rooms: readonly number[], verdict: boolean): number[] =>
        rooms.filter((room) => inferences.verdict(room, hazard) === verdict);
      const isWanted = (room: number): boolean => wanted.has(factOf(room, hazard));
      const news = [...settles].filter(isOpen);
      if (!news.some(isWanted)) return [];

      const read = clues.map((clue): StepClue => {
        const { rooms = [] } = clue;
        const { kind, count } = clue;
        const premise = kind === 'total' ? { kind, hazard, count } : clue;
        return { ...premise, open: rooms.filter(isOpen), found: holding(rooms, true).filter((room) => !isOpen(room)) };
      });
      const rooms = clues.some((clue) => !clue.rooms) ? news.filter(isWanted) : news;
      for (const room of rooms) shown.add(factOf(room, hazard));
      return [
        {
          grade,
          hazard,
          clear: holding(rooms, false),
          holds: holding(rooms, true),
          clues: read,
          ...(sides && { sides }),
        },
      ];
    });
  }
}

function lengthOf({ grade }: Inference): number {
  return Math.max(1, grade);
}

/** Adds an argument to a sorted list of the best, unless one there makes do with some of its steps. */
function keep(kept: Argument[], argument: Argument): boolean {
  if (kept.length === MOST_KEPT && compare(kept[MOST_KEPT - 1], argument) <= 0) return false;
  const isWithin = (part: Argument, whole: Argument): boolean => [...part.steps].every((step) => whole.steps.has(step));
  const better = kept.filter((other) => compare(other, argument) <= 0);
  if (better.length >= MOST_KEPT || better.some((other) => isWithin(other, argument))) return false;
  const worse = kept.slice(better.length).filter((other) => !isWithin(argument, other));
  kept.splice(0, kept.length, ...[...better, argument, ...worse].slice(0, MOST_KEPT));
  return true;
}

function compare(one: Argument, other: Argument): number {
  return one.length - other.length || one.difficulty - other.difficulty || one.distance - other.distance;
}

function cellsFromHero(view: View, room: number): number {
  const [from, to] = [rowCol(view, heroOnTurn(view).at), rowCol(view, room)];
  return [view.rows, view.cols].reduce((sum, side, axis) => {
    const apart = Math.abs(from[axis] - to[axis]);
    return sum + (view.wrap ? Math.min(apart, side - apart) : apart);
  }, 0);
}
