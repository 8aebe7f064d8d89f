import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LONGEST_SHOT } from '../../../core/cave/passages.ts';
import { exitsOf } from '../../../core/view/options.ts';
import { heroOnTurn } from '../../../core/view/view.ts';
import { capitalised, DIRECTION_NAMES } from '../../../text/words.ts';
import { cancel } from '../../input/commands.ts';
import { adjustAim, tellAim } from '../../play/aiming.ts';
import type { Aim, OpenGame } from '../../play/open-game.ts';
import { Button } from '../parts/Button.tsx';
import { focusFirst } from '../parts/Frame.tsx';

export function AimPrompt({ game, aim }: { game: OpenGame; aim: Aim }): JSX.Element {
  const { view } = game.match;
  const { distance } = aim;
  // Enter presses a focused button, so one that has nothing to do with the shot gives way to the map.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.aim, .main-action')) focusFirst(document.querySelector('main'));
  }, [aim]);
  return (
    <section class="prompt aim" aria-label="Aim">
      <p>{tellAim(view, aim)}</p>
      <div class="aim-directions">
        {exitsOf(view, heroOnTurn(view).at).map(({ dir }) => (
          <Button
            key={dir}
            pressed={aim.dir === dir}
            label={`Aim ${DIRECTION_NAMES[dir]}`}
            onClick={() => adjustAim(game, { dir })}
          >
            {capitalised(DIRECTION_NAMES[dir])}
          </Button>
        ))}
      </div>
      <div class="aim-distance">
        <Button label="Shorter" disabled={distance === 1} onClick={() => adjustAim(game, { distance: distance - 1 })}>
          −
        </Button>
        <span>
          Distance <b>{distance}</b>
        </span>
        <Button
          label="Farther"
          disabled={distance === LONGEST_SHOT}
          onClick={() => adjustAim(game, { distance: distance + 1 })}
        >
          +
        </Button>
      </div>
      <Button shortcut="Esc" onClick={() => cancel(game.session)}>
        Cancel
      </Button>
      {/* On a small screen this stands in for the controls, which make way for the aim. */}
      <Button class="gold main-action" command="shoot">
        Fire
      </Button>
    </section>
  );
}
