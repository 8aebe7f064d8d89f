import './styles/index.css';
import { render } from 'preact';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { guardAgainstRepeatedClicks } from './input/mashing.ts';
import { App } from './panels/App.tsx';
import { warmBuilder } from './play/builder.ts';
import { openAddress } from './play/links.ts';
import { followGame } from './play/navigation.ts';
import { notice } from './state/overlays.ts';
import { listResults } from './storage/results.ts';

function elementById(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** Phaser, then the offline copy, wait their turn so that the menu has the connection to itself. */
async function loadTheRest(): Promise<void> {
  warmBuilder();
  const { openStage } = await import('./stage/stage.ts');
  await openStage(elementById('stage'));
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}

listenToKeyboard();
listenToGamepads();
guardAgainstRepeatedClicks();
followGame();
addEventListener('hashchange', openAddress);
openAddress();
render(<App />, elementById('panels'));
listResults();
loadTheRest().catch((error) => {
  console.error(error);
  notice.value = {
    text: 'The game could not be loaded in full. Check the connection.',
    offer: { label: 'Reload', accept: () => location.reload() },
  };
});
