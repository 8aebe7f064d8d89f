import { type Direction, EAST, NORTH, SOUTH, WEST } from '../../core/cave/grid.ts';
import { lastPits } from '../../play/last-pits.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import type { Session } from '../play/session.ts';
import type { Command } from '../state/keys.ts';
import { cancel, openPause, perform } from './commands.ts';
import { ACTIVATE } from './controls.ts';
import { boardOf, pressAtCursor } from './floor-commands.ts';
import { moveFocus, openDialogBox } from './focus.ts';

const POLL_INTERVAL = 25;
const REPEAT_DELAY = 350;
const REPEAT_INTERVAL = 130;
const STICK_PRESS = 0.6;
const STICK_REST = 0.25;

// The buttons of the standard layout.
const A = 0;
const B = 1;
const X = 2;
const LEFT_BUMPER = 4;
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;
const START = 9;
const COMMAND_BUTTONS: Readonly<Record<number, Command>> = {
  2: 'shoot',
  3: 'hint',
  4: 'undo',
  5: 'explore',
  6: 'zoom-out',
  7: 'zoom-in',
  8: 'mark',
  10: 'drink',
  11: 'recentre',
};
/** Where they differ on a floor's board. */
const FLOOR_BUTTONS: Readonly<Record<number, Command>> = { 5: 'follow', 7: 'fight', 11: 'fight-with-focus' };
const PAD: Readonly<Record<number, Direction>> = { 12: NORTH, 13: SOUTH, 14: WEST, 15: EAST };

/** Gamepads can only be polled, so the poll runs just while one is connected. */
export function listenToGamepads(session: Session): void {
  /** For each button that is down, when it next repeats. */
  const down = new Map<number, number>();
  const sticks = new Map<number, Stick>();
  let timer = 0;

  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length === 0) {
      clearInterval(timer);
      timer = 0;
    }
    const pressed = new Set(pads.flatMap((pad) => pressedButtons(pad, sticks)));
    const now = session.platform.clock.now();
    for (const button of down.keys()) if (!pressed.has(button)) down.delete(button);
    for (const button of pressed) {
      const held = down.has(button);
      if (held && (!(button in PAD) || now < (down.get(button) ?? 0))) continue;
      down.set(button, now + (held ? REPEAT_INTERVAL : REPEAT_DELAY));
      press(session, button, held);
    }
    // Without the standard mapping these axes may be triggers or a throttle, which rest at one end.
    for (const { axes } of pads.filter(({ mapping }) => mapping === 'standard')) {
      const [, , right = 0, downward = 0] = axes;
      if (Math.hypot(right, downward) > STICK_REST) session.display.scenery.value?.scroll?.(right / 3, downward / 3);
    }
  };
  const startPolling = (): void => {
    timer ||= window.setInterval(poll, POLL_INTERVAL);
  };
  addEventListener('gamepadconnected', startPolling);
  // One may have been connected before this script arrived.
  if (navigator.getGamepads?.().some(Boolean)) startPolling();
  addEventListener('gamepaddisconnected', ({ gamepad }) => sticks.delete(gamepad.index));
  addEventListener('pointerdown', () => document.body.classList.remove('gamepad'));
}

/** At rest, or the pad's button that its tilt stands for. */
type Stick = 'resting' | number;

/**
 * The left stick counts as the direction pad. It keeps its direction until let go, or a wobble would be a new press. On
 * an unknown mapping, axes count as a stick only once they have been seen at rest.
 */
function pressedButtons(
  { index, mapping, buttons, axes: [x = 0, y = 0] }: Gamepad,
  sticks: Map<number, Stick>,
): number[] {
  const tilt = Math.hypot(x, y);
  if (tilt < STICK_REST || (mapping === 'standard' && !sticks.has(index))) sticks.set(index, 'resting');
  if (tilt > STICK_PRESS && sticks.get(index) === 'resting') {
    sticks.set(index, Math.abs(x) > Math.abs(y) ? 14 + Number(x > 0) : 12 + Number(y > 0));
  }
  const pressed = buttons.flatMap((button, at) => (button.pressed ? [at] : []));
  const stick = sticks.get(index);
  return typeof stick === 'number' ? [...pressed, stick] : pressed;
}

function press(session: Session, button: number, held: boolean): void {
  document.body.classList.add('gamepad');
  session.attention.press(button === A ? ACTIVATE : `gamepad ${button}`);
  const open = openDialogBox();
  const game = open ? null : session.game.value;
  const steering = game?.allows.turns && session.screen.value === 'dungeon' && !game.match.view.choice;
  const board = steering && boardOf(game);
  if (board && (button === A || button === X)) pressAtCursor(board, button === A ? 'primary' : 'secondary');
  // A run's board has no undo.
  else if (board && button === LEFT_BUMPER && game.match.view.run) board.pressSneak(board.meant);
  else if (board && button === LEFT_TRIGGER) board.pickNextTool();
  else if (board && button === RIGHT_TRIGGER && board.studied.value === null && lastPits(game.match.view).length > 0)
    perform(game, 'chart-all');
  else if (board && button in FLOOR_BUTTONS) perform(game, FLOOR_BUTTONS[button]);
  else if (button === A && game?.match.view.choice) perform(game, 'stairs');
  else if (button in PAD) {
    if (steering) perform(game, DIRECTION_NAMES[PAD[button]], held);
    else navigate(PAD[button]);
  } else if (button === A) {
    if (steering) perform(game, game.aim.value ? 'shoot' : 'follow');
    else (document.activeElement as HTMLElement | null)?.click();
  } else if (button === B || button === START) {
    if (open) open.dispatchEvent(new Event('cancel'));
    else if (button === START && game) openPause(game);
    else cancel(session);
  } else if (game && button in COMMAND_BUTTONS) perform(game, COMMAND_BUTTONS[button]);
}

function navigate(dir: Direction): void {
  const focused = document.activeElement;
  const sideways = dir === EAST || dir === WEST;
  if (focused instanceof HTMLInputElement && focused.type === 'range' && sideways) {
    focused.stepUp(dir === EAST ? 1 : -1);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  if (focused?.matches('.scrolls') && !sideways) {
    const before = focused.scrollTop;
    focused.scrollBy(0, (dir === SOUTH ? 1 : -1) * (focused.clientHeight / 3));
    if (focused.scrollTop !== before) return;
  }
  moveFocus(dir);
}
