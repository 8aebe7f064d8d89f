import { screen } from '../state/screen.ts';
import { interrupt } from './interrupt.ts';

/** Presses closer together than this many milliseconds are mashing. */
const MASHING = 400;

/** Clicks this close together, in CSS pixels, are aimed at the same thing. */
const SAME_SPOT = 24;

let lastPress = { time: -Infinity, screen: screen.peek() };

/** Whether Enter, Space or the gamepad's A may press the focused button: not the next screen's, by mashing through to it. */
export function mayActivate(): boolean {
  const [before, time] = [screen.value, performance.now()];
  interrupt();
  const mashedThrough = before === 'game-over' && lastPress.screen !== before && time - lastPress.time < MASHING;
  lastPress = { time, screen: mashedThrough ? lastPress.screen : before };
  return screen.value === before && !mashedThrough;
}

/** Any other input shows that the player is looking. */
export function endMashing(): void {
  lastPress.time = -Infinity;
}

/** Tapping one spot over and over must not press whatever button the next screen puts there. */
export function guardAgainstRepeatedClicks(): void {
  let last = { time: -Infinity, x: 0, y: 0, screen: screen.peek() };
  const guard = (event: MouseEvent): void => {
    // A click made by a key has no place, and `mayActivate` has seen to it.
    if (event.detail === 0) return;
    const [time, x, y] = [performance.now(), event.clientX, event.clientY];
    const repeated = time - last.time < MASHING && Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
    const strayed = repeated && last.screen !== screen.peek();
    last = { time, x, y, screen: strayed ? last.screen : screen.peek() };
    if (!strayed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', guard, { capture: true });
}
