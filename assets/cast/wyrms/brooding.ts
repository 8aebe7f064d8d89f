import { carve, type Material } from '../../paint/carve.ts';
import { INK } from '../../paint/palette.ts';
import { dab, fill, type Painter, place } from '../../paint/pen.ts';
import { limb, spike } from '../../paint/shapes.ts';
import { bellyPlates, drawClaw, drawWing } from '../anatomy.ts';
import { BELLY, firelit, NECK } from '../dragon.ts';
import { beastEye, fang, fangs } from '../features.ts';
import { flesh, HORN, scales, spots } from '../materials.ts';

const DUSK = '#7860cc';
const WITCHFIRE = '#7dffd0';
const NIGHT: Material = { ...flesh(DUSK), bevel: 26, softness: 3, paint: scales(20) };
const ASH: Material = { ...HORN, colour: '#cfc8e0', ink: 1 };
const EGG = 'M0 -110C56 -110 84 -20 84 26Q80 104 0 104Q-80 104 -84 26C-84 -20 -56 -110 0 -110Z';

const head: Painter = (pen) => {
  carve(pen, 'M-30 -100Q-20 -220 110 -226Q40 -190 40 -110Z', { ...ASH, colour: '#9890b4' });
  for (const [x, length] of [
    [30, 96],
    [-30, 124],
    [-90, 140],
    [-146, 104],
  ])
    carve(pen, spike([x, 96], [x + 34, 96 + length], 26, 16), { ...ASH, ink: 0.8 });
  carve(pen, 'M-226 50L120 0Q140 110 50 128Q-80 122 -190 108Q-226 90 -226 50Z', NIGHT);
  carve(pen, 'M-226 40L50 20L56 66Q-70 56 -218 70Z', { ...flesh(WITCHFIRE), ink: 0.5 });
  fangs(pen, [-150, 40], [10, 36], 10, [34, 28, 36, 28, 26]);
  fang(pen, [-194, 40], [-188, 122], 14, 10);
  carve(
    pen,
    'M-266 66Q-276 -10 -214 -34L-124 -54Q-80 -120 0 -130Q140 -130 152 0Q146 84 76 92Q60 40 10 36Q-110 46 -226 40Z',
    {
      ...NIGHT,
      creases: 'M-176 14Q-80 4 10 12M-130 -44Q-116 -34 -116 -16',
      paint: (hide) => {
        dab(hide, [-220, 0], 90, '#a890f0', 0.7);
        scales(20)(hide);
        dab(hide, [-26, -34], 84, '#140a30', 0.95);
      },
    },
  );
  beastEye(pen, { x: -30, y: -38, scale: 1.25, turn: 0.14 }, WITCHFIRE);
  carve(pen, 'M-104 -26Q-80 -104 0 -108L64 -84L40 -44Q-30 -50 -104 -26Z', { ...NIGHT, colour: '#9078e4', ink: 0.8 });
  carve(
    pen,
    'M20 -110C60 -220 270 -200 272 -40C272 80 150 150 56 76C130 96 196 46 192 -34C186 -110 110 -116 84 -62Q36 -66 20 -110Z',
    {
      ...ASH,
      creases:
        'M70 -160Q100 -134 104 -92M140 -174Q152 -136 138 -100M212 -150Q202 -112 172 -82M262 -86Q232 -58 192 -46M266 4Q226 12 188 -2M222 74Q190 66 166 46',
    },
  );
  fill(pen, 'M-238 6q10 -22 38 -18q-8 20 -38 18Z', INK);
};

const figure: Painter = (pen) => {
  carve(pen, NECK, {
    ...flesh(DUSK),
    bevel: 90,
    paint: (hide) => {
      scales(34)(hide);
      bellyPlates(BELLY, '#58b8b0', 54, 50)(hide);
      dab(hide, [-20, 720], 150, WITCHFIRE, 0.6);
    },
  });
  for (const [x, y, scale, turn] of [
    [-320, 810, 0.86, -0.3],
    [-30, 800, 0.92, 0.2],
    [-180, 790, 1.08, -0.06],
  ]) {
    place(pen, { x, y, scale, turn }, () =>
      carve(pen, EGG, { ...flesh('#b4f0d8'), shine: 0.6, paint: spots('#4c8c9c', 40) }),
    );
  }
  carve(pen, limb([270, 850], [110, 806], 62, 42), NIGHT);
  drawClaw(pen, { x: 100, y: 806, scale: 1.15, turn: -1.3 }, flesh(DUSK));
  drawWing(pen, {
    bone: DUSK,
    girth: 24,
    membrane: '#4c388c',
    root: [130, 940],
    wrist: [290, 120],
    tips: [
      [586, 560],
      [530, 930],
      [340, 990],
    ],
  });
  place(pen, { x: -110, y: 380, scale: 1.24, turn: -0.24 }, head);
};

export const broodingDragon = firelit(head, figure);
