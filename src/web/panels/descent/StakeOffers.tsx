import '../../styles/descent-stake.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Stake } from '../../../core/rules/scenario.ts';
import { printable } from '../../../settings/quote.ts';
import { Emblem } from './Emblem.tsx';

interface Props {
  readonly stake: Stake;
  /** How many rooms the sentry still watches. */
  readonly watched: number;
  readonly inBattle?: boolean;
  /** What else there is to say of the fight. */
  readonly children?: ComponentChildren;
}

/** A sentry's two offers, side by side. */
export function StakeOffers({ stake: { charm, focus }, watched, inBattle = false, children }: Props): JSX.Element {
  const rooms = watched > 1 ? `the ${watched} rooms` : 'the last room';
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
        <p key={watched}>{`${inBattle ? 'Run, then enter' : 'Enter'} or chart ${rooms} with an eye. `}</p>
        <p class="forfeit">It keeps the charm. </p>
      </div>
    </div>
  );
}
