import '../../styles/floor-ending.css';
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenGame } from '../../play/open-game.ts';
import { Button } from '../parts/Button.tsx';
import { RunStory } from './RunStory.tsx';
import { TrialResult } from './TrialResult.tsx';

/** Chooses which of the floor's slips the hindsight is about. Unless told otherwise, it is about the last. */
function Slips({ game }: { game: OpenGame }): JSX.Element | null {
  const { floor, ending } = game.match.view;
  const slips = floor?.slips ?? [];
  if (slips.length < 2 || !(ending?.outcome === 'solved' || ending?.outcome === 'slipped')) return null;
  const shown = game.slipShown.value ?? slips.length - 1;
  const show = (slip: number): void =>
    batch(() => {
      game.hindsightStep.value = null;
      game.slipShown.value = slip;
    });
  return (
    <section class="slips" aria-label="Slips">
      {slips.map((_, slip) => (
        <Button key={slip} pressed={slip === shown} onClick={() => show(slip)}>
          Slip {slip + 1}
        </Button>
      ))}
    </section>
  );
}

export function FloorEnding({ game }: { game: OpenGame }): JSX.Element {
  return (
    <>
      {game.match.view.run ? <RunStory game={game} /> : <TrialResult game={game} />}
      <Slips game={game} />
    </>
  );
}
