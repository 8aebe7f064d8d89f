import type { JSX } from 'preact';
import { tellFigures } from '../../../text/legend.ts';
import { tellPromise } from '../../../text/status.ts';
import { count } from '../../../text/words.ts';
import { leaveLesson, restartGame } from '../../play/launch.ts';
import { openMenu, openSettingsFor } from '../../play/navigation.ts';
import type { Session } from '../../play/session.ts';
import { ask, openDialog } from '../../state/overlays.ts';
import { Button } from '../parts/Button.tsx';
import { Sharing } from '../parts/Sharing.tsx';

export function Pause({ game }: { game: Session }): JSX.Element {
  const { match, replay, isLesson } = game;
  const { view, settings } = match;
  const resign = (): void =>
    ask({
      title: 'Resign?',
      text: 'This counts as a loss.',
      yes: 'Resign',
      onYes: () => game.play([{ type: 'resign' }]),
    });
  return (
    <div class="dialog-body">
      <p class="muted">
        Seed {settings.seed}. {tellPromise(match)}
        {view.wumpus !== 'none' &&
          ` It holds ${count(view.totals.pits, 'pit')}, and bats in ${count(view.totals.bats, 'room')}.`}
        {view.finalFoe && ` ${tellFigures(view.finalFoe)}`}
      </p>
      <div class="buttons">
        <Button icon="restart" onClick={() => restartGame(game)}>
          Restart same seed
        </Button>
        <Button icon="resign" disabled={Boolean(view.ending || replay || isLesson)} onClick={resign}>
          Resign
        </Button>
        <Button icon="help" onClick={() => openDialog('help')}>
          How to play
        </Button>
        <Button icon="keys" onClick={() => openDialog('options')}>
          Options
        </Button>
        <Button icon="settings" onClick={() => openSettingsFor(settings.mode)}>
          Settings
        </Button>
        <Button icon="quit" onClick={openMenu}>
          Main menu
        </Button>
      </div>
      {isLesson ? <Button onClick={leaveLesson}>Skip lesson</Button> : <Sharing match={replay?.recorded ?? match} />}
    </div>
  );
}
