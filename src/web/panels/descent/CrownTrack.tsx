import type { JSX } from 'preact';
import { crownsWorn, hoardOf } from '../../../core/view/crowns.ts';
import { labelNextCrown, tellCrownCount, tellNextCrown } from '../../../text/crowns.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Key } from '../parts/Button.tsx';
import { CrownPicture } from './Crown.tsx';

/** The lair's crowns at a glance, as a button that opens the hoard. */
export function CrownTrack({ game }: { game: OpenGame }): JSX.Element | null {
  const { view } = game.director.settled.value.match;
  const hoard = game.floor?.hoard;
  if (!hoard?.isHere) return null;
  const outlook = hoard.outlook.value;
  const key = game.session.keys.label('hoard');
  return (
    <button
      type="button"
      class={`crown-track ${outlook?.safe.length ? 'in-reach' : ''}`}
      disabled={!game.allows.turns}
      aria-haspopup="dialog"
      aria-keyshortcuts={key}
      onClick={() => hoard.open()}
    >
      <span class="unseen">The hoard: you wear {tellCrownCount(view)}. </span>
      <span class="crown-row">
        {hoardOf(view).map((crown, option) => {
          const look = crownsWorn(view).includes(crown) ? 'worn' : outlook?.safe.includes(crown) ? 'safe' : 'far';
          return <CrownPicture key={option} option={option} look={look} />;
        })}
      </span>
      <span class="next-crown">{outlook && tellNextCrown(outlook.next)}</span>
      <span class="next-label" data-label={outlook && labelNextCrown(outlook.next)} aria-hidden="true" />
      <Key name={key} />
    </button>
  );
}
