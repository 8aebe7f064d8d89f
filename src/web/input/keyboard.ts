import type { Session } from '../play/session.ts';
import { arrowOf, type Command, letterOf } from '../state/keys.ts';
import { cancel, directionOf, perform } from './commands.ts';
import { ACTIVATE } from './controls.ts';
import { boardOf, pressAtCursor } from './floor-commands.ts';
import { moveFocus, openDialogBox } from './focus.ts';
import { pressInGame } from './game-keys.ts';

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

export function listenToKeyboard(session: Session): void {
  addEventListener('keydown', (event) => {
    const activates = ['Enter', 'NumpadEnter', 'Space'].includes(event.code);
    session.attention.press(activates ? ACTIVATE : event.code);
    if (event.defaultPrevented || event.altKey) return;
    const isUsed = event.ctrlKey || event.metaKey ? handleShortcut(session, event) : handle(session, event, activates);
    if (isUsed) event.preventDefault();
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

/** Undo and redo as every program has them. They go by the letter, and leave all other shortcuts to the browser. */
function shortcutOf(press: Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'ctrlKey'>): Command | null {
  if (letterOf(press) === 'z') return press.shiftKey ? 'redo' : 'undo';
  return letterOf(press) === 'y' && press.ctrlKey && !press.shiftKey ? 'redo' : null;
}

function handleShortcut({ game, dialog }: Session, event: KeyboardEvent): boolean {
  const command = shortcutOf(event);
  if (!command || !game.value || dialog.value || openDialogBox()) return false;
  perform(game.value, command, event.repeat);
  return true;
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
    if (repeat || !game || target.matches('button, input, a')) return repeat;
    const board = game.allows.turns && boardOf(game);
    if (board) pressAtCursor(board, shiftKey ? 'secondary' : 'primary');
    else if (game.aim.value) perform(game, 'shoot');
    else return false;
    return true;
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
