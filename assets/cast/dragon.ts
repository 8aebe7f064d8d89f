import { carve } from '../paint/carve.ts';
import type { Point } from '../paint/maths.ts';
import { BONE, INK } from '../paint/palette.ts';
import { dab, fill, fromIconBox, place, stroke, within } from '../paint/pen.ts';
import { icon, spike } from '../paint/shapes.ts';
import { styled } from '../paint/style.ts';
import { bellyPlates, drawWing } from './anatomy.ts';
import type { Character } from './character.ts';
import { beastEye, fangs, sheen } from './features.ts';
import { flesh, HORN, scales } from './materials.ts';

const FIRELIGHT = { rim: '#ffb347', key: '#ffc890' };
const RED = '#cf3a2c';
const SCALY = { ...flesh('#bd3029'), bevel: 90, shine: 0.14, paint: scales(34) };
const HORN_TIPS: [Point, number][] = [
  [[25, 30], 125],
  [[15, 142], 80],
  [[15, 246], 75],
  [[25, 325], 70],
  [[468, 135], 85],
  [[395, 470], 60],
];
const SPINES: [root: Point, tip: Point][] = [
  [
    [200, 420],
    [390, 350],
  ],
  [
    [220, 540],
    [410, 510],
  ],
  [
    [230, 660],
    [410, 640],
  ],
  [
    [310, 790],
    [470, 740],
  ],
];

const head = fromIconBox((pen) => {
  const throat = 'M280 240L462 286Q420 330 436 386L380 380L290 320Z';
  fill(pen, throat, '#5a0e14');
  within(pen, throat, () => {
    dab(pen, [340, 300], 90, '#ff5a10');
    dab(pen, [330, 296], 42, '#ffe090');
  });
  carve(pen, icon('spiked-dragon-head'), {
    colour: RED,
    grow: 2,
    shine: 0.3,
    open: true,
    keep: [
      [230, 220],
      [205, 60],
    ],
    pieces: { [BONE]: [[205, 60]] },
    paint: (hide) => {
      within(hide, 'M110 110H440V260H260L400 400V512H200V330H110Z', scales(19));
      for (const [centre, radius] of HORN_TIPS) dab(hide, centre, radius, BONE);
      dab(hide, [305, 180], 64, '#4a0a18', 0.85);
    },
  });
  fangs(pen, [346, 332], [432, 374], 8, [-18, -26, -28, -34]);
  fangs(pen, [338, 266], [468, 296], 9, [20, 30, 36, 32, 50]);
  beastEye(pen, { x: 314, y: 184, flip: true, turn: 0.3, scale: 0.95 }, '#ffd24a');
  fill(pen, 'M440 232Q462 226 470 248Q452 250 440 232Z', INK);
  stroke(pen, 'M372 178l-10 14M392 194l-9 14M411 207l-7 12M250 215Q225 255 252 292', '#3a0a16', 4);
});

const face = styled(FIRELIGHT, (pen) => place(pen, { flip: true, y: 10 }, head));

/** The dragon's figure is larger than the others: x from -600 to 600, y from 0 down to 900. */
const figure = styled(FIRELIGHT, (pen) => {
  drawWing(pen, {
    root: [140, 700],
    wrist: [330, 130],
    tips: [
      [584, 270],
      [580, 540],
      [510, 780],
    ],
    membrane: '#922640',
    bone: '#a82a2a',
    girth: 24,
  });
  for (const [root, tip] of SPINES) carve(pen, spike(root, tip, 52, -26), { ...HORN, colour: '#dcbc8c', ink: 1 });
  carve(
    pen,
    'M-90 360C20 450 10 560 -60 650C-120 730 -160 820 -150 930H480C420 780 280 760 262 630C300 420 210 270 40 250Z',
    {
      ...SCALY,
      paint: (hide) => {
        SCALY.paint(hide);
        bellyPlates('M-20 330C140 430 140 560 80 660C30 750 30 830 60 940H-300V300Z', '#e8a84e', 54, 50)(hide);
        dab(hide, [20, 450], 180, '#2a0814', 0.7);
      },
    },
  );
  place(pen, { x: -130, y: 362, scale: 1.46, flip: true }, head);
  sheen(pen, [-290, 440], 170, '#ff7a20', 0.18);
});

export const dragon: Character = { face, figure };
