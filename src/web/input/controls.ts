import type { Session } from '../play/session.ts';

/** Enter, Space and the gamepad's A, which all press the focused control. */
export const ACTIVATE = 'activate';

/** Tells the session of each press of a pointer, and keeps a press from a control that it was not meant for. */
export function guardControls({ attention }: Session): void {
  let byMouse = false;
  let lastPressed: Element | null = null;
  const early = { capture: true };

  addEventListener(
    'pointerdown',
    ({ clientX: x, clientY: y, pointerType }) => {
      byMouse = pointerType === 'mouse';
      attention.press({ x, y, finger: !byMouse });
    },
    early,
  );
  addEventListener(
    'mousedown',
    (event) => {
      if (byMouse && event.detail === 2) attention.countAsDouble();
      // A stray press must not take the focus from the safe choice.
      if (!attention.knowsScene()) event.preventDefault();
    },
    early,
  );
  addEventListener('pointermove', ({ clientX: x, clientY: y, buttons, pointerType }) => {
    if (pointerType === 'mouse' && buttons === 0) attention.pointAt({ x, y });
  });
  addEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest('button, label, a');
      if (!control) return;
      // A screen reader clicks with neither a pointer nor a key, and only on what it has read out.
      if (event.detail === 0 && !attention.isPressing(ACTIVATE)) attention.press(control.textContent ?? '');
      if (control === lastPressed || attention.knowsScene()) lastPressed = control;
      else {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    early,
  );
}
