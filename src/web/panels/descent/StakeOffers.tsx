import '../../styles/descent-stake.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stake } from '../../../core/rules/scenario.ts';
import { sentryRoom } from '../../../core/view/sentries.ts';
import { charmSaving, focusSaving } from '../../../play/savings.ts';
import { printable } from '../../../settings/quote.ts';
import { tellCharm, tellSaving } from '../../../text/charms.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Emblem } from './Emblem.tsx';

interface Props {
  /** While the choice is still to be made, each offer says what it would do for this game's hero. */
  readonly game?: OpenGame;
  readonly stake: Stake;
  /** What it takes to outwit the sentry from here. */
  readonly way: string;
  /** What else there is to say of the fight. */
  readonly children?: ComponentChildren;
}

function savingsOf({ match: { view } }: OpenGame, { charm, focus }: Stake): (string | null)[] {
  return [charmSaving(view, charm, sentryRoom(view)), focusSaving(view, focus)].map((saving) =>
    tellSaving(view, saving),
  );
}

function Worth({ text }: { text?: string | null }): JSX.Element | null {
  return text ? (
    <p key={text} class="worth">
      {text}{' '}
    </p>
  ) : null;
}

/** A sentry's two offers, side by side. */
export function StakeOffers({ game, stake, way, children }: Props): JSX.Element {
  const { charm, focus } = stake;
  const [byForce, byWit] = useMemo(() => (game ? savingsOf(game, stake) : []), [game?.director.settled.value, stake]);
  return (
    <div class="stake-offers">
      <div class="by-force">
        <h3>Beat it </h3>
        <p class="reward">
          <Emblem of="charm" id={charm.id} />
          <b>{printable(charm.name)} </b>
        </p>
        <p>{tellCharm(charm, game?.match.view.run?.skill)} </p>
        {children}
        <Worth text={byForce} />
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
        <Worth text={byWit} />
        <p class="forfeit">It keeps the charm. </p>
      </div>
    </div>
  );
}
