import type { JSX } from 'preact';
import { openPause } from '../../input/commands.ts';
import type { Session } from '../../play/session.ts';
import { Button } from './Button.tsx';

/** Hint, Undo and Menu, which the cave and the battle share. */
export function HelpButtons({ game }: { game: Session }): JSX.Element {
  [game.director.settled.value, game.director.playing.value];
  return (
    <>
      <Button icon="hint" command="hint">
        Hint
      </Button>
      <Button icon="undo" command="undo" disabled={game.match.undoRefusal() !== null}>
        Undo
      </Button>
      <Button icon="menu" shortcut="Esc" onClick={openPause}>
        Menu
      </Button>
    </>
  );
}
