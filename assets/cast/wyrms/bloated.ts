import { carve, type Material } from '../../paint/carve.ts';
import { INK } from '../../paint/palette.ts';
import { dab, fill, inkedFill, type Painter, place } from '../../paint/pen.ts';
import { limb, oval, spike } from '../../paint/shapes.ts';
import { bellyPlates, drawWing } from '../anatomy.ts';
import { firelit } from '../dragon.ts';
import { fang, fangs, studs } from '../features.ts';
import { flesh, HORN, scales, spots } from '../materials.ts';

const BOG = '#74a03c';
const PALE = '#dcd48a';
const BILE = '#c8f040';
const warty: Painter = (hide) => {
  scales(24)(hide);
  spots('#3c6428', 58)(hide);
};
const FAT: Material = { ...flesh(BOG), paint: warty };
const CHIN: Material = { ...flesh('#b8c868'), bevel: 10 };
const STUB: Material = { ...HORN, colour: '#c8b078' };

const head: Painter = (pen) => {
  carve(pen, spike([10, -130], [44, -214], 26, 16), STUB);
  carve(pen, 'M130 -70Q230 -100 262 -20Q226 -30 232 22Q196 0 160 30Z', {
    ...flesh('#9a6a8c'),
    creases: 'M150 -40Q200 -50 236 -28',
  });
  carve(pen, 'M-160 140Q0 220 200 80Q226 230 20 246Q-150 240 -160 140Z', CHIN);
  carve(pen, 'M-200 100Q-20 160 160 70Q170 190 -16 198Q-190 190 -200 100Z', CHIN);
  carve(pen, spike([-176, -70], [-178, -132], 24, -12), STUB);
  carve(pen, 'M-226 40Q-268 -40 -206 -80Q-160 -96 -110 -76Q-70 -156 40 -152Q170 -140 184 -10Q180 80 90 90L-100 70Z', {
    ...FAT,
    creases: 'M-122 -66Q-100 -46 -104 -20M-62 -18Q-10 14 44 -24',
  });
  inkedFill(pen, 'M-224 30Q-100 10 50 40L30 80L-210 80Z', '#26300c', 3);
  fangs(pen, [-140, 24], [-10, 30], 10, [26, 20, 28, 20]);
  carve(pen, 'M-250 50Q-230 36 -190 54Q-80 78 50 36L110 70Q60 146 -120 146Q-250 136 -250 50Z', FAT);
  fang(pen, [-206, 56], [-226, -22], 17, -12);
  fang(pen, [-60, 66], [-66, 2], 14, -8);
  carve(
    pen,
    'M-164 60L-104 66Q-116 84 -116 120Q-106 146 -120 146Q-132 142 -128 110Q-138 110 -138 170Q-122 212 -146 214Q-168 210 -152 168Q-150 90 -164 60Z',
    {
      ...flesh(BILE),
      shine: 0.8,
      ink: 0.5,
    },
  );
  carve(pen, oval(104, 40, 84, 78), { ...FAT, ink: 0.7 });
  carve(pen, spike([96, -112], [176, -190], 34, 22), STUB);
  inkedFill(pen, oval(-10, -62, 42, 36), '#ffe070', 4);
  fill(pen, oval(-20, -52, 8, 20), INK);
  carve(pen, 'M-58 -56Q-56 -112 -6 -110Q42 -106 40 -62Q-10 -70 -58 -56Z', { ...flesh('#8cb44c'), ink: 0.7 });
  fill(pen, oval(-204, -40, 17, 12), INK);
  studs(pen, 11, '#b8c850', [120, 20], [92, 66], [142, 58], [60, -112]);
};

const figure: Painter = (pen) => {
  drawWing(pen, {
    root: [290, 470],
    wrist: [390, 240],
    tips: [
      [530, 290],
      [520, 390],
      [450, 460],
    ],
    membrane: '#9a6a8c',
    bone: BOG,
    girth: 15,
  });
  for (const [x, y, lean] of [
    [190, 330, 50],
    [300, 410, 64],
    [410, 520, 76],
    [484, 650, 88],
  ])
    carve(pen, spike([x, y], [x + lean, y + lean - 130], 38, -14), STUB);
  carve(pen, 'M-150 380Q60 220 250 350Q560 540 540 860L520 1040H-400Q-500 660 -150 380Z', {
    ...FAT,
    bevel: 150,
    creases: 'M190 400Q270 450 280 530M420 640Q480 720 470 820',
    paint: (hide) => {
      warty(hide);
      place(hide, { x: -130, scale: 1.1 }, bellyPlates(oval(0, 720, 296, 310), PALE, 66));
      dab(hide, [-80, 560], 220, '#20280c', 0.4);
    },
  });
  studs(pen, 20, '#b8c850', [350, 530], [430, 800], [396, 860]);
  studs(pen, 12, '#b8c850', [388, 566], [316, 490], [460, 850]);
  carve(pen, limb([310, 660], [250, 760], 84, 64, 20), FAT);
  for (const drop of [-32, 2, 36]) fang(pen, [110, 760 + drop], [50, 776 + drop * 1.4], 15, 8);
  carve(pen, limb([250, 764], [140, 762], 62, 50, 14), FAT);
  place(pen, { x: -130, y: 320, scale: 1.24, turn: -0.03 }, head);
};

export const bloatedDragon = firelit(head, figure);
