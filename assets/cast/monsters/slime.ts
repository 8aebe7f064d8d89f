import { carve } from '../../paint/carve.ts';
import { faded, WHITE } from '../../paint/palette.ts';
import {
  dab,
  fill,
  flood,
  fromIconBox,
  gradient,
  inkedFill,
  type Painter,
  place,
  stroke,
  within,
} from '../../paint/pen.ts';
import { icon, limb, oval, tapered } from '../../paint/shapes.ts';
import type { Character } from '../character.ts';
import { beastEyes } from '../features.ts';
import { BLADE, GILT, HIDE, spots } from '../materials.ts';

const JELLY = { colour: '#62d48c', shine: 0.7, bevel: 110, softness: 9, grain: 0.12 };
const BODY =
  'M-350 830Q-390 730 -300 690Q-250 660 -262 610Q-350 590 -366 490Q-370 420 -326 420Q-290 424 -290 470Q-280 510 -244 500Q-230 290 -60 246Q10 230 30 180Q84 210 76 256Q250 310 256 540Q300 560 312 520Q330 480 360 504Q390 590 286 650Q280 690 330 712Q392 750 360 830Z';
const MOUTH =
  'M-150 560Q-120 520 -96 546Q-86 600 -70 548Q-40 530 -16 546Q0 620 18 546Q50 530 70 548Q84 590 98 546Q130 526 146 566Q140 680 70 688Q56 630 40 692Q-10 704 -50 692Q-66 640 -82 684Q-146 660 -150 560Z';

const swallowedSkull = fromIconBox((pen) => fill(pen, icon('death-skull'), '#d8f4c8b0'));

const blob: Painter = (pen) => {
  carve(pen, BODY, {
    ...JELLY,
    paint: (jelly) => {
      flood(jelly, gradient(jelly, [0, 250], [0, 800], '#8ae890', '#52c888', '#2c9880'));
      dab(jelly, [0, 640], 240, '#c8f880', 0.4);
      spots('#d0ffd860', 96)(jelly);
      place(jelly, { x: 200, y: 700, scale: 0.22, turn: 0.4 }, swallowedSkull);
      stroke(jelly, 'M-260 750l90 -36m-96 26l10 22m82 -58l10 22', '#d8f4c8a0', 17);
    },
  });
  fill(pen, tapered('M-196 450Q-176 320 -60 284M-346 500Q-352 450 -330 440', 20), faded(WHITE, 0.85));
  place(pen, { x: -20 }, () => {
    beastEyes(pen, { x: 88, y: 440, scale: 1.75 }, '#fff06a');
    inkedFill(pen, MOUTH, gradient(pen, [0, 540], [0, 700], '#0a2428', '#146048'), 6);
  });
};

const stuckSword: Painter = (pen) => {
  carve(pen, 'M-22 0H22V220H-22Z', BLADE);
  carve(pen, limb([0, -86], [0, 0], 13, 13), HIDE);
  carve(pen, limb([-62, 0], [62, 0], 14, 14), GILT);
  carve(pen, oval(0, -100, 21), GILT);
};

const figure: Painter = (pen) => {
  place(pen, { x: 236, y: 250, turn: 0.6 }, stuckSword);
  blob(pen);
  for (const [x, y, radius] of [
    [-310, 350, 22],
    [-262, 286, 13],
    [344, 440, 15],
  ])
    carve(pen, oval(x, y, radius), JELLY);
};

const face: Painter = (pen) =>
  within(pen, `${oval(0, 17, 214)}M-300 -300H300V60H-300Z`, () => place(pen, { y: -350, scale: 0.72 }, blob));

export const slime: Character = { face, figure };
