import type { Power } from '../../../core/rules/powers.ts';
import { tellCharm } from '../../../text/charms.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Emblem } from './Emblem.tsx';
import type { Offer } from './Offers.tsx';

export function offerOfCharm(game: OpenGame, charm: Power): Offer {
  return {
    name: charm.name,
    picture: <Emblem of="charm" id={charm.id} />,
    details: tellCharm(charm, game.match.view.run?.skill),
  };
}
