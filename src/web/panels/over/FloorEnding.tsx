import '../../styles/floor-ending.css';
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../../core/view/view.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Button } from '../parts/Button.tsx';
import { RunStory } from './RunStory.tsx';
import { TrialResult } from './TrialResult.tsx';

/** Any other ending shows the fighters, so there is no room to point at. */
const SHOWS_FLOOR: readonly Outcome[] = ['solved', 'slipped', 'resigned'];

/** Chooses which of the floor's slips the hindsight is about. A fatal one is shown unasked. */
function Slips({ game }: { game: OpenGame }): JSX.Element | null {
  const { floor, ending } = game.match.view;
  const slips = floor?.slips ?? [];
  const element = useRef<HTMLElement>(null);
  // On a phone the hindsight, which follows these buttons, would open out of sight.
  useEffect(() => {
    if (game.slipShown.value !== null) element.current?.scrollIntoView({ block: 'start' });
  }, [game.slipShown.value]);
  const wasFatal = ending?.outcome === 'slipped';
  if (!ending || !SHOWS_FLOOR.includes(ending.outcome) || slips.length <= Number(wasFatal)) return null;
  const shown = game.slipShown.value ?? (wasFatal ? slips.length - 1 : null);
  const show = (slip: number): void =>
    batch(() => {
      game.hindsightStep.value = null;
      game.slipShown.value = slip === game.slipShown.value ? null : slip;
    });
  return (
    <section class="slips" aria-label="Slips" ref={element}>
      <span>Look back on</span>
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
