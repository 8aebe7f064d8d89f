import '../../styles/descent-choices.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Choice } from '../../../core/view/view.ts';
import { perilOf } from '../../../play/perils.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Modal } from '../dialogs/Dialogs.tsx';
import { Button } from '../parts/Button.tsx';
import { Counsel } from './Counsel.tsx';
import { offerOfCharm } from './chest.tsx';
import { Offers } from './Offers.tsx';
import { Stairs } from './Stairs.tsx';

const TITLES = { charm: 'Choose a charm', door: 'Choose a door' };

/** What a run asks of the player besides the board: the chest's charm, the stairs and the door. */
export function RunPrompts({ game }: { game: OpenGame }): JSX.Element | null {
  const floor = game.floor as FloorControls;
  const { choice, hasStairs } = game.director.shown.value;
  const putAside = useSignal<Choice | null>(null);
  // However the choice is made, by a hint too, the next must not find the dialog open.
  useLayoutEffect(() => {
    floor.atStairs.value = false;
  }, [choice, hasStairs]);
  if (!game.allows.turns || !(choice || hasStairs)) return null;

  const isOpen = (floor.atStairs.value || (choice && choice !== putAside.value)) && !game.session.dialog.value;
  const title = choice ? TITLES[choice.of] : 'Take the stairs';
  const close = (): void => {
    floor.atStairs.value = false;
    putAside.value = choice;
  };
  const hint = choice && (
    <Button icon="hint" command="hint">
      Hint
    </Button>
  );
  return (
    <div class="run-prompts">
      <Button
        class={choice || !perilOf(game.match, [{ type: 'descend' }], 'off') ? 'gold' : ''}
        icon={choice?.of === 'charm' ? 'star' : 'stairs'}
        command="stairs"
      >
        {title}
      </Button>
      {isOpen && (
        <Modal
          key={choice?.of}
          kind="offers"
          title={title}
          leave={choice ? 'See the board' : 'Stay here'}
          action={hint}
          onClose={close}
        >
          <div class="dialog-body scrolls">
            {choice?.of === 'charm' ? (
              <Offers
                game={game}
                offers={choice.options.map((charm) => offerOfCharm(game, charm))}
                deed="Take it"
                onChoose={(option) => floor.choose(option)}
              />
            ) : (
              <Stairs game={game} onLeave={close} />
            )}
          </div>
          <Counsel game={game} />
        </Modal>
      )}
    </div>
  );
}
