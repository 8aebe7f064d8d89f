import type Phaser from 'phaser';
import type { How } from '../../play/floor-controls.ts';
import type { StageScene } from '../../stage/StageScene.ts';
import type { Point } from '../../state/display.ts';
import { inWindow, isSecondaryClick, LONG_PRESS } from '../pointer.ts';
import type { FloorCamera } from './FloorCamera.ts';
import type { Target } from './targets.ts';

export interface FloorPresses {
  targetAt(point: Point, touch: boolean): Target | null;
  onHover(target: Target | null): void;
  onPress(target: Target, how: How, touch: boolean): void;
}

/** A press that ends in another cell still counts, for the first, if it moved less than this many CSS pixels. */
const SLOP = 14;

function howOf(pointer: Phaser.Input.Pointer): How | null {
  if (isSecondaryClick(pointer)) return 'secondary';
  if (pointer.button === 1 || (pointer.event as MouseEvent).shiftKey) return 'pencil';
  return pointer.button === 0 ? 'primary' : null;
}

/** Hovering, clicking and holding on a floor. Sliding off a room takes a press back. */
export function listenOnFloor(scene: StageScene, camera: FloorCamera, presses: FloorPresses): void {
  const held = new Map<number, { readonly target: Target; stopHolding(): void }>();

  const targetOf = (pointer: Phaser.Input.Pointer): Target | null =>
    presses.targetAt(camera.toMap(inWindow(scene, pointer)), pointer.wasTouch);
  /** Ends a press, and gives its target unless it was taken back. */
  const release = (pointer: Phaser.Input.Pointer): Target | undefined => {
    const press = held.get(pointer.id);
    held.delete(pointer.id);
    press?.stopHolding();
    const { density } = scene.display.viewport.peek();
    const moved = Math.hypot(pointer.x - pointer.downX, pointer.y - pointer.downY) / density;
    return moved < SLOP || targetOf(pointer)?.cell === press?.target.cell ? press?.target : undefined;
  };

  scene.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
    release(pointer);
    const target = targetOf(pointer);
    if (!target) return;
    const hold = (): void => {
      if (release(pointer)) presses.onPress(target, 'secondary', true);
    };
    const stopHolding = pointer.wasTouch ? scene.session.platform.clock.after(LONG_PRESS, hold) : () => {};
    held.set(pointer.id, { target, stopHolding });
  });
  scene.input.on('pointerup', (pointer: Phaser.Input.Pointer) => {
    const [target, how] = [release(pointer), howOf(pointer)];
    if (target && how && !pointer.wasCanceled) presses.onPress(target, how, pointer.wasTouch);
  });
  scene.input.on('pointerupoutside', release);
  scene.input.on(
    'pointermove',
    (pointer: Phaser.Input.Pointer) => pointer.wasTouch || presses.onHover(targetOf(pointer)),
  );
  scene.input.on('gameout', (_time: number, event: Event) => event instanceof MouseEvent && presses.onHover(null));
  scene.events.once('shutdown', () => {
    for (const { stopHolding } of held.values()) stopHolding();
  });
}
