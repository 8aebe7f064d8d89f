import type { JSX } from 'preact';
import { perform } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { Command } from '../../state/keys.ts';
import { useKeydown } from '../parts/keydown.ts';
import { Prompt } from '../parts/Prompt.tsx';

/** A dialog stops the game's keys, but these bear on the choice. */
const PASSED_ON: readonly Command[] = ['hint', 'follow', 'trade'];

/** The hint, within the dialog of a choice. */
export function Counsel({ game }: { game: OpenGame }): JSX.Element {
  useKeydown((event) => {
    const command = game.session.keys.commandOf(event);
    if (command && PASSED_ON.includes(command) && !event.defaultPrevented) perform(game, command);
  });
  return (
    <div class="counsel" aria-live="polite">
      <Prompt game={game} />
    </div>
  );
}
