import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hoardOf } from '../../../core/view/crowns.ts';
import {
  type CrownOffer,
  type CrownStanding,
  crownOffers,
  hasPrizesLeft,
  isWin,
  standingOf,
} from '../../../play/crowns.ts';
import { dragonMargin } from '../../../play/fights.ts';
import { HOARD_RULE, PRIZES_UNCOUNTED } from '../../../text/crowns.ts';
import { tellDragonMargin, tellDrinkingFirst } from '../../../text/fights.ts';
import { openDialogBox } from '../../input/focus.ts';
import type { Hoard } from '../../play/hoard.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Modal } from '../dialogs/Dialogs.tsx';
import { Button } from '../parts/Button.tsx';
import { focusFirst } from '../parts/Frame.tsx';
import { Counsel } from './Counsel.tsx';
import { CrownPicture } from './Crown.tsx';
import { type Offer, Offers } from './Offers.tsx';

const DEEDS: Record<CrownStanding, string> = {
  worn: 'Worn',
  safe: 'Take it: safe now',
  gamble: 'Gamble on it',
  rash: 'Risk the run',
};

interface Props {
  readonly game: OpenGame;
  readonly hoard: Hoard;
}

function Outlook({ when, margin }: { when: string; margin: number | null }): JSX.Element {
  return (
    <span>
      {when}: <b class={isWin(margin) ? 'fair' : 'problem'}>{tellDragonMargin(margin, true)}</b>.{' '}
    </span>
  );
}

function cardOf(offer: CrownOffer, hasHope: boolean): Offer {
  const { option, crown, isWorn } = offer;
  const standing = standingOf(offer);
  const best = isWorn ? null : offer.bestMargin;
  return {
    name: crown.boon.name,
    picture: <CrownPicture option={option} />,
    details: (
      <>
        <span class="boon">
          <b>Boon.</b> {crown.boon.text}{' '}
        </span>
        <span class="curse">
          <b>Curse.</b> {crown.curse.text}{' '}
        </span>
        {!isWorn && (
          <span class="crown-forecast">
            <Outlook when="Wearing it now" margin={offer.margin} />
            {best !== null && <Outlook when="With every pit and brazier" margin={best} />}
          </span>
        )}
      </>
    ),
    deed: standing === 'rash' && !hasHope ? 'Loses the run' : DEEDS[standing],
    class: `crown-card ${standing}`,
    isTaken: isWorn,
  };
}

function Cards({ game, hoard }: Props): JSX.Element {
  const settled = game.director.settled.value;
  const { view } = settled.match;
  const [offers, margin, drinking] = useMemo(
    () =>
      [
        crownOffers(view).map((offer) => cardOf(offer, hasPrizesLeft(view))),
        dragonMargin(view),
        tellDrinkingFirst(view),
      ] as const,
    [settled],
  );
  // A card that is taken can no longer hold the focus.
  useLayoutEffect(() => focusFirst(openDialogBox()), [settled]);
  const isHeld = hoard.isHeld.value;
  const isBeforeFight = hoard.entry.value !== null;
  const action = isBeforeFight ? (
    <Button class="gold" icon="sword" first onClick={() => hoard.fight()}>
      Fight now
    </Button>
  ) : (
    <Button icon="hint" command="hint" disabled={isHeld}>
      Hint
    </Button>
  );
  return (
    <Modal
      kind="offers dialog-hoard"
      title={isBeforeFight ? 'A crown before the fight?' : 'The dragon’s hoard'}
      leave="Not now"
      action={action}
      onClose={() => hoard.close()}
    >
      <div class="dialog-body scrolls">
        <p class="parting">{HOARD_RULE}</p>
        <Offers
          game={game}
          offers={offers}
          deed="Take it"
          action="crown"
          isHeld={isHeld}
          isAside={isBeforeFight}
          onChoose={(option) => hoard.take(option)}
        />
        <p class="parting muted">
          <Outlook when="As you are" margin={margin} />
          {hasPrizesLeft(view) && `${PRIZES_UNCOUNTED} `}
          {isBeforeFight ? drinking : 'You can wait, and take crowns just before the fight.'}
        </p>
      </div>
      <Counsel game={game} />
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
