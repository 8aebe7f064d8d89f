import type { ExplainedHint, Hindsight } from '../../core/advise/hint.ts';
import type { Grid } from '../../core/cave/grid.ts';
import { roomsCited } from '../../core/reason/proof.ts';
import { place } from '../../text/words.ts';
import type { Marker } from './chart.ts';

export type RingColour = 'gold' | 'red' | 'blue';

const GLYPH_WIDTH = 8.5;

/** Blue for the clues that matter and, once the move is `told`, red for the hazards named and gold for the room advised. */
export function ringsOf({ clues, target, reason, proof }: ExplainedHint, told: boolean): Map<number, RingColour> {
  const rings = new Map<number, RingColour>(clues.map((room) => [room, 'blue']));
  if (!told) return rings;
  const named = proof.flatMap(({ holds }) => holds);
  for (const room of reason.kind === 'shot' ? reason.suspects : named) rings.set(room, 'red');
  if (target !== null) rings.set(target, 'gold');
  return rings;
}

export function ringsInHindsight({ advice, proof, room }: Hindsight): Map<number, RingColour> {
  const rings = ringsOf(advice, true);
  for (const clue of roomsCited(proof)) rings.set(clue, 'blue');
  if (room !== null) rings.set(room, 'red');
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
