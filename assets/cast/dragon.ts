import { carve } from '../paint/carve.ts';
import type { Point } from '../paint/maths.ts';
import { BONE, INK, TONGUE } from '../paint/palette.ts';
import { dab, fill, inkedFill, type Painter, type Pen, place, within } from '../paint/pen.ts';
import { spike } from '../paint/shapes.ts';
import { styled } from '../paint/style.ts';
import { bellyPlates, drawWing } from './anatomy.ts';
import type { Character } from './character.ts';
import { beastEye, fang, fangs } from './features.ts';
import { flesh, HORN, scales } from './materials.ts';

const FIRELIGHT = { rim: '#ffb347', key: '#ffc890' };
const RED = { ...flesh('#d63e2c'), bevel: 26, softness: 3, paint: scales(20) };
const OLD_HORN = { ...HORN, colour: '#dcbc8c', ink: 1 };
const THROAT = 'M-206 20L90 -10L90 100L-150 172Q-110 90 -206 20Z';
export const SKULL =
  'M-244 44L-254 -26Q-244 -64 -198 -66L-134 -62Q-100 -74 -76 -104L-20 -132Q60 -140 116 -100Q166 -50 150 20Q140 84 88 100Q90 40 36 22Q-20 44 -70 30Q-130 46 -186 28Z';
export const NECK =
  'M-100 360C0 450 0 570 -60 660C-120 740 -160 830 -150 1030H520C440 800 280 770 256 640C290 420 200 270 30 250Z';
export const BELLY = 'M-30 330C120 430 130 570 74 670C24 760 30 850 70 1040H-300V300Z';
const SPINES: [root: Point, tip: Point][] = [
  [
    [190, 430],
    [360, 370],
  ],
  [
    [214, 550],
    [392, 520],
  ],
  [
    [226, 670],
    [400, 650],
  ],
  [
    [310, 800],
    [466, 750],
  ],
];

/** A spike of red hide that hardens into horn at its tip. */
function drawBarb(pen: Pen, root: Point, tip: Point, radius: number, bend: number): void {
  carve(pen, spike(root, tip, radius, bend), {
    ...RED,
    colour: '#b82e28',
    paint: (hide) => dab(hide, tip, radius * 2.6, BONE),
  });
}

const lowerJaw: Painter = (pen) => {
  inkedFill(pen, THROAT, '#3a0812', 3);
  within(pen, THROAT, () => {
    dab(pen, [10, 62], 130, '#e03c10');
    dab(pen, [30, 56], 76, '#ff9a28');
    dab(pen, [42, 52], 38, '#fff0b0');
  });
  carve(pen, 'M40 84Q-50 70 -100 108Q-130 126 -176 100Q-150 150 -90 138L40 110Z', { ...flesh(TONGUE), ink: 0.6 });
  drawBarb(pen, [-120, 190], [-104, 262], 24, -10);
  drawBarb(pen, [-50, 174], [-14, 236], 22, -8);
  fangs(pen, [-128, 162], [16, 112], 10, [-28, -32, -26, -26, -20]);
  fang(pen, [-166, 172], [-190, 106], 14, -10);
  carve(pen, 'M-194 172Q-70 146 40 92L70 20L140 40Q136 130 60 156Q-60 196 -160 212Q-190 200 -194 172Z', RED);
};

const head: Painter = (pen) => {
  carve(pen, spike([10, -110], [126, -250], 26, 40), { ...OLD_HORN, colour: '#c0a078' });
  drawBarb(pen, [80, 100], [196, 176], 36, -16);
  drawBarb(pen, [110, 46], [256, 76], 40, -20);
  drawBarb(pen, [116, -20], [268, -56], 42, 18);
  lowerJaw(pen);
  fangs(pen, [-166, 32], [8, 28], 11, [32, 40, 52, 34, 30, 24]);
  fang(pen, [-208, 30], [-204, 104], 16, 12);
  carve(pen, spike([-134, -52], [-122, -104], 15, -8), HORN);
  carve(pen, spike([-192, -50], [-196, -166], 30, -30), HORN);
  carve(pen, SKULL, {
    ...RED,
    creases: 'M62 -14Q116 16 108 76M-124 -48Q-110 -36 -110 -16M-100 -60Q-84 -46 -84 -26M-180 10Q-80 -2 20 4',
    paint: (hide) => {
      dab(hide, [-210, -20], 90, '#f06a3c', 0.7);
      RED.paint(hide);
      dab(hide, [-14, -54], 70, '#4a0a18', 0.85);
    },
  });
  carve(pen, 'M60 -120Q160 -122 250 -236Q236 -90 100 -54Q60 -70 60 -120Z', {
    ...HORN,
    ink: 1,
    creases: 'M108 -128Q112 -90 140 -70M150 -146Q156 -114 180 -98M190 -176Q196 -150 212 -134',
  });
  beastEye(pen, { x: -14, y: -52, scale: 1.15, turn: -0.05 }, '#ffd24a');
  carve(pen, 'M-76 -40Q-40 -104 30 -118L92 -150L66 -98Q-10 -80 -76 -40Z', { ...RED, colour: '#e85034', ink: 0.8 });
  fill(pen, 'M-226 -14q10 -26 38 -20q-8 22 -38 20Z', INK);
};

/** Larger than the other figures: x from -600 to 600, y from 0 down to 900. */
const figure: Painter = (pen) => {
  drawWing(pen, {
    root: [140, 720],
    wrist: [350, 130],
    tips: [
      [586, 290],
      [580, 560],
      [510, 790],
    ],
    membrane: '#a82c48',
    bone: '#a82a2a',
    girth: 22,
  });
  for (const [root, tip] of SPINES) carve(pen, spike(root, tip, 50, -26), OLD_HORN);
  carve(pen, NECK, {
    ...flesh('#c4322a'),
    bevel: 90,
    shine: 0.14,
    paint: (hide) => {
      scales(34)(hide);
      bellyPlates(BELLY, '#e8a84e', 54, 50)(hide);
      dab(hide, [0, 470], 180, '#2a0814', 0.6);
    },
  });
  place(pen, { x: -140, y: 356, scale: 1.28, turn: -0.12 }, head);
};

/** A dragon in the light of its lair. */
export function firelit(face: Painter, body: Painter): Character {
  return {
    face: styled(FIRELIGHT, (pen) => place(pen, { y: 12, scale: 0.96 }, face)),
    figure: styled(FIRELIGHT, body),
  };
}

export const dragon = firelit(head, figure);
