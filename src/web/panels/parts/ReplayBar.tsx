import type { JSX } from 'preact';
import { takeOver } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { Replay } from '../../play/replay.ts';
import { Button } from './Button.tsx';

export function ReplayBar({ game, replay }: { game: OpenGame; replay: Replay }): JSX.Element {
  const { view, actions } = game.director.settled.value.match;
  const [position, length] = [actions.length, replay.length];
  const playing = replay.playing.value;
  return (
    <section class="panel replay" aria-label="Replay">
      <label>
        <span>
          Action {position} of {length}
        </span>
        <input
          type="range"
          min={0}
          max={length}
          value={position}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Button
        class="gold"
        icon={playing ? 'pause' : 'play'}
        first
        onClick={() => (playing ? replay.pause() : replay.play())}
      >
        {playing ? 'Pause' : 'Play'}
      </Button>
      <Button disabled={position === 0} onClick={() => replay.seek(position - 1)}>
        Back
      </Button>
      <Button disabled={position === length} onClick={() => replay.step()}>
        Step
      </Button>
      <Button disabled={view.ending !== null} onClick={() => takeOver(game)}>
        Take over
      </Button>
      <Button onClick={() => game.session.showMenu()}>Menu</Button>
    </section>
  );
}
