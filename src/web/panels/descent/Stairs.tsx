import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { edgesOf } from '../../../core/rules/powers.ts';
import { floorFocus } from '../../../core/view/omens.ts';
import { refusalOf } from '../../../core/view/options.ts';
import { type FloorView, heroOnTurn } from '../../../core/view/view.ts';
import { perilOf } from '../../../play/perils.ts';
import { tellPeril } from '../../../text/perils.ts';
import { tellNoRest, tellParting } from '../../../text/stairs.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { takesTurn } from '../../play/turns.ts';
import { Button } from '../parts/Button.tsx';
import { offerOfDoor } from './doors.tsx';
import { Emblem } from './Emblem.tsx';
import { Offers } from './Offers.tsx';

function Trade({ game }: { game: OpenGame }): JSX.Element | null {
  const { view } = game.match;
  const { charms, focus, health, maxHealth } = heroOnTurn(view);
  const rate = edgesOf(charms).trade;
  if (rate === 0 || view.choice) return null;
  const trades = Math.min(focus, Math.floor((maxHealth - health) / rate));
  return (
    <div class="trade">
      <Emblem of="charm" id="deep-flask" />
      <p aria-live="polite">
        <b>{focus}</b> Focus, <b>{health}</b> of {maxHealth} health
      </p>
      <Button command="trade" disabled={refusalOf(view, { type: 'trade' }) !== null}>
        1 Focus for {Math.min(rate, maxHealth - health) || rate} health
      </Button>
      {trades > 1 && (
        <Button onClick={() => game.floor?.trade(trades)}>
          {trades} Focus for {trades * rate}
        </Button>
      )}
    </div>
  );
}

/** What going down leaves behind, and the doors below. Nothing is played until one of them is chosen. */
export function Stairs({ game, onLeave }: { game: OpenGame; onLeave(): void }): JSX.Element {
  const settled = game.director.settled.value;
  const { view } = settled.match;
  const offers = useMemo(() => (view.floor as FloorView).doors.map((door) => offerOfDoor(view, door)), [settled]);
  const left = perilOf(game.match, [{ type: 'descend' }], 'off');
  const arrival = floorFocus(view) > 0 && `Going down gives ${floorFocus(view)} Focus.`;
  const noRest = tellNoRest(view);
  const goDown = (option: number): void => {
    if (!takesTurn(game)) return;
    batch(() => {
      onLeave();
      const laterLeg = !view.choice;
      if (laterLeg) game.play([{ type: 'descend' }]);
      if (view.choice) game.play([{ type: 'choose', option }], { laterLeg });
    });
  };
  return (
    <>
      <p class={`parting ${left ? 'wild' : 'fair'}`}>
        {left ? tellPeril(view, left).warning : view.choice ? 'There is no way back.' : 'You leave nothing behind.'}{' '}
        <span class="fair">{[tellParting(view), arrival].filter(Boolean).join(' ')}</span>
      </p>
      {noRest && (
        <p key={noRest} class="parting problem">
          {noRest}
        </p>
      )}
      <Trade game={game} />
      <Offers game={game} offers={offers} deed="Go down" onChoose={goDown} />
    </>
  );
}
