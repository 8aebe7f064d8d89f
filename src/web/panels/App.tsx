import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { session } from '../play/session.ts';
import { sceneReady, screen } from '../state/screen.ts';
import { BattlePanel } from './battle/BattlePanel.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { DungeonPanel } from './dungeon/DungeonPanel.tsx';
import { GameOverPanel } from './GameOverPanel.tsx';
import { MenuPanel } from './MenuPanel.tsx';
import { Announcer } from './parts/Announcer.tsx';
import { NoticeBar, Tip } from './parts/Overlays.tsx';
import { SettingsPanel } from './settings/SettingsPanel.tsx';

const GAME_PANELS = { dungeon: DungeonPanel, battle: BattlePanel, 'game-over': GameOverPanel };

export function App(): JSX.Element {
  const current = screen.value;
  const game = session.value;
  // The menu and Settings take input without waiting for Phaser.
  const drawn = current !== null && sceneReady.value === current;
  const ready = current === 'menu' || current === 'settings' || drawn;
  useLayoutEffect(() => {
    if (ready) document.body.dataset.scene = current;
    else delete document.body.dataset.scene;
    document.body.classList.toggle('drawn', drawn);
  }, [current, ready, drawn]);

  const GamePanel = current === null || current === 'menu' || current === 'settings' ? null : GAME_PANELS[current];
  return (
    <>
      {current === 'menu' && <MenuPanel />}
      {current === 'settings' && <SettingsPanel />}
      {GamePanel && game && <GamePanel game={game} />}
      <Announcer />
      <Tip />
      <NoticeBar />
      <Dialogs />
    </>
  );
}
