import { carve } from '../../paint/carve.ts';
import { GOLD, GULLET, INK } from '../../paint/palette.ts';
import { bothSides, dab, fill, inkedFill, inkedStroke, type Painter, place } from '../../paint/pen.ts';
import { limb, oval, paired, shaggy, spike, symmetric } from '../../paint/shapes.ts';
import { drawArm, drawFist } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { beastEyes, fang, fangs } from '../features.ts';
import { flesh, fur, HIDE, IRON, spots, TIMBER } from '../materials.ts';

const SKIN = { ...flesh('#d09a62'), paint: spots('#b07a4c', 74) };
const SLEEVE = { girth: 80, upper: SKIN, bracer: HIDE };

const face: Painter = (pen) => {
  carve(pen, shaggy('-20 -240, 30 -246, 44 -180, -40 -180', 36), fur('#4a3438'));
  bothSides(pen, () => carve(pen, limb([160, 0], [196, -52], 30, 30), { ...SKIN, creases: 'M170 0Q172 -40 202 -54' }));
  carve(pen, symmetric('M0 -204Q110 -200 146 -70Q210 40 204 130Q170 226 0 230Z'), {
    ...SKIN,
    creases: `M-70 -130Q0 -108 70 -130M-46 -158Q0 -142 46 -158${paired('M44 -4Q84 10 120 -18M70 30Q150 30 168 110')}`,
  });
  beastEyes(pen, { x: 70, y: -46, scale: 1.05 }, '#ffe07a');
  carve(pen, symmetric('M0 -62Q60 -100 126 -106Q140 -88 126 -74Q60 -62 0 -34Z'), { ...flesh('#c08850'), ink: 0.6 });
  inkedFill(pen, symmetric('M0 76Q100 66 132 140L0 160Z'), GULLET, 6);
  fangs(pen, [-48, 134], [48, 134], 15, [-34, -28, -36, -30]);
  bothSides(pen, () => fang(pen, [98, 146], [122, 30], 25, 20));
  carve(pen, symmetric('M0 132Q100 124 146 140Q150 196 0 198Z'), { ...flesh('#c8865c'), ink: 0.7 });
  inkedStroke(pen, oval(0, 62, 24, 26), GOLD, 9, 4);
  carve(pen, symmetric('M0 -40L20 -36L34 0Q70 10 60 44Q30 58 0 58Z'), {
    ...flesh('#d89868'),
    ink: 0.7,
    paint: (skin) => dab(skin, [0, 34], 56, '#d06850', 0.6),
  });
  bothSides(pen, () => fill(pen, oval(30, 40, 12, 8), INK));
};

const club: Painter = (pen) => {
  for (const [x, y] of [
    [-102, -400],
    [-96, -290],
    [112, -370],
    [88, -260],
    [30, -500],
  ]) {
    carve(pen, spike([0, y * 0.85], [x, y], 24), IRON);
  }
  carve(pen, limb([0, 90], [0, -390], 22, 70, -16), {
    ...TIMBER,
    creases: 'M-20 -400Q-36 -330 -14 -250M24 -350Q30 -280 12 -190',
  });
};

const figure: Painter = (pen) => {
  place(pen, { x: 30 }, () => {
    carve(pen, symmetric('M0 230Q150 230 230 360Q240 480 230 540Q290 680 240 830L0 830Z'), {
      ...SKIN,
      bevel: 100,
      creases: `M-190 590Q0 500 190 590M-16 690Q0 710 16 690${paired('M10 500Q110 560 205 480')}`,
    });
    carve(pen, shaggy('110 290, 205 330, -120 740, -245 690', 52), fur('#6e5444'));
    carve(pen, shaggy('-255 750, 255 750, 255 850, -255 850', 52), fur('#6e5444'));
  });
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [255, 410],
      [298, 620],
      [274, 720],
    ],
  });
  drawFist(pen, { x: 268, y: 735, flip: true, scale: 1.3, turn: -1.2 }, SKIN);
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [-190, 410],
      [-250, 660],
      [-280, 590],
    ],
  });
  place(pen, { x: -284, y: 550, turn: 0.04 }, club);
  drawFist(pen, { x: -284, y: 550, scale: 1.3 }, SKIN);
  place(pen, { x: 10, y: 250, scale: 0.76, turn: -0.06 }, face);
};

export const ogre: Character = { face, figure };
