import type { JSX } from 'preact';
import { fixedTrial } from '../../../modes/fixed-trial.ts';
import { count } from '../../../text/words.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Icon } from '../parts/Art.tsx';

function Test({ failings, noun }: { failings: number; noun: string }): JSX.Element {
  return (
    <li class={failings === 0 ? 'fair' : 'wild'}>
      {failings === 0 && <Icon name="tick" />}
      {failings === 0 ? `No ${noun}` : count(failings, noun)}
    </li>
  );
}

export function TrialResult({ game: { match } }: { game: OpenGame }): JSX.Element | null {
  const { floor, ending } = match.view;
  if (!floor || ending?.status !== 'won') return null;
  const fixed = fixedTrial(match.settings);
  return (
    <>
      <ul class="tests" aria-label="What makes it perfect">
        <Test failings={floor.slips.length} noun="slip" />
        <Test failings={match.hints} noun="hint" />
      </ul>
      {fixed && (
        <section class="idea" aria-label="The idea">
          <h2>
            <Icon name="hint" /> {fixed.name}
          </h2>
          <p>{fixed.idea}</p>
        </section>
      )}
    </>
  );
}
