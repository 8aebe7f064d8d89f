import { beastEyes } from '../cast/features.ts';
import { flesh, metal, stone, TIMBER } from '../cast/materials.ts';
import { carve } from '../paint/carve.ts';
import { polar, times } from '../paint/maths.ts';
import { INK, mix } from '../paint/palette.ts';
import { dab, fill, gradient, inkedStroke, type Painter, place, within } from '../paint/pen.ts';
import { limb, oval, polygon, symmetric } from '../paint/shapes.ts';
import { drop, skull } from './parts.ts';

const OPENING = 'M-170 230V-60A170 170 0 0 1 170 -60V230Z';
const ARCH_STONES = 7;

function archStones(): string[] {
  const corner = (step: number, radius: number): [number, number] => {
    const [x, y] = polar(Math.PI * (1 + step / ARCH_STONES), radius);
    return [x, y - 40];
  };
  const jambs = [-226, 156].flatMap((x) => times(3, (row) => `M${x} ${-36 + row * 90}h70v84h-70Z`));
  const crown = times(ARCH_STONES, (at) =>
    polygon([corner(at + 0.03, 152), corner(at + 0.03, 226), corner(at + 0.97, 226), corner(at + 0.97, 152)]),
  );
  return [...jambs, ...crown];
}

/** An archway of `rock`, with `light` beyond it and `sight` standing in the light. */
function door(rock: string, light: string, sight: Painter): Painter {
  return (pen) => {
    const way = 'M-160 230V-40A160 160 0 0 1 160 -40V230Z';
    fill(pen, way, gradient(pen, [0, -200], [0, 230], INK, mix(light, INK, 0.6), mix(light, INK, 0.25)));
    within(pen, OPENING, () => dab(pen, [0, 90], 150, light, 0.45));
    place(pen, { y: 50 }, sight);
    for (const block of archStones()) carve(pen, block, stone(rock));
    carve(pen, 'M-244 222H244V256H-244Z', stone(mix(rock, INK, 0.2)));
  };
}

export const DOORS: Record<string, Painter> = {
  hollow: door('#a09484', '#e8c890', (pen) => {
    const gusts = 'M-110 -50H30A42 42 0 1 0 -10 -100M-120 10H70A40 40 0 1 1 36 66M-100 70H-30A34 34 0 1 1 -60 116';
    inkedStroke(pen, gusts, '#bfeaff', 20, 9);
  }),
  crystal: door('#8478ac', '#5fd4ff', (pen) => {
    for (const [turn, scale] of [
      [-0.5, 0.7],
      [0.5, 0.78],
      [0, 1],
    ]) {
      place(pen, { y: 170, turn, scale }, () =>
        carve(pen, symmetric('M0 -300L56 -226L40 0L0 0Z'), { ...metal('#7fe4f4'), softness: 1 }),
      );
    }
  }),
  mine: door('#94765c', '#ffb050', (pen) =>
    place(pen, { turn: 0.5, y: 10 }, () => {
      carve(pen, limb([0, -110], [0, 150], 18, 18), TIMBER);
      carve(pen, symmetric('M0 -134Q100 -126 146 -40Q80 -84 0 -80Z'), metal('#c3d2e8'));
    }),
  ),
  grotto: door('#5c8c84', '#40e0c0', (pen) => {
    carve(pen, oval(0, 136, 150, 40), metal('#2a9cc0'));
    drop(pen, { y: -30, scale: 0.48 }, '#7fe4f4');
  }),
  crypt: door('#8a8494', '#b890ff', (pen) => skull(pen, { scale: 0.6, y: 10 }, '#cfa8ff')),
  den: door('#7c8458', '#c4e654', (pen) => beastEyes(pen, { x: 66, y: -10, scale: 1.5 }, '#e4ff70')),
  lair: door('#7c4c4c', '#ff6a2a', (pen) => {
    const flame = 'M0 170Q-150 150 -110 10Q-90 40 -66 44Q-80 -70 10 -160Q10 -70 70 -20Q84 -40 84 -66Q190 140 0 170Z';
    carve(pen, flame, flesh('#ff7a30'));
    place(pen, { y: 76, scale: 0.52 }, () => fill(pen, flame, '#ffe070'));
  }),
};
