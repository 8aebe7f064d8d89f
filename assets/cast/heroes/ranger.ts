import { carve } from '../../paint/carve.ts';
import { BONE, GOLD, INK, LEATHER } from '../../paint/palette.ts';
import { dab, inkedFill, inkedStroke, type Painter, place, stroke } from '../../paint/pen.ts';
import { limb, star } from '../../paint/shapes.ts';
import type { Hero } from '../character.ts';
import { band, heroEyes, studs } from '../features.ts';
import { cloth, flesh, GILT, HIDE, TIMBER } from '../materials.ts';
import { drawShieldArm, drawWeaponArm } from './gear.ts';

const GREEN = cloth('#559a50');
const GLOVE = cloth('#a8703f');
const SLEEVE = { girth: 50, upper: cloth('#c9bb94'), bracer: HIDE };
const HOOD_OPENING = 'M28 -150Q128 -90 142 20Q138 135 28 192Q-100 135 -110 20Q-90 -90 28 -150Z';

const face: Painter = (pen) => {
  carve(
    pen,
    'M-70 -250Q110 -235 168 -60Q200 50 158 140Q110 210 20 228Q-100 210 -160 140Q-200 40 -160 -70Q-130 -150 -84 -186Q-70 -220 -70 -250Z',
    {
      ...GREEN,
      creases: 'M-60 -180Q-150 -60 -146 70M-140 110Q-100 170 -40 196',
      paint: (hood) => band(hood, HOOD_OPENING, '#d8c070', 22),
    },
  );
  inkedFill(pen, HOOD_OPENING, '#101c18', 2);
  carve(pen, 'M26 -120Q116 -70 122 20Q112 120 28 170Q-70 120 -84 20Q-70 -70 26 -120Z', {
    ...flesh('#f0c098'),
    ink: 0.5,
    paint: (skin) => dab(skin, [20, -130], 110, '#7a4040', 0.7),
  });
  place(pen, { x: 24, y: 2 }, () => heroEyes(pen, 52, '#3f9a58'));
  carve(pen, 'M28 -138Q112 -90 128 -10Q96 -34 70 -80Q56 -48 20 -34Q30 -56 26 -76Q-20 -34 -94 0Q-76 -86 28 -138Z', {
    ...cloth('#b0582c'),
    ink: 0.6,
    creases: 'M24 -112Q-20 -70 -60 -44',
  });
  carve(pen, 'M-94 52Q-30 64 28 36Q76 62 128 52Q116 136 28 184Q-76 136 -94 52Z', {
    ...cloth('#37604a'),
    ink: 0.7,
    creases: 'M-64 92Q20 130 104 90M-30 132Q26 156 76 130',
  });
};

const quiver: Painter = (pen) => {
  for (const [x, y] of [
    [-28, -150],
    [26, -158],
    [0, -186],
  ]) {
    inkedStroke(pen, `M${x / 2} 0L${x} ${y}`, '#d8b078', 7, 5);
    carve(pen, `M${x} ${y + 62}l-19 -22v-52l19 16l19 -16v52Z`, { ...cloth(x ? BONE : '#e0473a'), ink: 0.7 });
  }
  carve(pen, 'M-46 -60H46L38 200H-38Z', { ...HIDE, paint: (hide) => band(hide, 'M-50 -46H50', GOLD, 18) });
};

const figure: Painter = (pen) => {
  place(pen, { x: -88, y: 440, turn: -0.36 }, quiver);
  carve(pen, 'M-40 440C-190 460 -220 600 -310 680L-345 760L-296 742L-310 830H230L200 480Z', {
    ...cloth('#36683f'),
    creases: 'M-180 600Q-230 690 -296 742',
  });
  drawShieldArm(pen, SLEEVE, GLOVE);
  carve(pen, 'M-100 480Q40 420 185 480C190 600 155 670 142 730L162 830H-80L-56 730C-76 660 -100 590 -100 480Z', {
    ...cloth('#9a6238'),
    creases: 'M58 520Q64 620 56 730',
    paint: (jerkin) => {
      stroke(jerkin, 'M40 590l42 24l-42 24l42 24l-42 24M82 590l-42 24l42 24l-42 24l42 24', BONE, 5);
      band(jerkin, 'M-90 520Q-20 660 150 730', '#4c3020', 30);
      band(jerkin, 'M-100 730Q50 752 190 730', LEATHER, 34);
      band(jerkin, 'M34 722h40v38h-40Z', GOLD, 8);
    },
  });
  drawWeaponArm(pen, SLEEVE);
  carve(
    pen,
    'M-30 420H130Q226 450 252 560L206 546L186 580L140 548L100 566L58 520L10 574L-34 552L-80 596L-112 562L-178 584Q-160 450 -30 420Z',
    {
      ...GREEN,
      creases: 'M-50 470Q-100 500 -112 560M0 490Q-30 520 -34 552M130 480Q144 510 140 548',
    },
  );
  place(pen, { x: 40, y: 325, scale: 0.68, turn: 0.05 }, face);
  carve(pen, star(58, 504, 32, 19, 4), { ...GILT, ink: 0.7 });
  studs(pen, 9, '#4fd090', [58, 504]);
};

const bow: Painter = (pen) => {
  inkedStroke(pen, 'M-72 -372V280', BONE, 3, 2.5);
  carve(
    pen,
    'M-62 -420Q-78 -370 -30 -310Q50 -200 18 -60V60Q40 170 -70 300L-82 284Q0 160 -16 60V-60Q10 -200 -52 -296Q-104 -366 -62 -420Z',
    TIMBER,
  );
  carve(pen, limb([0, -78], [0, 72], 21, 21), cloth('#37604a'));
  stroke(pen, 'M-20 -76H20M-20 -64H20', INK, 4);
};

export const ranger: Hero = { face, figure, hand: GLOVE, weapon: bow };
