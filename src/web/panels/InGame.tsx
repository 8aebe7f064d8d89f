import '../styles/screens.css';
import type { JSX } from 'preact';
import { BattlePanel } from './battle/BattlePanel.tsx';
import { Modal } from './dialogs/Dialogs.tsx';
import { Foes } from './dialogs/Foes.tsx';
import { Pause } from './dialogs/Pause.tsx';
import { DungeonPanel } from './dungeon/DungeonPanel.tsx';
import { GameOverPanel } from './GameOverPanel.tsx';
import { Announcer } from './parts/Announcer.tsx';
import { lazily } from './parts/lazily.tsx';
import { useSession } from './parts/session.ts';

const FloorPanel = lazily(async () => (await import('./floor/FloorPanel.tsx')).FloorPanel);

/** Every panel of a game. The menu has no need of them, so they load after it. */
export function InGame(): JSX.Element {
  const session = useSession();
  const [game, screen, dialog] = [session.game.value, session.screen.value, session.dialog.value?.kind];
  const close = (): void => session.closeDialog();
  return (
    <>
      {game &&
        screen === 'dungeon' &&
        (game.floor ? <FloorPanel game={game} floor={game.floor} /> : <DungeonPanel game={game} />)}
      {game && screen === 'battle' && <BattlePanel game={game} />}
      {game && screen === 'game-over' && <GameOverPanel game={game} />}
      <Announcer />
      {game && dialog === 'pause' && (
        <Modal kind={dialog} title="Paused" leave="Resume" onClose={close}>
          <Pause game={game} />
        </Modal>
      )}
      {game && dialog === 'foes' && (
        <Modal kind={dialog} title="Foes" onClose={close}>
          <Foes game={game} />
        </Modal>
      )}
    </>
  );
}
