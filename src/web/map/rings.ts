import type { Grid } from '../../core/cave/grid.ts';
import { place } from '../../text/words.ts';
import type { Marker } from './chart.ts';

export type RingColour = 'gold' | 'red' | 'blue';

const GLYPH_WIDTH = 8.5;

/** Blue for the clues that matter, gold for the room advised, and red for the one that killed. */
export function ringsByRoom(
  clues: readonly number[],
  advised: number | null,
  fatal: number | null = null,
): Map<number, RingColour> {
  const rings = new Map<number, RingColour>(clues.map((room) => [room, 'blue']));
  if (advised !== null) rings.set(advised, 'gold');
  if (fatal !== null) rings.set(fatal, 'red');
  return rings;
}

/** A ring, labelled with the row and column by which a hint names the room. */
export function ringMarkers(grid: Grid, room: number, colour: RingColour, labelScale = 1): Marker[] {
  const label = [...place(grid, room)].map((glyph, index, all) => ({
    frame: `glyph-${glyph}`,
    x: (index - (all.length - 1) / 2) * GLYPH_WIDTH * labelScale,
    y: -46,
    scale: labelScale,
    badge: true,
  }));
  return [{ frame: `ring-${colour}`, scale: 1.1, badge: true }, ...label];
}
