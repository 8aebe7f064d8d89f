import { carve } from '../../paint/carve.ts';
import type { Point } from '../../paint/maths.ts';
import { bothSides, inkedFill, type Painter, type Pen, place } from '../../paint/pen.ts';
import { limb, oval, shaggy, spike, symmetric } from '../../paint/shapes.ts';
import type { Character } from '../character.ts';
import { band, beastEyes, fang, sheen, studs } from '../features.ts';
import { flesh, fur } from '../materials.ts';

type Leg = [hip: Point, knee: Point, ankle: Point, foot: Point];

const CHITIN = { ...flesh('#8a4a86'), shine: 0.5 };
const MARKING = '#ff9a48';
const EYE = '#ff4a3a';
const LEGS: Leg[] = [
  [
    [90, 480],
    [220, 130],
    [322, 220],
    [362, 440],
  ],
  [
    [110, 490],
    [280, 310],
    [354, 460],
    [364, 740],
  ],
  [
    [110, 540],
    [262, 480],
    [326, 620],
    [300, 830],
  ],
  [
    [80, 570],
    [200, 600],
    [236, 710],
    [190, 840],
  ],
];

function drawLeg(pen: Pen, [hip, knee, ankle, foot]: Leg): void {
  carve(pen, limb(hip, knee, 26, 21, 8), CHITIN);
  carve(pen, spike(ankle, foot, 19, -14), { ...CHITIN, colour: '#5c3468' });
  carve(pen, limb(knee, ankle, 23, 17, 6), CHITIN);
  carve(pen, oval(...knee, 25), { ...CHITIN, colour: MARKING, ink: 0.7 });
}

const head: Painter = (pen) => {
  carve(pen, shaggy('-90 -120, 90 -120, 150 -20, 110 90, -110 90, -150 -20', 44), fur('#a85890'));
  beastEyes(pen, { x: 54, y: -14, scale: 1.25 }, EYE);
  bothSides(pen, () => {
    sheen(pen, [60, -70], 60, EYE, 0.25);
    studs(pen, 15, EYE, [26, -70]);
    studs(pen, 11, EYE, [70, -84], [118, 14]);
    fang(pen, [50, 110], [16, 220], 23, -36);
    carve(pen, limb([42, 56], [52, 104], 34, 30), { ...CHITIN, ink: 0.8 });
  });
};

const figure: Painter = (pen) => {
  carve(pen, oval(0, 300, 190, 215), {
    ...CHITIN,
    colour: '#63386f',
    bevel: 110,
    shine: 0.12,
    paint: (shell) => {
      inkedFill(shell, symmetric('M0 130L58 160L14 240L66 320L0 350Z'), MARKING, 5);
      bothSides(shell, () => band(shell, 'M96 220Q130 240 140 280M96 310Q130 330 140 370', '#d878a0', 13));
    },
  });
  for (const leg of LEGS) bothSides(pen, () => drawLeg(pen, leg));
  place(pen, { y: 490, scale: 1.02 }, head);
};

const face: Painter = (pen) => {
  place(pen, { y: -330, scale: 0.66 }, () => {
    for (const leg of LEGS) bothSides(pen, () => drawLeg(pen, leg));
  });
  place(pen, { y: -10, scale: 1.1 }, head);
};

export const spider: Character = { face, figure };
