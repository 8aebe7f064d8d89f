import type { Hazard } from '../rules/scenario.ts';
import { type Clue, roomsShowing } from '../view/clues.ts';

/** What can be said of a room that nobody has visited. `certain` and `maybe` hold hazard flags; both 0 means safe. */
export interface Note {
  readonly certain: number;
  readonly maybe: number;
}

/** The last step in showing that a room holds a hazard, or that it does not. */
export interface Proof {
  readonly hazard: Hazard;
  /** `witnessed` is no deduction: somebody ran into the hazard, or an arrow missed there. */
  readonly step: 'witnessed' | 'plain' | 'counted' | 'compared' | 'one-wumpus' | 'total';
  /** The clues that the step uses. With `compared`, the first is the one that counts the room. */
  readonly premises: readonly Clue[];
  /** The rooms that show those clues. */
  readonly clues: readonly number[];
  /** The located hazards that explain the first clue, or with `one-wumpus` the suspects. */
  readonly located: readonly number[];
}

export function makeProof(
  hazard: Hazard,
  step: Proof['step'],
  premises: readonly Clue[] = [],
  located: readonly number[] = [],
): Proof {
  return { hazard, step, premises, clues: roomsShowing(premises), located };
}
