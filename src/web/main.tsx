import { render } from 'preact';
import { guardControls } from './input/controls.ts';
import { App } from './panels/App.tsx';
import { PerformContext } from './panels/parts/session.ts';
import { followAppearance } from './platform/appearance.ts';
import { browserPlatform } from './platform/browser.ts';
import { WorkerBuilder } from './platform/builder.ts';
import { followHistory } from './platform/history.ts';
import { surviveTranslation } from './platform/translation.ts';
import { reportUnloaded } from './play/launcher.ts';
import { Session } from './play/session.ts';

const builder = new WorkerBuilder();
const session = new Session(browserPlatform(builder));

function elementById(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** The game's input, panels and Phaser, then the offline copy, wait their turn so that the menu has the connection to itself. */
async function loadTheRest(): Promise<void> {
  builder.warm();
  const [panels, stage] = [import('./panels/InGame.tsx'), import('./scenes/stage.ts')];
  const [{ perform }, { listenToKeyboard }, { listenToGamepads }] = await Promise.all([
    import('./input/commands.ts'),
    import('./input/keyboard.ts'),
    import('./input/gamepad.ts'),
  ]);
  listenToKeyboard(session);
  listenToGamepads(session);
  const { InGame } = await panels;
  render(
    <App session={session}>
      <PerformContext.Provider value={perform}>
        <InGame />
      </PerformContext.Provider>
    </App>,
    elementById('panels'),
  );
  await (await stage).openStage(session, elementById('stage'));
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}

guardControls(session);
addEventListener('storage', () => {
  session.preferences.reload();
  session.codex.reload();
});
followAppearance(session.preferences);
followHistory(session);
surviveTranslation();
render(<App session={session} />, elementById('panels'));
session.results.refresh();
loadTheRest().catch((error) => {
  console.error(error);
  reportUnloaded(session);
});
