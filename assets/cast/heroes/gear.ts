// Every hero stands in one pose, so one sword and one shield fit them all.
import { carve, type Material } from '../../paint/carve.ts';
import { HERO_BLUE } from '../../paint/palette.ts';
import { fill, gradient, inkedFill, type Painter, type Pen, place, stroke, within } from '../../paint/pen.ts';
import { limb, star, symmetric } from '../../paint/shapes.ts';
import { type Arm, drawArm, drawFist } from '../anatomy.ts';
import type { Hero } from '../character.ts';
import { studs } from '../features.ts';
import { BLADE, cloth, GILT } from '../materials.ts';

const GRIP = { x: -262, y: 560, turn: 0.14 };
type Sleeve = Omit<Arm, 'joints'>;

export function drawWeaponArm(pen: Pen, sleeve: Sleeve): void {
  drawArm(pen, {
    ...sleeve,
    joints: [
      [-105, 530],
      [-200, 720],
      [-258, 600],
    ],
  });
}

export function drawShieldArm(pen: Pen, sleeve: Sleeve, hand: Material): void {
  drawArm(pen, {
    ...sleeve,
    girth: sleeve.girth * 0.92,
    joints: [
      [185, 530],
      [222, 725],
      [272, 640],
    ],
  });
  drawFist(pen, { x: 278, y: 606, turn: 0.35, scale: 0.88 }, hand);
}

export const sword: Painter = (pen) => {
  carve(pen, symmetric('M0 -520L36 -440L28 -130L38 -80L0 -80Z'), BLADE);
  stroke(pen, 'M0 -130V-400', '#2f62a8', 15);
  stroke(pen, 'M0 -134V-396', '#9fe8ff', 7);
  for (const y of [-170, -240, -310]) inkedFill(pen, star(0, y, 15, 8, 4), '#e8fcff', 2);
  carve(pen, limb([0, -60], [0, 70], 15, 15), cloth('#27407a'));
  carve(pen, star(0, 86, 32, 22, 4), GILT);
  carve(pen, symmetric('M0 -122L26 -96Q74 -90 104 -128Q112 -66 30 -60L0 -48Z'), GILT);
  studs(pen, 15, '#38b8f0', [0, -84]);
};

/** Centred on the origin, about 500 units tall. */
export const shield: Painter = (pen) => {
  const field = symmetric('M0 -204Q76 -160 148 -158C150 14 102 136 0 208Z');
  const cross = symmetric('M0 -156L28 -106L14 -51L74 -66L116 -34L74 -2L14 -16L32 84L0 164Z');
  carve(pen, symmetric('M0 -242Q84 -186 180 -190C190 14 134 164 0 246Z'), {
    ...GILT,
    bevel: 26,
    shine: 0.3,
    paint: (face) => {
      inkedFill(face, field, gradient(face, [0, -200], [0, 200], '#3a74c8', HERO_BLUE), 5);
      inkedFill(face, cross, '#ffd878', 7);
      within(face, cross, () => fill(face, 'M0 -256V-34H-256V256H0V-34H256V-256Z', '#c8862e'));
    },
  });
  studs(pen, 6, '#ffe9b8', [0, -222], [-164, -174], [164, -174], [-152, 4], [152, 4], [0, 226]);
  studs(pen, 17, '#e0473a', [0, -34]);
};

/** The layer of a hero that holds a weapon, with the fist closed over its grip. */
export function wielding(hero: Hero, weapon: Painter): Painter {
  return (pen) =>
    place(pen, GRIP, () => {
      weapon(pen);
      drawFist(pen, {}, hero.hand);
    });
}

export const raisedShield: Painter = (pen) => place(pen, { x: 214, y: 626, scale: 0.74, turn: -0.1 }, shield);
