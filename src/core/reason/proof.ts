import type { Hazard } from '../rules/scenario.ts';
import type { ClueKind } from '../view/clues.ts';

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

/** A clue as a step finds it, after what was seen and the steps before. A total lists no rooms here. */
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
  /** 0 is plain, 1 counted and 2 compared. */
  readonly grade: 0 | 1 | 2;
  readonly hazard: Hazard;
  readonly clear: readonly number[];
  readonly holds: readonly number[];
  /** A total comes last. In a comparison, the rooms of `holds` are the first clue's and those of `clear` the second's. */
  readonly clues: readonly StepClue[];
}

export type Proof = readonly ProofStep[];

/** The rooms that show a proof's clues, each once. */
export function roomsCited(proof: Proof): number[] {
  return [...new Set(proof.flatMap(({ clues }) => clues.flatMap(({ at }) => at ?? [])))];
}
