import '../../styles/hoard.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Crown } from '../../../core/rules/scenario.ts';
import { crownsWorn, hoardOf, isHoardOpen } from '../../../core/view/crowns.ts';
import type { View } from '../../../core/view/view.ts';
import {
  type CrownStanding,
  canStillCrown,
  crownChances,
  crownOffers,
  hoardState,
  isCrownOnOffer,
  nextCrown,
  standingOf,
} from '../../../play/crowns.ts';
import { isWin } from '../../../play/fights.ts';
import { STANDINGS, tellCrownCount, tellNextCrown } from '../../../text/crowns.ts';
import { count } from '../../../text/words.ts';
import type { Hoard } from '../../play/hoard.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Key } from '../parts/Button.tsx';
import { CrownPicture } from './Crown.tsx';

/** In milliseconds. The forecasts are searches, so they wait until a move's frames are drawn. */
const AFTER_DRAWING = 60;

interface Outlook {
  /** Those not worn with which the pits and braziers would win. */
  readonly likely: readonly Crown[];
  readonly standing: CrownStanding;
  readonly told: string;
}

function outlookOf(view: View): Outlook | null {
  const offers = canStillCrown(view) ? crownOffers(view).filter(({ isWorn }) => !isWorn) : [];
  const next = nextCrown(offers);
  if (!next) return null;
  const likely = offers.filter((offer) => isWin(offer.bestMargin ?? offer.margin)).map(({ crown }) => crown);
  return { likely, standing: standingOf(next), told: tellNextCrown(next) };
}

function labelOf(view: View): string {
  if (isCrownOnOffer(view)) return 'Take one';
  const chances = count(crownChances(view), 'chance');
  return { open: 'Open', shut: chances, sealed: 'Sealed', spent: 'Spent', emptied: 'All worn' }[hoardState(view)];
}

/** The lair's crowns at a glance, as a button that opens the hoard. */
export function CrownTrack({ game, hoard }: { game: OpenGame; hoard: Hoard }): JSX.Element {
  const { director, session } = game;
  const settled = director.settled.value;
  const { view } = settled.match;
  const [weighed, setWeighed] = useState<Outlook | null>(null);
  useEffect(
    () =>
      session.platform.clock.after(AFTER_DRAWING, () => {
        if (!director.busy && !view.battle) setWeighed(outlookOf(view));
      }),
    [settled],
  );
  const outlook = canStillCrown(view) ? weighed : null;
  const key = session.keys.label('hoard');
  return (
    <button
      type="button"
      class={`crown-track ${isHoardOpen(view) ? 'open' : ''}`}
      disabled={!game.allows.turns}
      aria-haspopup="dialog"
      aria-keyshortcuts={key}
      onClick={() => hoard.open()}
    >
      <span class="unseen">The hoard: you wear {tellCrownCount(view)}. </span>
      <span class="crown-row">
        {hoardOf(view).map((crown, option) => {
          const look = crownsWorn(view).includes(crown) ? 'worn' : outlook?.likely.includes(crown) ? 'safe' : 'far';
          return <CrownPicture key={option} option={option} look={look} />;
        })}
      </span>
      <span class="chances">{labelOf(view)} </span>
      {outlook && <span class={`standing ${outlook.standing}`}>{STANDINGS[outlook.standing]} </span>}
      {outlook && <span class="next-crown">{outlook.told}</span>}
      <span class="in-brief" aria-hidden="true">
        <span>{tellCrownCount(view)} </span>
        <span>{hoardState(view) === 'shut' ? 'from braziers' : labelOf(view)}</span>
      </span>
      <Key name={key} />
    </button>
  );
}
