import type Phaser from 'phaser';
import { NOWHERE } from '../../core/cave/grid.ts';
import type { StageScene } from '../stage/StageScene.ts';
import type { Point } from '../state/display.ts';
import type { CaveMap } from './CaveMap.ts';
import { CELL, cellOnMap } from './layout.ts';
import type { MapCamera } from './MapCamera.ts';

/** A press that moves less than this many CSS pixels is a click. */
const DRAG_THRESHOLD = 8;
const WHEEL_ZOOM = 0.0015;
/** A trackpad's pinch comes as a wheel with Ctrl held, at a hundred times the logarithm of the fingers' spread. */
const PINCH_ZOOM = 0.01;
/** A mouse's notch with Ctrl held is far longer than any step of a pinch. */
const LONGEST_PINCH_STEP = 40;
/** A finger that rests this many milliseconds marks the room. */
export const LONG_PRESS = 450;

export interface MapClicks {
  /** `explained` is false for a finger's first tap on a cell, which has only now shown its tip. */
  onPick?(cell: number, explained: boolean): void;
  onMark?(cell: number): void;
}

/** In CSS pixels. */
export function inWindow(scene: StageScene, { x, y }: Point): Point {
  const { density } = scene.display.viewport.peek();
  return { x: x / density, y: y / density };
}

/** On a Mac, Ctrl-click is the right click. */
export function isSecondaryClick({ button, event }: Phaser.Input.Pointer): boolean {
  return button === 2 || (event as MouseEvent).ctrlKey;
}

function wheelZoom({ deltaY, event }: Phaser.Input.Pointer): number {
  if (!(event as WheelEvent).ctrlKey) return Math.exp(-deltaY * WHEEL_ZOOM);
  return Math.exp(-Math.max(-LONGEST_PINCH_STEP, Math.min(LONGEST_PINCH_STEP, deltaY)) * PINCH_ZOOM);
}

/** Dragging, pinching, the wheel, hovering and clicking on a map. Phaser drops these listeners when the scene stops. */
export function listenToPointer(scene: StageScene, camera: MapCamera, map: CaveMap, clicks: MapClicks = {}): void {
  const { tip } = scene.display;
  const pressed = new Map<number, Point>();
  let dragging = false;
  let tipped = NOWHERE;
  /** The cell that was pressed, which the camera may have slid away since. Null once a long press has used it. */
  let aimedAt: number | null = null;
  let stopHolding = (): void => {};

  const cellUnder = (point: Point): number => {
    const { x, y } = camera.toMap(point);
    return cellOnMap(camera.grid, Math.floor(x / CELL), Math.floor(y / CELL));
  };
  const explain = (point: Point | null): void => {
    tipped = point ? cellUnder(point) : NOWHERE;
    const lines = tipped === NOWHERE ? [] : (map.chart.explain?.(tipped) ?? []);
    tip.value = point && lines.length > 0 ? { ...point, cell: tipped, lines } : null;
  };

  scene.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
    pressed.set(pointer.id, inWindow(scene, pointer));
    dragging = pressed.size > 1;
    const cell = cellUnder(inWindow(scene, pointer));
    aimedAt = cell;
    stopHolding();
    if (!pointer.wasTouch || !clicks.onMark) return;
    stopHolding = scene.session.platform.clock.after(LONG_PRESS, () => {
      if (dragging || !pressed.has(pointer.id)) return;
      aimedAt = null;
      explain(null);
      clicks.onMark?.(cell);
    });
  });
  scene.input.on('pointermove', (pointer: Phaser.Input.Pointer) => {
    const [now, last] = [inWindow(scene, pointer), pressed.get(pointer.id)];
    if (!last) return explain(pointer.wasTouch ? null : now);
    dragging ||= Math.hypot(now.x - last.x, now.y - last.y) > DRAG_THRESHOLD;
    if (!dragging) return;
    explain(null);
    const other = [...pressed].find(([id]) => id !== pointer.id)?.[1];
    const gap = ({ x, y }: Point, from: Point): number => Math.max(1, Math.hypot(x - from.x, y - from.y));
    if (other) camera.zoomBy(gap(now, other) / gap(last, other), other);
    else camera.scroll((last.x - now.x) / camera.scale, (last.y - now.y) / camera.scale);
    pressed.set(pointer.id, now);
  });
  scene.input.on('pointerup', (pointer: Phaser.Input.Pointer) => {
    if (!pressed.delete(pointer.id) || dragging || pointer.wasCanceled || aimedAt === null) return;
    const point = inWindow(scene, pointer);
    const cell = aimedAt;
    const explained = !pointer.wasTouch || (cell === tipped && tip.peek() !== null);
    explain(explained ? null : point);
    if (isSecondaryClick(pointer)) clicks.onMark?.(cell);
    else if (pointer.button === 0) clicks.onPick?.(cell, explained);
  });
  scene.input.on('pointerupoutside', (pointer: Phaser.Input.Pointer) => pressed.delete(pointer.id));
  scene.input.on('gameout', (_time: number, event: Event) => event instanceof MouseEvent && explain(null));
  scene.input.on('wheel', (pointer: Phaser.Input.Pointer) =>
    camera.zoomBy(wheelZoom(pointer), inWindow(scene, pointer)),
  );
  scene.events.once('shutdown', () => {
    stopHolding();
    explain(null);
  });
}
