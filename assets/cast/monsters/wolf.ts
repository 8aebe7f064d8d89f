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
  carve(pen, 'M-20 -120Q-20 -200 20 -256Q70 -190 74 -110Z', cloth(DARK_COAT));
  carve(pen, shaggy('30 -130, 160 -90, 220 30, 170 160, 40 190, -10 60', 62), fur(COAT));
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
      creases: 'M-160 -40Q-140 -30 -134 -6M-132 -52Q-110 -40 -104 -14M-70 20Q0 6 44 40M10 -120Q50 -110 76 -84',
      paint: (coat) => {
        fill(coat, 'M-260 10Q-140 -4 -70 0Q20 -20 70 -6L180 20V120H-260Z', RUFF);
        dab(coat, [-30, -76], 76, DARK_COAT);
      },
    },
  );
  carve(pen, 'M-266 -34Q-236 -52 -204 -40Q-200 -6 -240 8Q-268 -4 -266 -34Z', { ...metal('#3a3448'), ink: 0.6 });
  carve(pen, 'M56 -110Q84 -200 160 -250Q180 -150 140 -66Z', {
    ...cloth(COAT),
    paint: (ear) => inkedFill(ear, 'M92 -106Q108 -166 148 -204Q152 -140 130 -90Z', '#8a4a5c', 2),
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
  carve(pen, shaggy('250 560, 270 400, 320 290, 342 450, 320 620', 46), fur(DARK_COAT));
  carve(pen, shaggy('100 400, 260 480, 320 620, 325 850, 0 850', 64), fur(DARK_COAT));
  place(pen, { x: -130, y: 480 }, foreleg(DARK_COAT));
  carve(pen, shaggy('-30 250, 130 240, 230 380, 240 600, 100 790, -60 720, -150 480', 66), fur(COAT));
  place(pen, { x: 140, y: 490 }, foreleg(COAT));
  carve(pen, shaggy('-130 400, 110 400, 150 520, 70 620, -20 720, -120 570', 54), fur(RUFF));
  place(pen, { x: -76, y: 320, scale: 1.06, turn: -0.08 }, face);
};

export const wolf: Character = { face: (pen) => place(pen, { x: 10, y: 10, scale: 0.95 }, face), figure };
