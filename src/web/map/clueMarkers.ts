import { WUMPUS } from '../../core/rules/scenario.ts';
import type { Clue } from '../../core/view/clues.ts';
import type { Standing } from '../../play/marks.ts';
import { type Marker, moved } from './chart.ts';

/** Where one, two or three clues sit in a room, and at what size. */
const CLUE_PLACES: readonly (readonly [x: number, y: number, scale: number])[][] = [
  [[0, 0, 1.3]],
  [
    [-19, -13, 0.95],
    [21, 14, 0.95],
  ],
  [
    [-23, -20, 0.82],
    [23, -20, 0.82],
    [6, 23, 0.82],
  ],
];
/** Whatever else stands in a room with a clue makes way for the numeral. */
export const ASIDE = { x: -30, y: 29, scale: 0.72 };
const SPENT = { alpha: 0.5, scale: 0.7 };

/** A room's clues above zero, each a numeral on its kind's plate. There is one Wumpus, so its clue needs no numeral. */
export function clueMarkers(clues: readonly Clue[], standingOf: (clue: Clue) => Standing): Marker[] {
  return clues.flatMap((clue, index) => {
    const { kind, hazard, count } = clue;
    const [x, y, scale] = CLUE_PLACES[clues.length - 1][index];
    const standing = standingOf(clue);
    const look = standing === 'spent' ? SPENT : { alpha: 1, scale: 1 };
    const markers: Marker[] =
      hazard === WUMPUS
        ? [{ frame: `clue-${kind}`, scale: 1.25 }]
        : [{ frame: `plate-${kind}` }, { frame: `numeral-${count}` }];
    if (standing === 'exceeded') markers.push({ frame: 'note-danger', x: 20, y: -20, scale: 0.65 });
    return moved(markers, { x, y, scale: scale * look.scale }).map((marker) => ({ ...marker, alpha: look.alpha }));
  });
}
