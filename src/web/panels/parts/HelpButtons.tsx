import type { JSX } from 'preact';
import { hasTwoHumans } from '../../../core/view/view.ts';
import { openPause } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Button } from './Button.tsx';

/** Hint, Undo and Menu, which the cave and the battle share. */
export function HelpButtons({ game }: { game: OpenGame }): JSX.Element {
  // A first move can be taken back while it is still being shown.
  const canUndo = game.director.playing.value
    ? !hasTwoHumans(game.match.view)
    : !game.director.settled.value.match.undoRefusal();
  return (
    <>
      <Button icon="hint" command="hint">
        Hint
      </Button>
      <Button icon="undo" command="undo" disabled={!canUndo}>
        Undo
      </Button>
      <Button icon="menu" shortcut="Esc" onClick={() => openPause(game)}>
        Menu
      </Button>
    </>
  );
}
