import { bat } from '../cast/bat.ts';
import { wumpusBones, wumpusFace } from '../cast/wumpus.ts';
import { drawBoulder } from '../paint/boulder.ts';
import { FULL_TURN, polar, times } from '../paint/maths.ts';
import { faded, GOLD, STEEL, WHITE } from '../paint/palette.ts';
import { centred, fill, glow, gradient, inkedFill, inkedStroke, type Painter, place, stroke } from '../paint/pen.ts';
import { oval, star } from '../paint/shapes.ts';
import { styled } from '../paint/style.ts';
import type { Frames } from './atlas.ts';

const PIT_LEDGES = ['#9a6250', '#6a3a3a', '#40202c', '#1e0e1a', '#000000'];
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

const ring: Painter = (pen) => {
  for (const width of [20, 15, 11, 8]) stroke(pen, oval(0, 0, 84), faded(WHITE, 0.11), width);
  stroke(pen, oval(0, 0, 84), WHITE, 4);
};

const reticle: Painter = (pen) => {
  inkedStroke(pen, `${oval(0, 0, 42)}M0 -57V-28M0 57V28M-57 0H-28M57 0H28`, GOLD, 6, 3);
  inkedFill(pen, oval(0, 0, 4), GOLD, 3);
};

const spark: Painter = (pen) => {
  glow(pen, [0, 0], 16, WHITE);
  fill(pen, star(0, 0, 15, 4, 4), WHITE);
};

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
      320,
      styled({ ink: 4.8 }, (pen) => place(pen, { y: 2, scale: 0.6 }, wumpusFace)),
    ),
    bones: centred(112, (pen) => place(pen, { scale: 0.21 }, wumpusBones)),
    arrow: centred(112, arrow, 32),
    ring: centred(192, ring),
    reticle: centred(128, reticle),
    glow: centred(128, (pen) => glow(pen, [0, 0], 64, WHITE)),
    spark: centred(32, spark),
    dot: centred(24, (pen) => inkedFill(pen, oval(0, 0, 7.5), WHITE, 3)),
    slash: centred(256, slash),
  };
}
