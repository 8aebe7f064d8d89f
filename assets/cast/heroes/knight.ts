import { carve } from '../../paint/carve.ts';
import { GOLD, HERO_BLUE, INK, LEATHER } from '../../paint/palette.ts';
import { fill, fromIconBox, inkedFill, type Painter, place, stroke } from '../../paint/pen.ts';
import { icon, limb, spike, star } from '../../paint/shapes.ts';
import type { Hero } from '../character.ts';
import { band, studs } from '../features.ts';
import { cloth, IRON, metal, PLATE, TIMBER } from '../materials.ts';
import { drawShieldArm, drawWeaponArm } from './gear.ts';

const PLUME =
  'M300 470C310 330 370 260 350 160C330 50 190 20 90 90C130 90 150 96 170 110C90 120 30 190 20 280C50 245 80 228 112 222C70 270 62 330 78 390C100 335 130 300 170 285C160 320 165 350 180 375C190 335 205 315 228 305C245 350 240 410 236 470Z';
const SLEEVE = { girth: 56, upper: metal('#76849e'), lower: PLATE, bracer: metal('#b9c8dc') };

const plume = fromIconBox((pen) =>
  carve(pen, PLUME, {
    ...cloth('#e0473a'),
    creases: 'M290 380Q330 130 180 112M270 360Q270 170 118 218M256 380Q250 230 172 282',
  }),
);

const helm = fromIconBox((pen) => {
  carve(pen, icon('visored-helm'), {
    ...metal('#b9c8de'),
    grow: 3,
    add: 'M130 185L260 160L390 185V290L260 310L130 290Z',
    cut: 'M150 192L282 218V246L158 218ZM308 218L400 192L396 218L308 246Z',
    paint: (steel) => {
      fill(steel, 'M60 380L168 366Q256 480 346 366L452 380V512H60Z', GOLD);
      fill(steel, 'M262 0H292Q312 60 300 125H268Q280 60 262 0ZM284 140H306V325H284Z', GOLD);
    },
  });
  stroke(pen, 'M186 262V284M218 268V292M250 274V296M338 272V292M368 264V284', INK, 11);
});

const face: Painter = (pen) => {
  place(pen, { x: -30, y: -226, scale: 0.5, turn: -0.15 }, plume);
  place(pen, { scale: 0.85 }, helm);
};

const pauldron: Painter = (pen) => {
  carve(pen, 'M-88 40Q-20 40 46 36L34 76Q-30 98 -92 80Z', PLATE);
  carve(pen, 'M-86 0H62L54 42Q-20 66 -92 48Z', PLATE);
  carve(pen, 'M84 -58C24 -104 -72 -82 -90 10Q0 22 76 -8Z', {
    ...PLATE,
    paint: (steel) => band(steel, 'M-92 -30Q0 -22 84 -48', '#ffd060', 14),
  });
};

const figure: Painter = (pen) => {
  carve(pen, 'M-40 440C-200 440 -230 580 -320 650Q-360 680 -380 735L-322 722L-355 830H220L200 480Z', {
    ...cloth('#b02c30'),
    creases: 'M-180 560Q-240 670 -325 722M-200 680Q-260 740 -280 810',
  });
  drawShieldArm(pen, SLEEVE, PLATE);
  carve(pen, 'M-115 470Q40 410 195 470C200 600 165 680 155 730L170 830H-95L-75 730C-90 660 -115 590 -115 470Z', {
    ...cloth('#3468b4'),
    creases: 'M-20 660Q-12 700 -22 730M120 660Q108 700 116 730',
    paint: (tabard) => {
      band(tabard, 'M-70 460Q-60 620 -42 730M160 460Q160 620 132 730', GOLD, 11);
      inkedFill(tabard, star(56, 600, 74, 24, 4), '#ffd878', 5);
      inkedFill(tabard, star(56, 600, 22, 16, 4), HERO_BLUE, 3);
      band(tabard, 'M-100 726Q50 750 190 726', LEATHER, 38);
      band(tabard, 'M34 718h44v42h-44Z', GOLD, 9);
    },
  });
  drawWeaponArm(pen, SLEEVE);
  place(pen, { x: 178, y: 512, flip: true, scale: 0.9 }, pauldron);
  place(pen, { x: -100, y: 516, scale: 1.08 }, pauldron);
  place(pen, { x: 0, y: 150, scale: 0.5, turn: -0.25 }, plume);
  place(pen, { x: 44, y: 345, scale: 0.6, turn: 0.1 }, helm);
};

const cudgel: Painter = (pen) => {
  for (const y of [-330, -255]) {
    for (const side of [-1, 1]) carve(pen, spike([side * 36, y], [side * 84, y - 6], 16), PLATE);
  }
  carve(pen, limb([0, 76], [0, -340], 17, 50, -14), TIMBER);
  for (const [y, reach] of [
    [-330, 50],
    [-255, 42],
  ]) {
    carve(pen, `M${-reach} ${y - 17}H${reach}v34H${-reach}Z`, IRON);
    studs(pen, 7, '#c3d2e8', [-20, y], [20, y]);
  }
};

export const knight: Hero = { face, figure, hand: PLATE, weapon: cudgel };
