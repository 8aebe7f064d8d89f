import type { JSX } from 'preact';
import { DIRECTIONS, NOWHERE } from '../../../core/cave/grid.ts';
import { destination } from '../../../core/cave/passages.ts';
import { heroOnTurn } from '../../../core/view/view.ts';
import { capitalised, DIRECTION_NAMES } from '../../../text/words.ts';
import { perform } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';

import { warningOf } from './warnings.ts';

/** Repeats each exit's warning, since a thumb covers the map. */
export function DirectionPad({ game }: { game: OpenGame }): JSX.Element {
  const { match } = game.director.settled.value;
  return (
    <div class="pad">
      {DIRECTIONS.map((dir) => {
        const name = DIRECTION_NAMES[dir];
        const room = destination(match.view, heroOnTurn(match.view).at, dir);
        const { words, tone } = room === NOWHERE ? { words: [], tone: 'wall' } : warningOf(game, room);
        return (
          <button
            key={name}
            type="button"
            class={`button pad-${name} ${tone}`}
            aria-label={[capitalised(name), ...words].join(' ')}
            aria-disabled={room === NOWHERE}
            onClick={() => perform(game, name)}
          >
            <svg viewBox="-13 -13 26 26" aria-hidden="true">
              <path transform={`rotate(${dir * 90})`} d="M0-10L12 7L0 3L-12 7Z" />
            </svg>
            <b>{words.at(-1)}</b>
          </button>
        );
      })}
    </div>
  );
}
