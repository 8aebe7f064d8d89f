// Each cue has its own outline as well as its own colour. Shapes are in map units.
import { Path2D } from '@napi-rs/canvas';
import { inkedWord, letter } from '../paint/lettering.ts';
import { times } from '../paint/maths.ts';
import { CLUE_COLOURS, faded, INK, LETTER_COLOURS, mix, NOTE_COLOURS, TEXT, WHITE } from '../paint/palette.ts';
import {
  centred,
  fill,
  fromIconBox,
  glow,
  gradient,
  inkedFill,
  inkedStroke,
  type Painter,
  place,
  stroke,
} from '../paint/pen.ts';
import { icon, oval } from '../paint/shapes.ts';
import { type Frames, family } from './atlas.ts';

const { draft, stench, wings } = CLUE_COLOURS;
const { safe, maybe, danger } = NOTE_COLOURS;
const TICK = 'M-7 0L-2 6L8-6';

export const flatBat = (colour: string): Painter => fromIconBox((pen) => fill(pen, icon('bat'), colour));

/** Each kind of clue: its outline, and the emblem that stands for it where there is no numeral. */
const CLUES: Record<string, { colour: string; outline: string; emblem: Painter }> = {
  draft: {
    colour: draft,
    outline: oval(0, 0, 20),
    emblem: (pen) =>
      stroke(pen, 'M-12-4H2A4 4 0 1 0-1.6-9.6M-14 1.5H9A4 4 0 1 0 6.5-5M-10 7H2A3.3 3.3 0 1 1-.8 12', draft, 2.6),
  },
  stench: {
    colour: stench,
    outline: 'M0-22L19-11V11L0 22L-19 11V-11Z',
    emblem: (pen) => stroke(pen, 'M-8 9C-2 3-14-2-8-9M0 13C7 4-7-4 0-13M8 9C14 3 2-2 8-9', stench, 2.8),
  },
  wings: {
    colour: wings,
    outline: 'M-20-15Q0-22 20-15V3Q18 15 0 22Q-18 15-20 3Z',
    emblem(pen) {
      pen.scale(1, 1.45);
      place(pen, { y: -1, scale: 0.068 }, flatBat(wings));
    },
  },
};

/** A `plate` is left empty for a numeral. */
function clues(look: 'clue' | 'plate', scale: number): Record<string, Painter> {
  const painters = Object.entries(CLUES).map(([kind, { colour, outline, emblem }]): [string, Painter] => [
    kind,
    (pen) => {
      pen.scale(scale, scale);
      place(pen, { y: 0.8 }, () => stroke(pen, outline, INK, 5));
      inkedFill(pen, outline, gradient(pen, [0, -20], [0, 20], mix(colour, INK, 0.66), mix(colour, INK, 0.84)), 2.5);
      stroke(pen, outline, colour, 2);
      if (look === 'clue') emblem(pen);
    },
  ]);
  return Object.fromEntries(painters);
}

function note(colour: string, sign: Painter): Painter {
  return (pen) => {
    glow(pen, [0, 0], 56, colour, 0.9);
    place(pen, { scale: 2 }, sign);
  };
}

const NOTES = {
  safe: note(safe, (pen) => {
    inkedFill(pen, oval(0, 0, 15), gradient(pen, [0, -15], [0, 15], '#9af0bf', '#3fae78'), 3);
    stroke(pen, TICK, INK, 4);
  }),
  maybe: note(maybe, (pen) => {
    const diamond = 'M0-21L21 0L0 21L-21 0Z';
    inkedFill(pen, diamond, '#33240f', 3.5);
    letter(pen, '?', 29, maybe);
    pen.setLineDash([5, 4.9]);
    pen.lineDashOffset = 2.5;
    stroke(pen, diamond, maybe, 2.2);
  }),
  danger: note(danger, (pen) => {
    const triangle = 'M0-16L17 12H-17Z';
    inkedStroke(pen, triangle, danger, 4, 2.5);
    fill(pen, triangle, danger);
    place(pen, { y: 2 }, () => letter(pen, '!', 25, INK));
  }),
};

function flag(colour: string, banner: string, emblem: Painter): Painter {
  return (pen) => {
    pen.scale(2.4, 2.4);
    inkedFill(pen, oval(-11, 14.5, 4, 1.4), '#8a8494', 1.3);
    inkedFill(pen, banner, gradient(pen, [0, -15], [0, 8], mix(colour, TEXT, 0.3), colour), 1.5);
    inkedStroke(pen, 'M-11 14V-15', '#e0c090', 2, 1.3);
    place(pen, { x: 0.5, y: -4.5 }, emblem);
  };
}

const MARKS = {
  safe: flag(safe, 'M-11-14H5A9.5 9.5 0 0 1 5 5H-11Z', (pen) =>
    place(pen, { x: 1, scale: 0.8 }, () => stroke(pen, TICK, INK, 4)),
  ),
  bats: flag(wings, 'M-11-14H16V5H-11Z', (pen) => place(pen, { x: 2, scale: 0.048 }, flatBat(INK))),
  doubtful: flag(maybe, 'M-11-15L3-13.5L16-4.5L3 4.5L-11 6Z', (pen) => letter(pen, '?', 21, INK)),
  deadly: flag(danger, 'M-11-14H16L10-4.5L16 5H-11Z', (pen) =>
    place(
      pen,
      { x: -0.5, scale: 0.029 },
      fromIconBox(() => fill(pen, icon('death-skull'), INK)),
    ),
  ),
};

/** The rooms that one clue of a proof counts. Each letter has a pattern as well as a colour, so overlaps can be read. */
function scope(colour: string, lean: number): Painter {
  return (pen) => {
    const area = new Path2D();
    area.roundRect(-58, -58, 116, 116, 24);
    const outline = area.toSVGString();
    fill(pen, outline, faded(colour, 0.2));
    stroke(pen, outline, colour, 3.5);
    pen.clip(area);
    pen.rotate(lean);
    stroke(pen, times(9, (index) => `M${20 * index - 80} -90V90`).join(''), faded(colour, 0.6), 4.5);
  };
}

export function cueFrames(): Frames {
  const letters = Object.entries(LETTER_COLOURS);
  const named = (prefix: string, pictures: Frames[string][]): Frames =>
    Object.fromEntries(pictures.map((picture, index) => [`${prefix}-${index}`, picture]));
  return {
    ...family('clue', 104, clues('clue', 2)),
    ...family('plate', 128, clues('plate', 2.5)),
    ...named(
      'numeral',
      times(10, (digit) => centred(64, (pen) => letter(pen, `${digit}`, 104, WHITE, 4), 88)),
    ),
    ...named(
      'scope',
      letters.map(([, colour], index) => centred(124, scope(colour, [0.785, -0.785, 1.571][index]))),
    ),
    ...named(
      'letter',
      letters.map(([name, colour]) => centred(72, (pen) => letter(pen, name, 68, colour, 7))),
    ),
    ...family('note', 112, NOTES),
    ...family('mark', 88, MARKS),
    ...Object.fromEntries([...'0123456789,−'].map((glyph) => [`glyph-${glyph}`, inkedWord(glyph, TEXT)])),
    'word-start': inkedWord('Start', TEXT),
    cost: centred(
      104,
      (pen) => inkedFill(pen, 'M-26-20H26A20 20 0 0 1 26 20H-26A20 20 0 0 1-26-20Z', '#7a1c1c', 4),
      52,
    ),
    skull: centred(72, (pen) =>
      place(
        pen,
        { scale: 0.115 },
        fromIconBox(() => inkedFill(pen, icon('death-skull'), TEXT, 45)),
      ),
    ),
  };
}
