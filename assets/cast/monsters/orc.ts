import { carve } from '../../paint/carve.ts';
import { BONE, LEATHER } from '../../paint/palette.ts';
import { bothSides, dab, fill, fromIconBox, type Painter, place, stroke } from '../../paint/pen.ts';
import { icon, limb, oval, spike, tapered } from '../../paint/shapes.ts';
import { BRAWNY_TORSO, drawArm, drawFist, MUSCLES } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { band, beastEyes, fang, studs } from '../features.ts';
import { flesh, HORN, IRON, metal, TIMBER } from '../materials.ts';

const SKIN = flesh('#7ea84a');
const WAR_PAINT = '#b8302a';
const SLEEVE = { girth: 74, upper: SKIN, bracer: IRON };

const head = fromIconBox((pen) =>
  carve(pen, icon('orc-head'), {
    ...SKIN,
    grow: 5,
    softness: 3,
    pieces: { [BONE]: [[256, 85]] },
    paint: (skin) =>
      fill(skin, tapered('M200 100Q196 150 214 215M256 110Q256 160 256 230M312 100Q316 150 298 215', 22), WAR_PAINT),
  }),
);

const face: Painter = (pen) => {
  head(pen);
  beastEyes(pen, { x: 70, y: 6, scale: 1.05, turn: -0.12 }, '#ff8a3a');
  bothSides(pen, () => fang(pen, [76, 118], [122, 20], 25, 22));
};

const cleaver: Painter = (pen) => {
  carve(pen, limb([0, 84], [0, -120], 17, 17), TIMBER);
  carve(pen, 'M26 -80L34 -400L-20 -470L-92 -430L-84 -340L-62 -326L-82 -306L-72 -200L-54 -186L-68 -170L-56 -80Z', {
    ...metal('#8892a6'),
    cut: oval(-8, -392, 15),
    paint: (steel) => {
      stroke(steel, 'M-92 -430L-56 -80', '#dce6f2', 44);
      dab(steel, [20, -200], 60, '#8a4a2a', 0.7);
    },
  });
};

const figure: Painter = (pen) => {
  place(pen, { x: 30 }, () => {
    carve(pen, BRAWNY_TORSO, {
      ...SKIN,
      creases: MUSCLES,
      paint: (skin) => {
        fill(skin, tapered('M-170 450Q-130 490 -120 550M-135 440Q-95 480 -85 550', 14), WAR_PAINT);
        band(skin, 'M190 390L-190 710', LEATHER, 50);
        band(skin, 'M-200 740Q0 770 200 740', '#4c3020', 64);
      },
    });
    studs(pen, 11, '#b4c2d6', [60, 500], [0, 550], [-60, 600], [-120, 650]);
  });
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [245, 460],
      [305, 660],
      [230, 735],
    ],
  });
  drawFist(pen, { x: 196, y: 730, flip: true, scale: 1.15, turn: -0.7 }, SKIN);
  for (const [x, y] of [
    [225, 255],
    [315, 285],
    [380, 365],
  ])
    carve(pen, spike([245, 430], [x, y], 42, 10), HORN);
  carve(pen, 'M145 410Q210 335 300 385Q356 430 346 520Q230 510 145 410Z', {
    ...IRON,
    paint: (iron) => band(iron, 'M145 405Q230 500 350 510', '#a8703c', 24),
  });
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [-180, 460],
      [-240, 690],
      [-275, 600],
    ],
  });
  place(pen, { x: -278, y: 560, turn: -0.03 }, cleaver);
  drawFist(pen, { x: -278, y: 560, scale: 1.15 }, SKIN);
  place(pen, { x: 10, y: 268, scale: 0.82, turn: -0.05 }, face);
};

export const orc: Character = { face, figure };
