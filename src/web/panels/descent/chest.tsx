import '../../styles/descent-stake.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Power } from '../../../core/rules/powers.ts';
import { charmSaving } from '../../../play/savings.ts';
import { tellCharm, tellSaving } from '../../../text/charms.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Emblem } from './Emblem.tsx';
import type { Offer } from './Offers.tsx';

function Details({ game, charm }: { game: OpenGame; charm: Power }): JSX.Element {
  const { view } = game.match;
  const worth = useMemo(() => tellSaving(view, charmSaving(view, charm)), [game.director.settled.value, charm]);
  return (
    <>
      <span>{tellCharm(charm, view.run?.skill)} </span>
      {worth && (
        <span key={worth} class="worth">
          {worth}
        </span>
      )}
    </>
  );
}

export function offerOfCharm(game: OpenGame, charm: Power): Offer {
  return {
    name: charm.name,
    picture: <Emblem of="charm" id={charm.id} />,
    details: <Details game={game} charm={charm} />,
  };
}
