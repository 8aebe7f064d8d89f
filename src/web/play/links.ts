import { isSettingName, resolveSettings } from '../../modes/resolve.ts';
import { readReplay } from '../../save/link.ts';
import { openSettings } from '../state/draft.ts';
import { notice } from '../state/overlays.ts';
import { screen } from '../state/screen.ts';
import { resumeGame, startGame, watchReplay } from './launch.ts';
import { openMenu } from './navigation.ts';
import { REPLAY_PREFIX } from './sharing.ts';

/** Opens whatever the tab's history or address asks for. */
export async function openAddress(): Promise<void> {
  const reloaded: unknown = history.state?.game;
  if (typeof reloaded === 'string') return resumeGame(reloaded);
  if (location.hash.toLowerCase().startsWith(REPLAY_PREFIX)) return openReplayLink();

  // Chat apps add parameters of their own.
  const entries = [...new URLSearchParams(location.search)]
    .map(([name, value]) => [name.trim().toLowerCase(), value] as const)
    .filter(([name]) => isSettingName(name));
  if (entries.length === 0) return openMenu();
  const given = Object.fromEntries(entries);
  const problems = resolveSettings(entries).problems.map(({ message }) => message);
  if (problems.length > 0) openSettings(given, problems);
  else if (!(await startGame(given, { fromLink: true })) && screen.value === null) openMenu();
}

function openReplayLink(): void {
  const loaded = readReplay(location.hash.slice(REPLAY_PREFIX.length));
  if ('match' in loaded) {
    watchReplay(loaded.match);
    return;
  }
  notice.value = { text: loaded.error };
  openMenu();
}
