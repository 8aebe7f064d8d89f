import { carve } from '../../paint/carve.ts';
import { GULLET, INK, TONGUE } from '../../paint/palette.ts';
import { dab, fill, inkedFill, type Painter, place } from '../../paint/pen.ts';
import { limb, shaggy, union } from '../../paint/shapes.ts';
import type { Character } from '../character.ts';
import { beastEye, fang, fangs } from '../features.ts';
import { cloth, flesh, fur, metal } from '../materials.ts';

const COAT = '#9c9cb0';
const DARK_COAT = '#5c5a74';
const RUFF = '#dcd6cc';

const face: Painter = (pen) => {
  carve(pen, 'M-10 -120Q10 -190 66 -232Q96 -170 84 -110Z', cloth(DARK_COAT));
  carve(pen, shaggy('30 -130, 160 -90, 220 30, 170 160, 40 190, -10 60', 76), fur('#b4b2c0'));
  inkedFill(pen, 'M-222 30L30 10L40 110L-170 160Q-130 90 -222 30Z', GULLET, 4);
  carve(pen, 'M10 80Q-80 80 -150 124Q-130 150 -80 140L10 120Z', { ...flesh(TONGUE), ink: 0.5 });
  fangs(pen, [-176, 160], [-40, 122], 11, [-54, -26, -28, -26, -22]);
  carve(
    pen,
    'M-198 158Q-90 146 0 100Q30 70 30 40L110 90L96 150L66 146L50 192L16 172L-10 204L-40 184Q-120 206 -176 196Q-200 186 -198 158Z',
    cloth(RUFF),
  );
  fangs(pen, [-170, 44], [-20, 50], 12, [28, 28, 34, 30, 24]);
  fang(pen, [-200, 36], [-194, 116], 16, 10);
  carve(
    pen,
    'M-250 -26Q-170 -56 -104 -70Q-70 -140 30 -146Q120 -130 140 -50L176 -10L136 0L160 56L112 48L112 100Q60 80 30 44Q-30 62 -90 44Q-160 52 -226 40Q-254 16 -250 -26Z',
    {
      ...cloth(COAT),
      bevel: 22,
      creases: 'M-160 -40Q-140 -30 -134 -6M-132 -52Q-110 -40 -104 -14M-10 14Q30 14 50 46M10 -120Q50 -110 76 -84',
      paint: (coat) => {
        fill(coat, 'M-260 10Q-140 -4 -70 0Q20 -20 70 -6L180 20V120H-260Z', RUFF);
        dab(coat, [-36, -66], 70, '#403c58');
      },
    },
  );
  carve(pen, 'M-266 -34Q-236 -52 -204 -40Q-200 -6 -240 8Q-268 -4 -266 -34Z', { ...metal('#3a3448'), ink: 0.6 });
  carve(pen, 'M56 -110Q104 -186 196 -214Q196 -124 136 -60Z', {
    ...cloth(COAT),
    paint: (ear) => inkedFill(ear, 'M92 -106Q124 -156 174 -180Q166 -126 128 -84Z', '#8a4a5c', 2),
  });
  beastEye(pen, { x: -38, y: -62, scale: 1.2, turn: -0.08 }, '#ffcf3a');
  fill(pen, 'M-250 -14q12 -12 22 0q-10 10 -22 0Z', INK);
};

function foreleg(colour: string): Painter {
  const toes = [-62, -24, 14].map((x) => limb([-14, 236], [x, 272], 30, 21));
  return (pen) => {
    carve(pen, union(limb([40, 0], [-10, 230], 78, 42), ...toes), {
      ...fur(colour),
      creases: 'M-34 250Q-44 270 -44 296M0 254Q-4 274 -4 296',
    });
    for (const x of [-70, -28, 14]) fang(pen, [x, 278], [x - 20, 316], 9, 6);
  };
}

const figure: Painter = (pen) => {
  carve(pen, shaggy('60 320, 200 370, 270 500, 305 680, 300 900, -40 900', 92), fur(DARK_COAT));
  place(pen, { x: -120, y: 470 }, foreleg(DARK_COAT));
  place(pen, { x: 150, y: 476 }, foreleg(COAT));
  carve(pen, shaggy('-30 250, 130 230, 230 350, 250 500, 130 600, 30 760, -80 640, -140 480', 84), fur(COAT));
  carve(pen, shaggy('-110 420, 90 420, 100 540, -10 690, -100 570', 70), fur(RUFF));
  place(pen, { x: -84, y: 330, scale: 1.06, turn: -0.12 }, face);
};

export const wolf: Character = { face: (pen) => place(pen, { x: 10, y: 10, scale: 0.95 }, face), figure };
