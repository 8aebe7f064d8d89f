import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { startLesson } from '../../play/launch.ts';
import type { Session } from '../../play/session.ts';
import type { Dialog } from '../../state/overlays.ts';
import { Button } from '../parts/Button.tsx';
import { focusFirst } from '../parts/Frame.tsx';
import { useSession } from '../parts/session.ts';
import { HowToPlay } from './HowToPlay.tsx';
import { Options } from './Options.tsx';
import { Records } from './Records.tsx';
import { SavedGames } from './SavedGames.tsx';

interface ModalProps {
  readonly title: string;
  readonly kind: string;
  readonly children: ComponentChildren;
  /** The button that leaves without doing anything. */
  readonly leave?: string;
  readonly action?: ComponentChildren;
  onClose(): void;
}

export function Modal({ title, kind, children, leave = 'Close', action, onClose }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const box = element.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement;
    box.showModal();
    focusFirst(box);
    return () => {
      box.close();
      opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog class={`panel dialog-${kind}`} ref={element} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <div class="buttons dialog-foot">
        {action}
        <Button first shortcut="Esc" onClick={onClose}>
          {leave}
        </Button>
      </div>
    </dialog>
  );
}

function contentOf(session: Session, open: Dialog): Omit<ModalProps, 'kind' | 'onClose'> | null {
  switch (open.kind) {
    case 'help':
      return {
        title: 'How to play',
        children: <HowToPlay />,
        action: <Button onClick={() => startLesson(session)}>Play the guided cave</Button>,
      };
    case 'options':
      return { title: 'Options', children: <Options /> };
    case 'games':
      return { title: 'Saved games', children: <SavedGames /> };
    case 'records':
      return { title: 'Records', children: <Records /> };
    // These belong to a game, and come with its panels.
    case 'foes':
    case 'pause':
      return null;
    case 'copy':
      return {
        title: open.title,
        children: (
          <label class="field">
            {open.copied ? 'Copied to the clipboard.' : 'Copy this:'}
            <textarea readOnly rows={4} value={open.text} onFocus={(event) => event.currentTarget.select()} />
          </label>
        ),
      };
    case 'question': {
      const agree = (): void => {
        session.closeDialog();
        open.onYes();
      };
      const action = (
        <Button class="risky" onClick={agree}>
          {open.yes}
        </Button>
      );
      return { title: open.title, children: <p>{open.text}</p>, leave: 'Cancel', action };
    }
  }
}

export function Dialogs(): JSX.Element | null {
  const session = useSession();
  const progress = session.buildProgress.value;
  if (progress !== null) {
    return (
      <Modal
        key="building"
        kind="building"
        title="Digging the cave"
        leave="Cancel"
        onClose={() => session.cancelBuild()}
      >
        <progress aria-label="Progress" value={progress > 0 ? progress : undefined} />
      </Modal>
    );
  }
  const open = session.dialog.value;
  const content = open && contentOf(session, open);
  return content && <Modal key={open.kind} kind={open.kind} onClose={() => session.closeDialog()} {...content} />;
}
