import type { JSX } from 'preact';
import { type Battle, missingRelics, type NextMove, nextMove, playRound } from '../../../core/rules/round.ts';
import type { Hero } from '../../../core/view/view.ts';
import { listed, MOVE_NAMES } from '../../../text/words.ts';
import { Sprite } from '../parts/Art.tsx';

const HARMLESS: Partial<Record<NextMove, string>> = {
  'wind-up': 'No attack this round',
  brace: 'No attack, double defense',
  stunned: 'It loses this move',
};

/** The foe's announced move, and the pattern that it repeats. */
export function Intent({ hero, battle }: { hero: Hero; battle: Battle }): JSX.Element {
  const { foe, round } = battle;
  const missing = missingRelics(hero, foe);
  const doomed = missing.length > 0;
  const move = nextMove(battle);
  const damage = playRound({ ...hero, health: Infinity }, battle, 'wait', 'by-speed').take;
  return (
    <section class="panel intent" aria-label="The foe’s next move">
      <small>Next move</small>
      <Sprite frame={`move-${doomed ? 'heavy' : move}`} />
      <h2>{doomed ? 'Certain death' : MOVE_NAMES[move]}</h2>
      <p>{doomed ? `You lack the ${listed(missing)}. Run!` : (HARMLESS[move] ?? <b>{damage} damage to you</b>)}</p>
      {!doomed && foe.pattern.length > 1 && (
        <p class="pattern">
          Then{' '}
          {foe.pattern
            .slice(1)
            .map((_, ahead) => MOVE_NAMES[foe.pattern[(round + 1 + ahead) % foe.pattern.length]].toLowerCase())
            .join(', ')}
        </p>
      )}
    </section>
  );
}
