import '../../styles/hoard.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hoardOf, isHoardOpen } from '../../../core/view/crowns.ts';
import type { View } from '../../../core/view/view.ts';
import {
  type CrownOffer,
  type CrownStanding,
  canStillCrown,
  crownOffers,
  hasPrizesLeft,
  isCrownOnOffer,
  standingOf,
} from '../../../play/crowns.ts';
import { bestDragonMargin, dragonMargin, isWin } from '../../../play/fights.ts';
import {
  CROWN_RULE,
  type CrownForecast,
  crownForecasts,
  PRIZES_UNCOUNTED,
  STANDINGS,
  tellHoardState,
} from '../../../text/crowns.ts';
import { tellDragonMargin, tellUncounted } from '../../../text/fights.ts';
import { openDialogBox } from '../../input/focus.ts';
import type { Hoard } from '../../play/hoard.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Modal } from '../dialogs/Dialogs.tsx';
import { Button } from '../parts/Button.tsx';
import { focusFirst } from '../parts/Frame.tsx';
import { Counsel } from './Counsel.tsx';
import { CrownPicture } from './Crown.tsx';
import { type Offer, Offers } from './Offers.tsx';

interface Props {
  readonly game: OpenGame;
  readonly hoard: Hoard;
}

function Outlook({ when, margin }: CrownForecast): JSX.Element {
  return (
    <span>
      {when}: <b class={isWin(margin) ? 'fair' : 'lacking'}>{tellDragonMargin(margin, true)}</b>{' '}
    </span>
  );
}

function deedOf(view: View, standing: CrownStanding): string {
  if (standing === 'worn' || !isHoardOpen(view)) return STANDINGS[standing];
  return standing === 'rash' && !hasPrizesLeft(view)
    ? 'Loses the run'
    : `Take it (${STANDINGS[standing].toLowerCase()})`;
}

function cardOf(view: View, offer: CrownOffer): Offer {
  const { option, crown, isWorn } = offer;
  const standing = isWorn || canStillCrown(view) ? standingOf(offer) : null;
  return {
    name: crown.boon.name,
    picture: <CrownPicture option={option} look={standing ? 'worn' : 'far'} />,
    details: (
      <>
        <span class="boon">
          <b>Boon.</b> {crown.boon.text}{' '}
        </span>
        <span class="curse">
          <b>Curse.</b> {crown.curse.text}{' '}
        </span>
        {standing && !isWorn && (
          <span class="crown-forecast">
            {crownForecasts(offer).map((forecast) => (
              <Outlook key={forecast.when} {...forecast} />
            ))}
          </span>
        )}
      </>
    ),
    deed: standing ? deedOf(view, standing) : 'Out of reach',
    class: `crown-card ${standing ?? 'lost'}`,
    isWithheld: isWorn || !isHoardOpen(view),
  };
}

function bareForecast(view: View): CrownForecast {
  const best = bestDragonMargin(view);
  return best === null
    ? { when: 'As you are', margin: dragonMargin(view) }
    : { when: 'As you are, with every pit and brazier', margin: best };
}

function Cards({ game, hoard }: Props): JSX.Element {
  const settled = game.director.settled.value;
  const { view } = settled.match;
  const [offers, bare] = useMemo(
    () => [crownOffers(view).map((offer) => cardOf(view, offer)), bareForecast(view)] as const,
    [settled],
  );
  // A card that is taken can no longer hold the focus.
  useLayoutEffect(() => focusFirst(openDialogBox()), [settled]);
  const isHeld = hoard.isHeld.value;
  const uncounted = tellUncounted(view);
  const isOnOffer = isCrownOnOffer(view);
  const hint = (
    <Button icon="hint" command="hint" disabled={isHeld}>
      Hint
    </Button>
  );
  return (
    <Modal
      kind={`offers dialog-hoard ${isHeld ? 'held' : ''}`}
      title={isOnOffer ? 'The brazier opens the hoard' : 'The dragon’s hoard'}
      leave={isOnOffer ? 'Leave them' : 'Close'}
      action={isHoardOpen(view) && hint}
      onClose={() => hoard.close()}
    >
      <div class="dialog-body scrolls">
        <p class="parting">
          <b class="hoard-state">{tellHoardState(view)}</b> {canStillCrown(view) && CROWN_RULE}
        </p>
        <Offers
          game={game}
          offers={offers}
          deed="Take it"
          action="crown"
          isHeld={isHeld}
          onChoose={(option, isByKey) => hoard.take(option, isByKey)}
        />
        <p class="parting muted hoard-notes">
          <Outlook {...bare} />
          {uncounted && <span key={uncounted}>{`${uncounted} `}</span>}
          {canStillCrown(view) && hasPrizesLeft(view) && <span>{PRIZES_UNCOUNTED}</span>}
        </p>
      </div>
      {isHoardOpen(view) && <Counsel game={game} />}
    </Modal>
  );
}

/** The hoard's cards while it is open, and a flourish as a crown is taken. */
export function HoardDialog({ game, hoard }: Props): JSX.Element | null {
  const taken = hoard.justTaken.value;
  if (hoard.isOpen.value) return game.session.dialog.value ? null : <Cards game={game} hoard={hoard} />;
  return (
    taken && (
      <div key={taken.boon.id} class="crowning">
        <CrownPicture option={hoardOf(game.match.view).indexOf(taken)} />
      </div>
    )
  );
}
