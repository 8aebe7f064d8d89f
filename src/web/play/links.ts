import { isSettingName, resolveSettings } from '../../modes/resolve.ts';
import { readQuery } from '../../play/query.ts';
import { readReplay } from '../../save/link.ts';
import { giveUp, startGame, watchReplay } from './launch.ts';
import type { Session } from './session.ts';
import { REPLAY_PREFIX } from './sharing.ts';

/** Opens whatever an address asks for. */
export async function openLink(session: Session, { search, hash }: Pick<URL, 'search' | 'hash'>): Promise<void> {
  if (hash.toLowerCase().startsWith(REPLAY_PREFIX)) {
    const loaded = readReplay(hash.slice(REPLAY_PREFIX.length));
    return 'match' in loaded ? watchReplay(session, loaded.match, hash) : giveUp(session, loaded.error);
  }

  // Chat apps add parameters of their own.
  const entries = readQuery(search).filter(([name]) => isSettingName(name));
  if (entries.length === 0) return session.showMenu();
  const given = Object.fromEntries(entries);
  const problems = resolveSettings(entries).problems.map(({ message }) => message);
  if (problems.length > 0) {
    session.form.showLink(given, problems);
    session.showSettings(search);
  } else if (!(await startGame(session, given, { link: search })) && session.screen.value === null) session.showMenu();
}
