import { carve } from '../../paint/carve.ts';
import { GOLD, GULLET, LEATHER, WHITE } from '../../paint/palette.ts';
import { bothSides, dab, fill, inkedFill, type Painter, place, stroke } from '../../paint/pen.ts';
import { limb, paired, shaggy, spike, symmetric, tapered } from '../../paint/shapes.ts';
import { BRAWNY_TORSO, MUSCLES } from '../anatomy.ts';
import type { Hero } from '../character.ts';
import { band, heroEyes, studs } from '../features.ts';
import { cloth, flesh, fur, GILT, HIDE, HORN, IRON, metal, PLATE, TIMBER } from '../materials.ts';
import { drawShieldArm, drawWeaponArm } from './gear.ts';

const SKIN = flesh('#e6a878');
const WOAD = '#3a6fb8';
const GINGER = cloth('#dd6628');
const SLEEVE = { girth: 68, upper: SKIN, bracer: HIDE };
const BEARD = symmetric('M0 70L55 70Q105 75 120 10Q150 110 112 178L100 152Q92 212 46 238L38 206Q25 245 0 262Z');

const features: Painter = (pen) => {
  place(pen, { y: -12 }, () => heroEyes(pen, 56, '#3f8fd0'));
  carve(pen, BEARD, { ...GINGER, creases: paired('M100 90Q108 120 98 160M60 150Q56 180 38 210') });
  inkedFill(pen, 'M-42 96H42Q36 146 0 146Q-36 146 -42 96Z', GULLET, 6);
  fill(pen, 'M-38 100H38L34 120H-34Z', WHITE);
  bothSides(pen, () => carve(pen, spike([14, 76], [96, 150], 22, -34), { ...cloth('#f08038'), ink: 0.7 }));
  carve(pen, symmetric('M0 -20L14 -20L34 44Q28 62 0 66Z'), { ...flesh('#eaa078'), ink: 0.6 });
};

const face: Painter = (pen) => {
  carve(pen, shaggy('-120 -70, 110 -70, 140 130, -165 140', 62), fur('#b84c20'));
  bothSides(pen, () => carve(pen, spike([105, -110], [200, -262], 38, 84), HORN));
  carve(pen, 'M-108 -80H126Q136 60 100 130H-85Q-118 60 -108 -80Z', {
    ...SKIN,
    paint: (skin) => fill(skin, 'M-120 -50H140V34L80 22L60 44H-40L-60 22L-120 34Z', `${WOAD}70`),
  });
  place(pen, { x: 12 }, features);
  carve(pen, 'M-122 -70Q-120 -205 5 -215Q130 -205 132 -70Z', {
    ...PLATE,
    paint: (steel) => band(steel, 'M8 -220Q24 -150 18 -70', GOLD, 26),
  });
  carve(pen, 'M-130 -98Q10 -112 140 -98V-52Q70 -62 34 -46L16 -8L-4 -46Q-60 -62 -130 -52Z', { ...GILT, ink: 0.8 });
  studs(pen, 8, '#c3d2e8', [-96, -78], [-42, -80], [16, -76], [70, -80], [116, -78]);
};

const figure: Painter = (pen) => {
  carve(pen, shaggy('-150 470, 190 450, 215 840, -290 840', 70), fur('#5e4638'));
  drawShieldArm(pen, SLEEVE, SKIN);
  place(pen, { x: 46, y: 150, scale: 0.82 }, () => {
    carve(pen, BRAWNY_TORSO, {
      ...SKIN,
      creases: MUSCLES,
      paint: (skin) => {
        fill(skin, tapered('M-160 490Q-110 540 -40 510M-165 520Q-110 570 -50 545', 12), WOAD);
        band(skin, 'M190 400L-190 720', LEATHER, 46);
        band(skin, 'M-200 756Q0 780 200 756', '#4c3020', 70);
      },
    });
    studs(pen, 10, GOLD, [80, 493], [20, 543], [-40, 594], [-100, 644]);
    studs(pen, 40, GOLD, [10, 764]);
  });
  drawWeaponArm(pen, SLEEVE);
  carve(pen, shaggy('110 430, 200 436, 262 510, 150 520', 42), fur('#b8a48c'));
  carve(pen, shaggy('-120 436, -10 420, -10 505, -90 540, -190 530', 42), fur('#b8a48c'));
  place(pen, { x: 46, y: 322, scale: 0.74, turn: 0.05 }, face);
};

const axe: Painter = (pen) => {
  pen.save();
  pen.rotate(-0.14);
  pen.scale(0.94, 1);
  carve(pen, limb([0, 110], [0, -410], 17, 17), TIMBER);
  carve(pen, spike([-10, -335], [-100, -325], 28, 12), IRON);
  carve(pen, 'M0 -372Q70 -368 112 -440Q190 -320 104 -190Q76 -290 0 -296Z', {
    ...metal('#8c9ab2'),
    paint: (steel) => {
      stroke(steel, 'M112 -440Q190 -320 104 -190', '#e6f0fa', 50);
      dab(steel, [40, -330], 40, '#586078');
    },
  });
  carve(pen, 'M-26 -382H26V-286H-26Z', IRON);
  studs(pen, 7, GOLD, [0, -358], [0, -310]);
  pen.restore();
};

export const barbarian: Hero = { face, figure, hand: SKIN, weapon: axe };
