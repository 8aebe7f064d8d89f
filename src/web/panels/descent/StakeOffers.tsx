import '../../styles/descent-stake.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Stake } from '../../../core/rules/scenario.ts';
import { heroOnTurn } from '../../../core/view/view.ts';
import { printable } from '../../../settings/quote.ts';
import { tellCharmIn } from '../../../text/charms.ts';
import { tellWitCap, witLabel } from '../../../text/sentries.ts';
import { capitalised } from '../../../text/words.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Sprite } from '../parts/Art.tsx';
import { Emblem } from './Emblem.tsx';

interface Props {
  readonly game: OpenGame;
  readonly stake: Stake;
  /** What it takes to outwit the sentry from here. */
  readonly way: string;
  /** What stands in that way. */
  readonly warning?: string;
  /** What else there is to say of the fight. */
  readonly children?: ComponentChildren;
}

/** The picture of what outwitting a sentry gives. */
export function WitPicture({ stake: { prize } }: { stake: Stake }): JSX.Element {
  return prize ? <Sprite frame={`item-${prize.kind}`} class="prize" /> : <Emblem of="run" id="focus" />;
}

/** A sentry's two offers, side by side. */
export function StakeOffers({ game, stake, way, warning, children }: Props): JSX.Element {
  const { charm } = stake;
  const { view } = game.match;
  const hero = heroOnTurn(view);
  const cap = tellWitCap(stake, hero);
  return (
    <div class="stake-offers">
      <div class="by-force">
        <h3>Beat it </h3>
        <p class="reward">
          <Emblem of="charm" id={charm.id} />
          <b>{printable(charm.name)} </b>
        </p>
        <p>{tellCharmIn(view, charm)} </p>
        {children}
      </div>
      <div class="by-wit">
        <h3>
          <span class="or">or </span>Outwit it{' '}
        </h3>
        <p class="reward">
          <WitPicture stake={stake} />
          <b>{capitalised(witLabel(stake, hero))} </b>
        </p>
        {cap && <p class="price">{cap} </p>}
        <p key={way}>{way} </p>
        {warning ? <p key={warning} class="price">{`${warning} `}</p> : <p class="forfeit">It keeps the charm. </p>}
      </div>
    </div>
  );
}
