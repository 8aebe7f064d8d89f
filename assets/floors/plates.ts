// Each kind of clue has its own outline, which hints at the rooms that it counts. Shapes are in map units.
import type { ClueKind } from '../../src/core/view/clues.ts';
import { letter } from '../paint/lettering.ts';
import { times } from '../paint/maths.ts';
import { CLUE_COLOURS, faded, INK, mix, WHITE } from '../paint/palette.ts';
import { fill, gradient, inkedFill, type Painter, place, stroke } from '../paint/pen.ts';
import { oval, paired, star } from '../paint/shapes.ts';
import type { Frames } from '../sprites/atlas.ts';
import { inUnits } from './units.ts';

interface Plate {
  colour: string;
  outline: string;
  /** Where the usual dark face would be lost against the floor. */
  face?: string;
  trim?: Painter;
}

const FADED_INK = '#5e4a34';
const GALE = '#ffc46a';
const GLIMMER = '#d0c0ff';
const FUMES = 'M-11 12C-3 4-19-3-11-12M0 18C10 6-10-6 0-18M11 12C19 4 3-3 11-12';
const SPARKLES = [-23, 23].flatMap((x) => [-23, 23].map((y) => star(x, y, 6.5, 2.2, 4))).join('');

const PLATES: Record<Exclude<ClueKind, 'wings' | 'stench'>, Plate> = {
  draft: { colour: CLUE_COLOURS.draft, outline: oval(0, 0, 29) },
  glimmer: {
    colour: GLIMMER,
    outline: 'M0-36L36 0L0 36L-36 0Z',
    trim: (pen) => inkedFill(pen, SPARKLES, GLIMMER, 1.3),
  },
  'row-gale': { colour: GALE, outline: 'M-40 0L-19-27V-21H19V-27L40 0L19 27V21H-19V27Z' },
  'column-gale': { colour: GALE, outline: 'M0-40L26-18H18V18H26L0 40L-26 18H-18V-18H-26Z' },
  echo: {
    colour: '#9cf0cc',
    outline: 'M-12-35H12Q14-14 35-12V12Q14 14 12 35H-12Q-14 14-35 12V-12Q-14-14-12-35Z',
  },
  reek: { colour: CLUE_COLOURS.stench, outline: 'M0-32L28-16V16L0 32L-28 16V-16Z' },
  pool: { colour: '#e0faff', face: '#1460d0', outline: 'M0-40C10-27 28-16 28 4A28 27 0 0 1-28 4C-28-16-10-27 0-40Z' },
  hunger: {
    colour: '#ff8f70',
    outline: 'M-29-27Q0-33 29-27Q34 0 29 27Q0 33-29 27Q-34 0-29-27Z',
    trim: (pen) => fill(pen, paired('M27 -26L14 -28L22 -9ZM27 26L16 28L22 13Z'), '#fff0d8'),
  },
};

function live({ colour, outline, face = mix(colour, '#141030', 0.74), trim }: Plate): Painter {
  return (pen) => {
    place(pen, { y: 2.4 }, () => stroke(pen, outline, faded(INK, 0.35), 7));
    inkedFill(pen, outline, gradient(pen, [0, -30], [0, 30], face, mix(face, INK, 0.55)), 3.2);
    stroke(pen, outline, colour, 2.4);
    trim?.(pen);
  };
}

/** A wash of its own colour keeps the kind plain, since a spent clue still tells which rooms are safe. */
function spent({ colour, outline }: Plate): Painter {
  return (pen) => {
    fill(pen, outline, faded(colour, 0.6));
    stroke(pen, outline, faded(mix(colour, INK, 0.62), 0.85), 2.6);
  };
}

/** The plates alone, for the panels' pictures of the rules. */
export function livePlates(): Frames {
  return Object.fromEntries(Object.entries(PLATES).map(([kind, plate]) => [`plate-${kind}`, inUnits(90, live(plate))]));
}

export function plateFrames(): Frames {
  const dimmed = Object.entries(PLATES).map(([kind, plate]) => [`dimmed-${kind}`, inUnits(84, spent(plate))]);
  const digits = [...times(10, String), '?', '−', '+'].flatMap((digit) => [
    [`digit-${digit}`, inUnits(36, (pen) => letter(pen, digit, 54, WHITE, 1.6), 48)],
    [`faint-${digit}`, inUnits(32, (pen) => letter(pen, digit, 48, FADED_INK), 44)],
    [`stark-${digit}`, inUnits(32, (pen) => letter(pen, digit, 48, INK), 44)],
    [`cost-${digit}`, inUnits(22, (pen) => letter(pen, digit, 33, '#ffb0a0'), 30)],
  ]);
  return {
    ...livePlates(),
    ...Object.fromEntries([...dimmed, ...digits]),
    fumes: inUnits(44, (pen) => stroke(pen, FUMES, CLUE_COLOURS.stench, 4.4)),
    silent: inUnits(
      48,
      (pen) => fill(pen, [-13, 0, 13].map((x) => oval(x, 0, 3.6)).join(''), faded(FADED_INK, 0.75)),
      16,
    ),
  };
}
