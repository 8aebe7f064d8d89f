import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../play/session.ts';
import { BattlePanel } from './battle/BattlePanel.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { DungeonPanel } from './dungeon/DungeonPanel.tsx';
import { GameOverPanel } from './GameOverPanel.tsx';
import { MenuPanel } from './MenuPanel.tsx';
import { Announcer } from './parts/Announcer.tsx';
import { NoticeBar, Tip } from './parts/Overlays.tsx';
import { SessionContext } from './parts/session.ts';
import { SettingsPanel } from './settings/SettingsPanel.tsx';

const GAME_PANELS = { dungeon: DungeonPanel, battle: BattlePanel, 'game-over': GameOverPanel };

export function App({ session }: { session: Session }): JSX.Element {
  const current = session.screen.value;
  const game = session.game.value;
  const drawn = current !== null && session.display.drawn.value === current;
  const arriving = session.attention.arriving.value;
  // The menu and Settings take input without waiting for Phaser.
  const ready = current === 'menu' || current === 'settings' || (drawn && !arriving);
  useLayoutEffect(() => {
    if (ready) document.body.dataset.scene = current;
    else delete document.body.dataset.scene;
    document.body.classList.toggle('drawn', drawn);
    document.body.classList.toggle('arriving', arriving);
  }, [current, ready, drawn, arriving]);

  const GamePanel = current === null || current === 'menu' || current === 'settings' ? null : GAME_PANELS[current];
  return (
    <SessionContext.Provider value={session}>
      {current === 'menu' && <MenuPanel />}
      {current === 'settings' && <SettingsPanel />}
      {GamePanel && game && <GamePanel game={game} />}
      <Announcer />
      <Tip />
      <NoticeBar />
      <Dialogs />
    </SessionContext.Provider>
  );
}
