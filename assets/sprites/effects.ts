import { bat } from '../cast/bat.ts';
import { wumpusBones, wumpusFace } from '../cast/wumpus.ts';
import { drawBoulder } from '../paint/boulder.ts';
import { FULL_TURN, polar, times } from '../paint/maths.ts';
import { faded, GOLD, STEEL, WHITE } from '../paint/palette.ts';
import {
  centred,
  fill,
  glow,
  gradient,
  inkedFill,
  inkedStroke,
  type Painter,
  type Pen,
  place,
  stroke,
} from '../paint/pen.ts';
import { oval, star } from '../paint/shapes.ts';
import { styled } from '../paint/style.ts';
import { type Frames, family } from './atlas.ts';

const PIT_LEDGES = ['#9a6250', '#6a3a3a', '#40202c', '#1e0e1a', '#000000'];
const WAY = '#d4b890';
const PIT_STONES = 17;

const pit: Painter = (pen) => {
  for (const [depth, colour] of PIT_LEDGES.entries())
    fill(pen, oval(0, depth * 5.2, 68 - depth * 6, 62 - depth * 7.2), colour);
  const rim = times(PIT_STONES, (seed) => {
    const [x, y] = polar((seed / PIT_STONES) * FULL_TURN, 70);
    return { x, y: y * 0.92, radius: 12 + (seed % 3) * 1.2, colour: '#94727a', seed };
  });
  for (const stone of rim.toSorted((a, b) => a.y - b.y)) drawBoulder(pen, stone);
};

const arrow: Painter = (pen) => {
  inkedStroke(pen, 'M-48 0H32', '#e0b878', 4, 2.5);
  inkedFill(pen, 'M-24 -2L-34 -11H-52L-44 -2ZM-24 2L-34 11H-52L-44 2Z', '#f05040', 2);
  inkedFill(pen, 'M52 0L26 -11L31 0L26 11Z', gradient(pen, [0, -4], [0, 4], WHITE, STEEL), 2.5);
};

/** Colours are baked, because Phaser cannot tint without WebGL. */
const COLOURS = {
  gold: '#ffd24a',
  red: '#ff7563',
  blue: '#8fdcff',
  green: '#8fe880',
  violet: '#cfa8ff',
  grey: '#a9a2b4',
};

function inColours(
  names: (keyof typeof COLOURS)[],
  paint: (pen: Pen, colour: string) => void,
): Record<string, Painter> {
  return Object.fromEntries(names.map((name) => [name, (pen) => paint(pen, COLOURS[name])]));
}

function ring(pen: Pen, colour: string): void {
  stroke(pen, oval(0, 0, 56), faded(colour, 0.25), 12);
  stroke(pen, oval(0, 0, 56), colour, 5);
}

function dot(pen: Pen, colour: string): void {
  inkedFill(pen, oval(0, 0, 7.5), colour, 3);
}

const reticle: Painter = (pen) => {
  inkedStroke(pen, `${oval(0, 0, 42)}M0 -57V-28M0 57V28M-57 0H-28M57 0H28`, GOLD, 6, 3);
  inkedFill(pen, oval(0, 0, 4), GOLD, 3);
};

function spark(pen: Pen, colour: string): void {
  glow(pen, [0, 0], 16, colour);
  fill(pen, star(0, 0, 15, 4, 4), colour);
}

const slash: Painter = (pen) => {
  const streak = gradient(pen, [-100, -110], [60, 60], faded(WHITE, 0.15), WHITE, WHITE);
  fill(pen, 'M-108 -112C60 -110 150 10 84 122C96 10 20 -78 -108 -112Z', streak);
  fill(pen, 'M-84 -76C10 -54 66 10 66 84C48 14 0 -42 -84 -76Z', streak);
};

export function effectFrames(): Frames {
  return {
    pit: centred(176, pit),
    bat: centred(128, (pen) => place(pen, { scale: 0.22 }, bat)),
    jaws: centred(
      256,
      styled({ ink: 3.8 }, (pen) => place(pen, { y: 2, scale: 0.48 }, wumpusFace)),
    ),
    bones: centred(112, (pen) => place(pen, { scale: 0.21 }, wumpusBones)),
    arrow: centred(112, arrow, 32),
    ...family('ring', 128, inColours(['gold', 'red', 'blue'], ring)),
    'way-across': centred(64, (pen) => inkedStroke(pen, 'M-20 0H20', WAY, 13, 4), 28),
    'way-down': centred(28, (pen) => inkedStroke(pen, 'M0 -20V20', WAY, 13, 4), 64),
    unknown: centred(80, (pen) => inkedStroke(pen, oval(0, 0, 30), COLOURS.grey, 4, 3)),
    reticle: centred(128, reticle),
    glow: centred(128, (pen) => glow(pen, [0, 0], 64, '#ff9a38')),
    ...family('spark', 32, inColours(['gold', 'red', 'blue', 'green', 'violet', 'grey'], spark)),
    ...family('dot', 24, inColours(['gold', 'red', 'blue'], dot)),
    slash: centred(256, slash),
  };
}
