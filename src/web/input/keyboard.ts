import type { Session } from '../play/session.ts';
import { arrowOf } from '../state/keys.ts';
import { cancel, directionOf, perform } from './commands.ts';
import { ACTIVATE } from './controls.ts';
import { moveFocus, openDialogBox } from './focus.ts';
import { pressInGame } from './game-keys.ts';

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

export function listenToKeyboard(session: Session): void {
  addEventListener('keydown', (event) => {
    const activates = ['Enter', 'NumpadEnter', 'Space'].includes(event.code);
    session.attention.press(activates ? ACTIVATE : event.code);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (handle(session, event, activates)) event.preventDefault();
  });
  // Only Chromium tells the layout. Elsewhere it is learned from the keys as they are pressed.
  const askLayout = (): unknown =>
    (navigator as WithLayout).keyboard?.getLayoutMap().then(
      (layout) => session.keys.learn(layout),
      () => {},
    );
  askLayout();
  addEventListener('focus', askLayout);
}

/** Gives true if the key was used. */
function handle(session: Session, event: KeyboardEvent, activates: boolean): boolean {
  const { code, key, repeat, shiftKey } = event;
  const target = event.target as Element;
  const inDialog = openDialogBox() !== null || session.dialog.value !== null;
  const game = inDialog ? null : session.game.value;
  const arrow = directionOf(arrowOf(event));
  if (code === 'Escape') {
    // A dialog closes itself.
    if (!inDialog && !repeat) cancel(session);
    return !inDialog;
  }
  const misled = session.keys.isMislabelled(event) && !game?.match.mode.scripted;
  if (!shiftKey) session.keys.learn([[code, key]]);
  if (target.matches('textarea, input[type=text]') || (arrow !== null && target.matches('input, .scrolls')))
    return false;

  if (activates) {
    // A focused control has first claim on Enter and Space.
    const fires = !repeat && game?.aim.value && !target.matches('button, input, a');
    if (fires) perform(game, 'shoot');
    return repeat || Boolean(fires);
  }
  if (game && misled && !shiftKey) {
    game.director.say('Keys go by their place on the keyboard. Their labels now follow your layout.');
    return true;
  }
  if (game && pressInGame(game, event)) return true;
  // A key that is still held from the map must not choose in a question that it raised.
  if (arrow !== null && !(inDialog && repeat)) moveFocus(arrow);
  return arrow !== null;
}
