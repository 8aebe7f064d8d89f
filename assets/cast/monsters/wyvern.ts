import { carve } from '../../paint/carve.ts';
import type { Point } from '../../paint/maths.ts';
import { GULLET, INK, TONGUE } from '../../paint/palette.ts';
import { dab, fill, inkedFill, type Painter, place } from '../../paint/pen.ts';
import { spike } from '../../paint/shapes.ts';
import { bellyPlates, drawWing } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { beastEye, fangs } from '../features.ts';
import { flesh, HORN, scales } from '../materials.ts';

const BLUE = '#4a86c8';
const CREST = '#f08a48';
const HIDE = { ...flesh(BLUE), paint: scales(26) };
const WING = { membrane: '#8a52a8', bone: BLUE, girth: 18 };
const SPINES: [root: Point, tip: Point][] = [
  [
    [90, 330],
    [176, 300],
  ],
  [
    [100, 400],
    [184, 400],
  ],
  [
    [86, 470],
    [166, 490],
  ],
  [
    [90, 550],
    [170, 540],
  ],
];

const face: Painter = (pen) => {
  carve(pen, spike([20, -90], [150, -240], 26, -30), HORN);
  carve(pen, 'M110 -60L250 -70Q210 -20 262 20Q200 36 222 104Q160 84 130 140L80 60Z', {
    ...flesh(CREST),
    creases: 'M130 -20Q190 -50 244 -66M130 10Q200 6 256 20M120 40Q180 66 218 100',
  });
  inkedFill(pen, 'M-200 20L70 0L60 90L-150 150Q-110 80 -200 20Z', GULLET, 4);
  carve(pen, 'M30 66Q-80 50 -150 96L-226 76L-186 110L-232 126Q-150 130 -100 104Q-40 90 30 96Z', {
    ...flesh(TONGUE),
    ink: 0.5,
  });
  fangs(pen, [-150, 152], [-10, 104], 10, [-40, -24, -28, -24, -20]);
  carve(pen, 'M-180 156Q-60 126 30 70L60 20L140 40Q130 130 50 150L40 196L6 164Q-100 200 -160 188Z', {
    ...HIDE,
    colour: '#8ab8dc',
  });
  fangs(pen, [-196, 26], [-10, 36], 11, [56, 28, 34, 30, 30, 22]);
  carve(pen, spike([-180, -36], [-186, -116], 20, -14), HORN);
  carve(
    pen,
    'M-250 50Q-262 -30 -190 -48Q-120 -56 -80 -80Q-30 -132 60 -116Q150 -90 150 0Q140 60 80 66Q50 26 0 38Q-110 24 -214 26Z',
    {
      ...HIDE,
      creases: 'M60 -10Q100 10 92 54M-140 -46Q-128 -34 -128 -16M-112 -56Q-100 -42 -100 -26',
      paint: (hide) => {
        HIDE.paint(hide);
        dab(hide, [-20, -54], 72, '#1c2860', 0.8);
      },
    },
  );
  carve(pen, spike([80, -84], [256, -196], 30, 34), HORN);
  beastEye(pen, { x: -18, y: -50, scale: 1.3 }, '#d8ff5a');
  fill(pen, 'M-222 -8q12 -20 32 -14q-8 18 -32 14Z', INK);
};

const figure: Painter = (pen) => {
  place(pen, { flip: true }, () =>
    drawWing(pen, {
      ...WING,
      root: [20, 780],
      wrist: [220, 470],
      tips: [
        [386, 600],
        [350, 750],
        [240, 820],
      ],
    }),
  );
  drawWing(pen, {
    ...WING,
    root: [110, 720],
    wrist: [236, 110],
    tips: [
      [384, 290],
      [380, 500],
      [310, 650],
    ],
  });
  carve(pen, 'M160 830Q330 800 310 670L344 660Q400 800 280 850Z', HIDE);
  carve(pen, 'M290 560Q370 600 376 690L332 668L288 704Q274 630 290 560Z', { ...flesh(CREST), shine: 0.6 });
  for (const [root, tip] of SPINES) carve(pen, spike(root, tip, 26, -12), flesh(CREST));
  carve(
    pen,
    'M-30 280C30 380 -20 460 -80 540C-150 630 -160 740 -130 830H220C230 680 110 620 110 520C140 400 140 280 60 220Z',
    {
      ...HIDE,
      bevel: 90,
      paint: (hide) => {
        HIDE.paint(hide);
        bellyPlates('M10 260C90 380 40 480 0 560C-30 640 -10 740 30 840H-250V260Z', '#ecdca4', 42, 50)(hide);
      },
    },
  );
  place(pen, { x: -84, y: 262, scale: 0.94, turn: -0.12 }, face);
};

export const wyvern: Character = { face, figure };
