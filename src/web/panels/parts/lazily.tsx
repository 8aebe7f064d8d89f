import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { reportUnloaded } from '../../play/launcher.ts';
import type { Session } from '../../play/session.ts';
import { focusFirst } from './Frame.tsx';
import { useSession } from './session.ts';

interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  fetch(session: Session): void;
  isLoaded(): boolean;
}

/** A component whose script is fetched when it is first shown, or earlier by `fetch`. */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  const fetch = (session: Session): void => {
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => {
        // A dialog would cover the notice.
        session.closeDialog();
        reportUnloaded(session);
      },
    );
  };
  function Loader(props: Props): JSX.Element | null {
    const session = useSession();
    const Loaded = loaded.value;
    useLayoutEffect(() => {
      if (Loaded) focusFirst(document.querySelector('dialog[open]'));
      else fetch(session);
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(Loader, { fetch, isLoaded: () => loaded.value !== null });
}
