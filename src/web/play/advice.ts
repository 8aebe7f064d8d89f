import { type ExplainedHint, stepsToShow } from '../../core/advise/hint.ts';
import type { Proof } from '../../core/reason/proof.ts';
import type { View } from '../../core/view/view.ts';
import { tellHint, tellNudge } from '../../text/hints.ts';
import { tellStep } from '../../text/proofs.ts';

/** A hint as the page shows it: where to look, then each step of its proof by number, then the move. */
export interface ShownAdvice {
  readonly hint: ExplainedHint;
  readonly steps: Proof;
  readonly stage: 'look' | number | 'move';
}

export function firstStage(hint: ExplainedHint): ShownAdvice {
  return { hint, steps: stepsToShow(hint), stage: 'look' };
}

/** It stops at either end. */
export function turnStage(advice: ShownAdvice, by: 1 | -1): ShownAdvice {
  const stages: ShownAdvice['stage'][] = ['look', ...advice.steps.keys(), 'move'];
  return { ...advice, stage: stages[stages.indexOf(advice.stage) + by] ?? advice.stage };
}

/** The map points at the rooms, so only those who cannot see it need their `coordinates`. */
export function tellAdvice(view: View, { hint, steps, stage }: ShownAdvice, coordinates: boolean): string {
  if (typeof stage === 'number') return tellStep(view, steps[stage], { coordinates });
  return (stage === 'look' ? tellNudge : tellHint)(view, hint, { coordinates });
}
