import type { JSX } from 'preact';
import type { Hindsight } from '../../../core/advise/hint.ts';
import { tellHindsight } from '../../../text/hindsight.ts';
import { tellStep } from '../../../text/proofs.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Button } from './Button.tsx';
import { Lettered } from './Lettered.tsx';

/** What could have been known, and the proof of it one step at a time. */
export function HindsightPrompt({ game, hindsight }: { game: OpenGame; hindsight: Hindsight }): JSX.Element {
  const { view } = game.match;
  const { proof } = hindsight;
  const step = game.hindsightStep.value;
  const tell = (coordinates: boolean): string =>
    step === null ? tellHindsight(view, hindsight, { coordinates }) : tellStep(view, proof[step], { coordinates });
  const turn = (by: number): void => {
    const next = (step ?? -1) + by;
    game.hindsightStep.value = proof[next] ? next : null;
  };
  return (
    <section class="prompt hindsight" aria-label="Hindsight">
      <div aria-hidden="true">
        <Lettered text={tell(false)} />
      </div>
      <p class="unseen" aria-live="polite">
        {tell(true)}
      </p>
      {proof.length > 0 && (
        <div class="prompt-foot">
          {step !== null && (
            <b class="prompt-count">
              {step + 1}/{proof.length}
            </b>
          )}
          {step !== null && <Button onClick={() => turn(-1)}>Back</Button>}
          <Button key="onward" onClick={() => turn(1)}>
            {step === null ? 'Show me how' : step + 1 < proof.length ? 'Next' : 'Done'}
          </Button>
        </div>
      )}
    </section>
  );
}
