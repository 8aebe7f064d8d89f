import { isSettingName, resolveSettings } from '../../modes/resolve.ts';
import { readQuery } from '../../play/query.ts';
import { REPLAY_PREFIX } from './address.ts';
import { launch } from './launcher.ts';
import type { Session } from './session.ts';

/** Opens whatever an address asks for. */
export async function openLink(session: Session, { search, hash }: Pick<URL, 'search' | 'hash'>): Promise<void> {
  if (hash.toLowerCase().startsWith(REPLAY_PREFIX)) {
    return launch(session, ({ watchReplay }) => watchReplay(session, hash.slice(REPLAY_PREFIX.length), hash));
  }

  // Chat apps add parameters of their own.
  const entries = readQuery(search).filter(([name]) => isSettingName(name));
  if (entries.length === 0) return session.showMenu();
  const given = Object.fromEntries(entries);
  const problems = resolveSettings(entries).problems.map(({ message }) => message);
  if (problems.length > 0) {
    session.form.showLink(given, problems);
    return session.showSettings(search);
  }
  await launch(session, ({ startGame }) => startGame(session, given, { link: search }));
  if (session.screen.value === null) session.showMenu();
}
