import { carve } from '../paint/carve.ts';
import { INK } from '../paint/palette.ts';
import { bothSides, fill, type Painter } from '../paint/pen.ts';
import { oval, paired, symmetric } from '../paint/shapes.ts';
import { beastEyes, fang } from './features.ts';
import { cloth, flesh } from './materials.ts';

/** Wings spread, about 540 units across. */
export const bat: Painter = (pen) => {
  bothSides(pen, () =>
    carve(pen, 'M30 -10Q110 -30 142 -150Q250 -100 272 50Q226 4 196 84Q150 36 118 116Q76 76 30 120Z', {
      ...cloth('#b892f4'),
      bevel: 30,
      creases: 'M144 -136Q196 -40 196 76M140 -130Q140 0 118 106',
    }),
  );
  carve(pen, symmetric('M0 0L56 20Q70 110 34 150L42 186L14 164L0 170Z'), flesh('#7a5cb8'));
  carve(pen, symmetric('M0 -88L26 -86L82 -170Q104 -100 82 -44Q96 50 0 62Z'), {
    ...flesh('#9070d0'),
    paint: (skin) => fill(skin, paired('M46 -84L76 -132Q84 -96 72 -66Z'), '#f0a0b8'),
  });
  beastEyes(pen, { x: 40, y: -30, scale: 0.85 }, '#ffe45a');
  fill(pen, `${oval(0, 2, 11, 8)}M-42 18Q0 34 42 18Q0 60 -42 18Z`, INK);
  bothSides(pen, () => fang(pen, [22, 30], [20, 72], 10));
};
