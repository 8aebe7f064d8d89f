import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { launch } from '../../play/launcher.ts';
import type { Session } from '../../play/session.ts';
import type { Dialog } from '../../state/overlays.ts';
import { Button } from '../parts/Button.tsx';
import { focusFirst } from '../parts/Frame.tsx';
import { lazily } from '../parts/lazily.tsx';
import { useSession } from '../parts/session.ts';

const HowToPlay = lazily(async () => (await import('./HowToPlay.tsx')).HowToPlay);
const Options = lazily(async () => (await import('./Options.tsx')).Options);
const Records = lazily(async () => (await import('./Records.tsx')).Records);
const SavedGames = lazily(async () => (await import('./SavedGames.tsx')).SavedGames);
const TrialMap = lazily(async () => (await import('../menu/TrialMap.tsx')).TrialMap);
const Codex = lazily(async () => (await import('../menu/Codex.tsx')).Codex);
const Calendar = lazily(async () => (await import('../menu/Calendar.tsx')).Calendar);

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
        action: (
          <Button onClick={() => launch(session, ({ startLesson }) => startLesson(session))}>
            Play the guided cave
          </Button>
        ),
      };
    case 'options':
      return { title: 'Options', children: <Options /> };
    case 'games':
      return { title: 'Saved games', children: <SavedGames /> };
    case 'records':
      return { title: 'Records', children: <Records /> };
    case 'trials':
      return { title: 'Trials', children: <TrialMap /> };
    case 'codex':
      return { title: 'Codex', children: <Codex /> };
    case 'calendar':
      return { title: 'Dailies', children: <Calendar /> };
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
            <textarea
              readOnly
              rows={Math.max(4, open.text.split('\n').length + 1)}
              value={open.text}
              onFocus={(event) => event.currentTarget.select()}
            />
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
