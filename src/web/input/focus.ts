import { COL_STEP, type Direction, ROW_STEP } from '../../core/cave/grid.ts';

const CONTROLS =
  'button:enabled:not([tabindex="-1"]), input:enabled, textarea, [tabindex="0"]:not([role="application"])';

export function openDialogBox(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

function centreOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest control in a direction, preferring one that lies straight ahead. */
export function moveFocus(dir: Direction): void {
  const scope = openDialogBox() ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetParent);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    controls[0]?.focus();
    return;
  }
  const [fromX, fromY] = centreOf(current);
  const cost = (control: HTMLElement): number => {
    const [x, y] = centreOf(control);
    const ahead = (x - fromX) * COL_STEP[dir] + (y - fromY) * ROW_STEP[dir];
    const aside = Math.abs((x - fromX) * ROW_STEP[dir] + (y - fromY) * COL_STEP[dir]);
    return ahead > 12 ? ahead + aside * (ROW_STEP[dir] ? 0.5 : 4) : Infinity;
  };
  const nearest = controls.reduce((best, control) => (cost(control) < cost(best) ? control : best), current);
  nearest.focus();
}
