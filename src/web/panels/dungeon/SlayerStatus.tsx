import type { JSX } from 'preact';
import { heroOnTurn } from '../../../core/view/view.ts';
import { moveMenuLines } from '../../../text/slayer.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Sprite } from '../parts/Art.tsx';

/** Dragon Slayer's fixed status table and menu of moves, word for word, with a picture beside each line. */
export function SlayerStatus({ game }: { game: OpenGame }): JSX.Element {
  const { view } = game.director.settled.value.match;
  const { items, kind } = heroOnTurn(view);
  const { status, question, moves } = moveMenuLines(view);
  const rows = [
    [`token-${kind}`, ''],
    ['item-health', ''],
    ['item-shield', items.includes('shield') ? 'found' : 'missing'],
    ['item-sword', items.includes('sword') ? 'found' : 'missing'],
  ];
  return (
    <div class="status-table">
      <ul>
        {rows.map(([frame, state], row) => (
          <li key={frame} class={`slot ${state}`}>
            <Sprite frame={frame} />
            {status[row]}{' '}
          </li>
        ))}
      </ul>
      <div class="moves">
        <h3>{question} </h3>
        {moves.map((line) => (
          <p key={line}>{line} </p>
        ))}
      </div>
    </div>
  );
}
