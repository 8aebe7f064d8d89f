import type Phaser from 'phaser';
import { ART_SCALE, CELL } from './layout.ts';
import type { MapCamera } from './MapCamera.ts';
import type { MarkerPool } from './MarkerPool.ts';

/** A wrapped cave repeats across the window, so each token is drawn again on every other copy in sight. */
export function drawCopies(pool: MarkerPool, tokens: readonly Phaser.GameObjects.Image[], camera: MapCamera): void {
  const { left, top, width, height } = camera.wholeSight();
  for (const { x, y, frame, scaleX, visible } of tokens) {
    if (!visible) continue;
    for (const down of offsets(y, top, height, camera.grid.rows)) {
      for (const right of offsets(x, left, width, camera.grid.cols)) {
        if (right || down) pool.put({ frame: frame.name }, x + right, y + down, scaleX / ART_SCALE);
      }
    }
  }
  pool.finish();
}

/** The shifts, by whole caves, that put a position within a cell of the stretch in sight. */
function offsets(position: number, first: number, length: number, period: number): number[] {
  const [least, most] = [first - 1, first + length + 1].map((edge) => (edge - position / CELL) / period);
  return Array.from(
    { length: Math.floor(most) - Math.ceil(least) + 1 },
    (_, n) => (Math.ceil(least) + n) * period * CELL,
  );
}
