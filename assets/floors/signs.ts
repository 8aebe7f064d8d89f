// What the game and the player write on a floor: badges, pencil marks and pointers. Shapes are in map units.
import { letter } from '../paint/lettering.ts';
import { times } from '../paint/maths.ts';
import { faded, GOLD, INK, LETTER_COLOURS, mix, NOTE_COLOURS, TEXT, WHITE } from '../paint/palette.ts';
import { fill, fromIconBox, gradient, inkedFill, inkedStroke, type Painter, place, stroke } from '../paint/pen.ts';
import { icon, oval, star } from '../paint/shapes.ts';
import type { Frames } from '../sprites/atlas.ts';
import { inUnits, slab } from './units.ts';

const { safe, danger } = NOTE_COLOURS;
const FOCUS = '#8fdcff';
const SPARE = '#5fe08a';
const ROPE = '#ffdf9a';
const PAIR = '#e8a8ff';
const RIBBON = 'M-51-13H51L46 0L51 13H-51L-46 0Z';
const PILL = 'M-19-13H19A13 13 0 0 1 19 13H-19A13 13 0 0 1-19-13Z';

function badge(colour: string, emblem: Painter): Painter {
  return (pen) => {
    inkedFill(pen, oval(0, 0, 14), gradient(pen, [0, -14], [0, 14], mix(colour, WHITE, 0.35), colour), 2);
    emblem(pen);
  };
}

const inked =
  (shape: string): Painter =>
  (pen) =>
    fill(pen, shape, INK);

const eye: Painter = (pen) => {
  fill(pen, 'M-12 0Q0-14 12 0Q0 14-12 0Z', INK);
  stroke(pen, oval(0, 0, 3.6), WHITE, 2);
};

/** On a room that a sentry watches. It has no plate, so that it is never read as a clue. */
function watching(colour: string, iris: string): Painter {
  return (pen) => {
    inkedFill(pen, 'M-13 0Q0-15 13 0Q0 15-13 0Z', colour, 1.8);
    fill(pen, oval(0, 0, 5.4), iris);
    fill(pen, oval(0, 0, 2.6), INK);
  };
}

const BADGES: Record<string, Painter> = {
  sentry: badge('#b4c2d6', eye),
  slip: badge(danger, (pen) => stroke(pen, 'M-5.5-5.5L5.5 5.5M5.5-5.5L-5.5 5.5', INK, 4)),
  banner: badge('#ffc24d', inked('M-9-10H9V-7.5H6.5V11L0 5L-6.5 11V-7.5H-9Z')),
  vengeful: badge('#ff8f70', inked('M3-12L-8 2H-1L-3 12L8-3H1Z')),
  shrouded: badge('#b0a8e0', (pen) => stroke(pen, 'M-8-6q4-3 8 0t8 0M-9 0q4-3 9 0t9 0M-8 6q4-3 8 0t8 0', INK, 2.6)),
  scavenger: badge('#c8d880', (pen) => stroke(pen, 'M-6 6L6-6M-8 4.5l3.5 3.5M8-4.5l-3.5-3.5', INK, 4.2)),
  // For a trait that has no badge of its own.
  trait: badge('#ffc24d', inked(star(0, 0.5, 11, 4.6, 5))),
};

function pill(edge: string): Painter {
  return (pen) => {
    inkedFill(pen, PILL, gradient(pen, [0, -13], [0, 13], mix(edge, INK, 0.78), INK), 2);
    stroke(pen, PILL, edge, 1.6);
  };
}

/** The dragon's forecast is no cost, so it has a shape of its own and says what it is. Its figure goes on the left. */
function ribbon(word: string, colour: string): Painter {
  return (pen) => {
    inkedFill(pen, RIBBON, gradient(pen, [0, -13], [0, 13], mix(colour, WHITE, 0.45), colour), 2);
    place(pen, { x: 17, y: -0.5 }, () => letter(pen, word, 24, INK));
  };
}

const chainRing: Painter = (pen) => {
  for (const turn of times(12, (index) => (index * Math.PI) / 6))
    place(pen, { turn }, () => inkedStroke(pen, oval(0, -34, 8.4, 3.8), PAIR, 3, 1.2));
};

/** A round net, whose cords lie at these distances from its middle. */
function net(radius: number, cords: readonly number[], width: number): Painter {
  const chords = cords.map((off) => {
    const half = Math.sqrt(radius ** 2 - off ** 2);
    return `M${-half} ${off}H${half}M${off} ${-half}V${half}`;
  });
  return (pen) =>
    place(pen, { turn: Math.PI / 4 }, () => inkedStroke(pen, chords.join('') + oval(0, 0, radius), ROPE, width, 1.1));
}

function sneakPill(face: string): Painter {
  const outline = 'M-34-13H34A13 13 0 0 1 34 13H-34A13 13 0 0 1-34-13Z';
  return (pen) => {
    inkedFill(pen, outline, gradient(pen, [0, -13], [0, 13], mix(face, WHITE, 0.5), face), 2);
    place(pen, { x: -14, y: -0.5 }, () => letter(pen, 'sneak', 23, INK));
  };
}

function pencilled(line: string, colour: string): Painter {
  return (pen) => {
    stroke(pen, line, faded(INK, 0.55), 9);
    stroke(pen, line, colour, 5.5);
    place(pen, { x: -0.6, y: -0.8 }, () => stroke(pen, line, faded(WHITE, 0.45), 1.2));
  };
}

