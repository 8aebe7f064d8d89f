import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../play/session.ts';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { MenuPanel } from './MenuPanel.tsx';
import { FloorEnding } from './over/lazy.ts';
import { lazily } from './parts/lazily.tsx';
import { NoticeBar, Tip } from './parts/Overlays.tsx';
import { SessionContext } from './parts/session.ts';

const SettingsPanel = lazily(async () => (await import('./settings/SettingsPanel.tsx')).SettingsPanel);

export function App({ session, children }: { session: Session; children?: ComponentChildren }): JSX.Element {
  const current = session.screen.value;
  const drawn = current !== null && session.display.drawn.value === current;
  const arriving = session.attention.arriving.value;
  // The menu and Settings take input without waiting for Phaser.
  const ready = current === 'settings' ? SettingsPanel.isLoaded() : current === 'menu' || (drawn && !arriving);
  useLayoutEffect(() => {
    if (ready && current) document.body.dataset.scene = current;
    else delete document.body.dataset.scene;
    document.body.classList.toggle('drawn', drawn);
    document.body.classList.toggle('arriving', arriving);
  }, [current, ready, drawn, arriving]);
  const isOnFloor = Boolean(session.game.value?.floor);
  // Fetched during play, so that it cannot push Game Over's buttons about by arriving late.
  useLayoutEffect(() => {
    if (isOnFloor && drawn) FloorEnding.fetch(session);
  }, [isOnFloor, drawn]);

  return (
    <SessionContext.Provider value={session}>
      {current === 'menu' && <MenuPanel />}
      {current === 'settings' && <SettingsPanel />}
      {children}
      <Tip />
      <NoticeBar />
      <Dialogs />
    </SessionContext.Provider>
  );
}
