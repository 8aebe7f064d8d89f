import type { Hazard } from '../rules/scenario.ts';
import type { ClueKind } from '../view/clues.ts';
import type { Sides } from './chains.ts';

/** The hardest kind of step that may be used: 1 is counted, 2 compared and 3 chained. */
export type Grade = 1 | 2 | 3;

/** What can be said of a room that nobody has visited. `certain` and `maybe` hold hazard flags; both 0 means safe. */
export interface Note {
  readonly certain: number;
  readonly maybe: number;
}

/** Exactly `count` of these `rooms` hold the hazard. A missed arrow has no `at`, and a total no `rooms` either. */
export interface Premise {
  readonly kind: ClueKind | 'miss' | 'total';
  readonly hazard: Hazard;
  readonly at?: number;
  readonly rooms?: readonly number[];
  readonly count: number;
}

/** A clue as a step finds it, after what was seen and the steps before. A total lists rooms here only on a floor. */
export interface StepClue extends Premise {
  /** Its rooms that are not settled yet. */
  readonly open: readonly number[];
  /** Its rooms that are known to hold the hazard. */
  readonly found: readonly number[];
}

/**
 * It follows from its own clues, the rooms seen to be safe or deadly, and the steps before it. A step with no clues
 * rests on the rule that the Wumpus never lives in a pit. The last step for a shot at several suspects settles no room.
 */
export interface ProofStep {
  /** 0 is plain. Only a floor has chained steps. */
  readonly grade: 0 | Grade;
  readonly hazard: Hazard;
  readonly clear: readonly number[];
  readonly holds: readonly number[];
  /** A total comes last. Otherwise in a comparison, `holds` are the first clue's rooms and `clear` the second's. */
  readonly clues: readonly StepClue[];
  /** For a chain that compares two clues with one. Any other chain settles one room, by supposing the opposite. */
  readonly sides?: Sides;
}

export type Proof = readonly ProofStep[];

/** The rooms that show a proof's clues, each once. A pool's count belongs to all its rooms. */
export function roomsCited(proof: Proof): number[] {
  return [
    ...new Set(
      proof.flatMap(({ clues }) => clues.flatMap(({ kind, at, rooms }) => (kind === 'pool' ? rooms : at) ?? [])),
    ),
  ];
}