function framed(colour: string, wash: number): Painter {
  return (pen) => {
    fill(pen, slab(4, 9), faded(colour, wash));
    stroke(pen, slab(5, 8), colour, 3);
  };
}

const cursor: Painter = (pen) => {
  for (let corner = 0; corner < 4; corner++) {
    place(pen, { turn: (corner * Math.PI) / 2 }, () =>
      inkedStroke(pen, 'M-44-22V-36Q-44-44-36-44H-22', '#ffd24a', 6, 2.6),
    );
  }
};

export function signFrames(): Frames {
  const halos = Object.values(LETTER_COLOURS).map((colour, index) => [
    `halo-${index}`,
    inUnits(92, framed(colour, 0.6)),
  ]);
  return {
    ...Object.fromEntries(Object.entries(BADGES).map(([name, painter]) => [`badge-${name}`, inUnits(34, painter)])),
    ...Object.fromEntries(halos),
    'ring-sentry': inUnits(76, (pen) => {
      const battlement = times(12, (index) => index / 6);
      for (const turn of battlement)
        place(pen, { turn: turn * Math.PI }, () => inkedFill(pen, 'M-4-35H4V-26H-4Z', '#b4c2d6', 1.6));
    }),
    watched: inUnits(32, watching('#c4e4f4', '#3c7cb8'), 22),
    'watched-last': inUnits(32, watching(WHITE, '#1c9cf0'), 22),
    'last-watch': inUnits(92, (pen) => stroke(pen, slab(8, 6), faded(FOCUS, 0.8), 2.4)),
    'charm-setting': inUnits(46, (pen) => {
      inkedFill(pen, oval(0, 0, 19.5), gradient(pen, [0, -20], [0, 20], '#8a6428', '#3c2410'), 1.8);
      stroke(pen, oval(0, 0, 18), GOLD, 2.6);
    }),
    'focus-offer': inUnits(38, (pen) =>
      inkedFill(pen, 'M0-17L14 0L0 17L-14 0Z', gradient(pen, [0, -17], [0, 17], WHITE, FOCUS, FOCUS), 1.6),
    ),
    'ring-paired': inUnits(84, chainRing),
    partner: inUnits(92, framed(PAIR, 0.5)),
    pill: inUnits(70, pill('#c8483c'), 32),
    'pill-deadly': inUnits(
      70,
      (pen) => {
        inkedFill(pen, PILL, gradient(pen, [0, -13], [0, 13], '#e0281c', '#98100c'), 2);
        stroke(pen, PILL, '#ffd8c8', 1.4);
      },
      32,
    ),
    'stark-wall': inUnits(112, (pen) => inkedStroke(pen, 'M-48 0H48', WHITE, 8, 3), 18),
    'stark-joined': inUnits(96, (pen) => {
      fill(pen, slab(2, 8), '#44445a');
      stroke(pen, slab(11, 5), '#9c9cb8', 2);
    }),
    'stark-far': inUnits(96, (pen) => {
      fill(pen, slab(2, 8), '#20202c');
      stroke(pen, slab(3, 8), '#606078', 1.4);
    }),
    'ribbon-spare': inUnits(110, ribbon('spare', SPARE), 32),
    'ribbon-short': inUnits(110, ribbon('short', '#ffab4a'), 32),
    'pill-ready': inUnits(70, pill(GOLD), 32),
    'pill-cornered': inUnits(70, pill(SPARE), 32),
    'pill-sneak': inUnits(100, sneakPill(FOCUS), 32),
    'pill-sneak-ready': inUnits(100, sneakPill(GOLD), 32),
    net: inUnits(76, net(34, [-19, 0, 19], 1.7)),
    'net-mark': inUnits(28, net(10.5, [-3.8, 3.8], 1.9)),
    skull: inUnits(36, (pen) =>
      place(
        pen,
        { scale: 0.056 },
        fromIconBox(() => inkedFill(pen, icon('death-skull'), TEXT, 45)),
      ),
    ),
    focus: inUnits(26, (pen) =>
      inkedFill(pen, 'M0-10L8 0L0 10L-8 0Z', gradient(pen, [0, -10], [0, 10], WHITE, FOCUS, '#3c9ce0'), 1.6),
    ),
    'pencil-deadly': inUnits(56, pencilled('M-17-18Q-2-4 18 17M17-19Q0-1-18 18', danger)),
    'pencil-safe': inUnits(56, pencilled('M6-19C-22-24-28 18-1 19C24 19 25-14-3-15', safe)),
    counted: inUnits(92, (pen) => {
      stroke(pen, slab(8, 6), faded(INK, 0.45), 3);
      framed('#fff6e4', 0.2)(pen);
    }),
    'counted-too': inUnits(92, (pen) => {
      pen.setLineDash([1, 8]);
      inkedStroke(pen, slab(15, 6), '#eaffb0', 4.2, 1);
    }),
    hover: inUnits(92, (pen) => fill(pen, slab(2.5, 9), faded(WHITE, 0.14))),
    flash: inUnits(92, framed('#ffd24a', 0.62)),
    hurt: inUnits(92, framed('#ff4030', 0.6)),
    cursor: inUnits(102, cursor),
  };
}
