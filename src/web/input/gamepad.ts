import { type Direction, EAST, NORTH, SOUTH, WEST } from '../../core/cave/grid.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import { scenery } from '../play/scenery.ts';
import { session } from '../play/session.ts';
import { screen } from '../state/screen.ts';
import { goBack, openPause, perform } from './commands.ts';
import { moveFocus, openDialogBox } from './focus.ts';
import type { Command } from './keys.ts';
import { endMashing, mayActivate } from './mashing.ts';

const POLL_INTERVAL = 25;
const REPEAT_DELAY = 350;
const REPEAT_INTERVAL = 130;
const STICK_PRESS = 0.6;
const STICK_REST = 0.25;

// The buttons of the standard layout.
const A = 0;
const B = 1;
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
const PAD: Readonly<Record<number, Direction>> = { 12: NORTH, 13: SOUTH, 14: WEST, 15: EAST };

/** For each button that is down, when it next repeats. */
const down = new Map<number, number>();
/** For each gamepad whose stick is tilted, the pad's button that it stands for. */
const sticks = new Map<number, number>();
let timer = 0;

/** Gamepads can only be polled, so the poll runs just while one is connected. */
export function listenToGamepads(): void {
  addEventListener('gamepadconnected', () => {
    timer ||= window.setInterval(poll, POLL_INTERVAL);
  });
  addEventListener('pointerdown', () => document.body.classList.remove('gamepad'));
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  if (pads.length === 0) {
    clearInterval(timer);
    timer = 0;
  }
  const pressed = new Set(pads.flatMap(pressedButtons));
  const now = performance.now();
  for (const button of down.keys()) if (!pressed.has(button)) down.delete(button);
  for (const button of pressed) {
    const held = down.has(button);
    if (held && (!(button in PAD) || now < (down.get(button) ?? 0))) continue;
    down.set(button, now + (held ? REPEAT_INTERVAL : REPEAT_DELAY));
    press(button, held);
  }
  for (const { axes } of pads) {
    const [, , right = 0, downward = 0] = axes;
    if (Math.hypot(right, downward) > STICK_REST) scenery.value?.scroll?.(right / 3, downward / 3);
  }
}

/** The left stick counts as the direction pad. It keeps its direction until let go, or a wobble would be a new press. */
function pressedButtons({ index, buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const tilt = Math.hypot(x, y);
  if (tilt < STICK_REST) sticks.delete(index);
  if (tilt > STICK_PRESS && !sticks.has(index)) {
    sticks.set(index, Math.abs(x) > Math.abs(y) ? 14 + Number(x > 0) : 12 + Number(y > 0));
  }
  return buttons.flatMap((button, at) => (button.pressed || at === sticks.get(index) ? [at] : []));
}

function press(button: number, held: boolean): void {
  document.body.classList.add('gamepad');
  if (button !== A) endMashing();
  const open = openDialogBox();
  const game = open ? null : session.value;
  const steering = game && !game.replay && screen.value === 'dungeon';
  if (button in PAD) {
    if (steering) perform(DIRECTION_NAMES[PAD[button]], held);
    else navigate(PAD[button]);
  } else if (button === A) {
    if (steering) perform(game.aim.value ? 'shoot' : 'follow');
    else if (mayActivate()) (document.activeElement as HTMLElement | null)?.click();
  } else if (button === B || button === START) {
    if (open) open.dispatchEvent(new Event('cancel'));
    else if (button === START && game) openPause();
    else goBack();
  } else if (game && button in COMMAND_BUTTONS) perform(COMMAND_BUTTONS[button]);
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
