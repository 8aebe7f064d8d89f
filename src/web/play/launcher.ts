import type { Session } from './session.ts';

export function reportUnloaded(session: Session): void {
  session.notice.value = {
    text: 'The game could not be loaded in full. Check the connection.',
    offer: { label: 'Reload', accept: () => location.reload() },
    lasting: true,
  };
}

/** How the menu opens a game. The rules and the solver load after it, so a quick press may have to wait for them. */
export async function launch(
  session: Session,
  open: (launcher: typeof import('./launch.ts')) => unknown,
): Promise<void> {
  const stillWanted = session.beginErrand();
  const launcher = await import('./launch.ts').catch(() => reportUnloaded(session));
  if (launcher && stillWanted()) await open(launcher);
}
