import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { listen } from '../../play/telling.ts';
import { useSession } from './session.ts';

/** Tells a screen reader each turn's result and where that leaves the player. It outlives the screens, so no word is cut off. */
export function Announcer(): JSX.Element {
  const said = useSignal({ text: '', count: 0 });
  const game = useSession().game.value;
  useLayoutEffect(() => {
    const say = (text: string): void => {
      said.value = { text, count: said.peek().count + 1 };
    };
    return game ? listen(game, say) : say('');
  }, [game]);
  // A new element each time, so that the same words are read again.
  return (
    <section class="unseen" aria-label="Announcements">
      <div role="status">
        <p key={said.value.count}>{said.value.text}</p>
      </div>
    </section>
  );
}
