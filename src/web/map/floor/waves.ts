import type { Grid } from '../../../core/cave/grid.ts';
import { rowCol } from '../../../core/cave/grid.ts';
import { adjacentRooms } from '../../../core/cave/passages.ts';
import { heroOnTurn, type View } from '../../../core/view/view.ts';

const WAVE_TIME = 55;
export const CASCADE_TIME = 90;
/** However many waves there are. */
const LONGEST_RIPPLE = 480;

/**
 * When each room changes as the `opened` rooms open: wave by wave along the passages, from the rooms next to those that
 * were open before. It is read from the map, since a ripple may have spread while a battle was on the screen.
 */
export function rippleDelays(
  view: View,
  opened: readonly number[],
  wasOpen: (room: number) => boolean,
): Map<number, number> {
  const { at } = heroOnTurn(view);
  const waves = new Map<number, number>();
  const spreadFrom = (source: number): void => {
    const queue = [source];
    waves.set(source, 0);
    for (const room of queue) {
      for (const next of adjacentRooms(view, room).filter((other) => !waves.has(other) && !wasOpen(other))) {
        waves.set(next, (waves.get(room) as number) + 1);
        if (opened.includes(next)) queue.push(next);
      }
    }
  };
  const sources = opened.filter((room) => adjacentRooms(view, room).some(wasOpen));
  for (const room of [...opened.filter((other) => other === at), ...sources]) if (!waves.has(room)) spreadFrom(room);
  const time = Math.min(WAVE_TIME, LONGEST_RIPPLE / Math.max(1, ...waves.values()));
  return new Map([...waves].map(([room, wave]) => [room, wave * time]));
}

/** When a ring that spreads from one cell, through rock and walls, reaches another. */
export function ringDelay(grid: Grid, from: number, to: number): number {
  const [[fromRow, fromCol], [row, col]] = [rowCol(grid, from), rowCol(grid, to)];
  return Math.hypot(row - fromRow, col - fromCol) * WAVE_TIME * 0.7;
}

/** When each of several pits that one press charted falls in. */
export function cascadeDelays(pits: readonly number[]): Map<number, number> {
  return new Map(pits.map((room, index) => [room, index * CASCADE_TIME]));
}
