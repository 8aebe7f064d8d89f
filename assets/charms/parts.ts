// Pieces that several of the Descent's pictures share. All work in a box of about 520, from its centre.
import { flesh, GILT, metal, TIMBER } from '../cast/materials.ts';
import { carve } from '../paint/carve.ts';
import { BONE, INK, WHITE } from '../paint/palette.ts';
import { fill, inkedFill, inkedStroke, type Painter, type Pen, type Placement, place } from '../paint/pen.ts';
import { limb, oval, symmetric } from '../paint/shapes.ts';

export const BLOOD = '#e2373a';
export const CORD = '#d9a860';
export const FOCUS = '#7fd8ff';

export const focusGem: Painter = (pen) => {
  carve(pen, 'M0 -240L190 0L0 240L-190 0Z', { ...metal('#3f9fe0'), bevel: 20 });
  fill(pen, 'M0 -222L0 0L-174 0Z', '#c8f2ff');
  fill(pen, 'M0 -222L174 0L0 0Z', FOCUS);
  fill(pen, 'M0 222L174 0L0 0Z', '#2a68b8');
  fill(pen, 'M0 -104L82 0L0 104L-82 0Z', '#9fe6ff');
  fill(pen, 'M0 -104L0 0L-82 0Z', WHITE);
};

export const pit: Painter = (pen) => {
  carve(pen, oval(0, 0, 240, 110), flesh('#96604a'));
  fill(pen, oval(0, 10, 190, 74), INK);
};

/** Points up. */
export const arrow: Painter = (pen) => {
  inkedStroke(pen, 'M0 250L0 -160', '#e8c890', 26, 12);
  carve(pen, symmetric('M0 -300L66 -150L0 -174Z'), metal('#dce8f6'));
  carve(pen, symmetric('M0 130L62 184L62 290L0 244Z'), flesh('#f05040'));
};

/** Points up. */
export function blade(pen: Pen, colour: string, paint?: Painter): void {
  carve(pen, symmetric('M0 -320L56 -236L50 130L0 130Z'), { ...metal(colour), softness: 1, paint });
  carve(pen, limb([0, 150], [0, 262], 24, 24), TIMBER);
  carve(pen, limb([-112, 140], [112, 140], 26, 26) + oval(0, 282, 36), GILT);
}

export function drop(pen: Pen, placement: Placement, colour = BLOOD): void {
  place(pen, placement, () =>
    carve(pen, 'M0 -240Q170 -20 170 80A170 160 0 0 1 -170 80Q-170 -20 0 -240Z', { ...metal(colour), bevel: 110 }),
  );
}

export function skull(pen: Pen, placement: Placement, eyes: string): void {
  place(pen, placement, () => {
    carve(pen, symmetric('M0 -210Q196 -206 190 -10Q186 70 116 96L106 200L0 210Z'), flesh(BONE));
    for (const x of [-80, 80]) inkedFill(pen, oval(x, -4, 26), eyes, 28);
    fill(pen, 'M0 50L28 110H-28Z', INK);
    inkedStroke(pen, 'M-52 150V200M0 150V205M52 150V200', INK, 2, 6);
  });
}
