import type { JSX } from 'preact';
import { tellFigures } from '../../../text/legend.ts';
import { restartLabel, tellPromise } from '../../../text/status.ts';
import { count } from '../../../text/words.ts';
import { leaveLesson, openSettingsOf, restartGame } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { attempt } from '../../play/turns.ts';
import { Button } from '../parts/Button.tsx';
import { Sharing } from '../parts/Sharing.tsx';

export function Pause({ game }: { game: OpenGame }): JSX.Element {
  const { session, match, allows } = game;
  const { view, settings } = match;
  const hoard = game.floor?.hoard;
  // A gamepad has no button to spare, so this is its way there.
  const openHoard = (): void => {
    session.closeDialog();
    hoard?.open();
  };
  return (
    <div class="dialog-body">
      <p class="muted">
        {match.hasSeed && `Seed ${settings.seed}. `}
        {tellPromise(match)}
        {!view.floor &&
          view.wumpus !== 'none' &&
          ` It holds ${count(view.totals.pits, 'pit')}, and bats in ${count(view.totals.bats, 'room')}.`}
        {view.finalFoe && ` ${tellFigures(view.finalFoe)}`}
      </p>
      {allows.turns && hoard?.isHere && session.screen.value === 'dungeon' && (
        <Button icon="star" onClick={openHoard}>
          The dragon’s hoard
        </Button>
      )}
      <div class="buttons">
        <Button icon="restart" onClick={() => restartGame(game)}>
          {restartLabel(match)}
        </Button>
        <Button
          icon="resign"
          disabled={view.ending !== null || !allows.resigning}
          onClick={() => attempt(game, [{ type: 'resign' }])}
        >
          Resign
        </Button>
        <Button icon="help" onClick={() => session.openDialog({ kind: 'help' })}>
          How to play
        </Button>
        <Button icon="keys" onClick={() => session.openDialog({ kind: 'options' })}>
          Options
        </Button>
        <Button icon="settings" onClick={() => openSettingsOf(game)}>
          Settings
        </Button>
        <Button icon="quit" onClick={() => session.showMenu()}>
          Main menu
        </Button>
      </div>
      {allows.sharing ? (
        <Sharing match={game.replay?.recorded ?? match} />
      ) : (
        <Button onClick={() => leaveLesson(game)}>Skip lesson</Button>
      )}
    </div>
  );
}
