import '../../styles/descent-stake.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Stake } from '../../../core/rules/scenario.ts';
import { printable } from '../../../settings/quote.ts';
import { Emblem } from './Emblem.tsx';

interface Props {
  readonly stake: Stake;
  /** What it takes to outwit the sentry from here. */
  readonly way: string;
  /** What else there is to say of the fight. */
  readonly children?: ComponentChildren;
}

/** A sentry's two offers, side by side. */
export function StakeOffers({ stake: { charm, focus }, way, children }: Props): JSX.Element {
  return (
    <div class="stake-offers">
      <div class="by-force">
        <h3>Beat it </h3>
        <p class="reward">
          <Emblem of="charm" id={charm.id} />
          <b>{printable(charm.name)} </b>
        </p>
        <p>{printable(charm.text)} </p>
        {children}
      </div>
      <div class="by-wit">
        <h3>
          <span class="or">or </span>Outwit it{' '}
        </h3>
        <p class="reward">
          <Emblem of="run" id="focus" />
          <b>+{focus} Focus </b>
        </p>
        <p key={way}>{way} </p>
        <p class="forfeit">It keeps the charm. </p>
      </div>
    </div>
  );
}
