import type { JSX } from 'preact';
import { pitsLeft } from '../../../core/view/floor.ts';
import { offeredLastPits } from '../../../play/last-pits.ts';
import { tellLastPits } from '../../../text/floor-play.ts';
import { perform } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Icon } from '../parts/Art.tsx';
import { Key } from '../parts/Button.tsx';

/** Once every hidden room must be a pit, it is the button that charts them. */
export function PitCounter({ game }: { game: OpenGame }): JSX.Element {
  const { match } = game.director.settled.value;
  const { view } = match;
  const counter = (
    <b>
      Pits left {pitsLeft(view)}
      <span class="pit-total"> of {view.totals.pits}</span>
    </b>
  );
  if (!game.allows.turns || offeredLastPits(match).length === 0) return counter;
  const key = game.session.keys.label('chart-all');
  return (
    <button
      type="button"
      class="chart-all"
      title={tellLastPits(view)}
      aria-keyshortcuts={key}
      onClick={() => perform(game, 'chart-all')}
    >
      {counter}{' '}
      <span class="offered">
        <Icon name="chart" />
        Chart all
        <Key name={key} />
      </span>
    </button>
  );
}
