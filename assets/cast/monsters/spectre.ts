import { carve } from '../../paint/carve.ts';
import { beside, type Point } from '../../paint/maths.ts';
import { INK, WHITE } from '../../paint/palette.ts';
import {
  bothSides,
  dab,
  fill,
  flood,
  gradient,
  inkedFill,
  inkedStroke,
  type Painter,
  type Pen,
  place,
} from '../../paint/pen.ts';
import { limb, oval, paired, symmetric } from '../../paint/shapes.ts';
import { drawClaw } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { fangs, sheen } from '../features.ts';
import { cloth, flesh } from '../materials.ts';

const GHOST_LIGHT = '#7dffe0';
const PALE_BONE = flesh('#e0f4ec');
const SHROUD = {
  ...cloth('#8fcbe0'),
  paint: (pen: Pen): void => flood(pen, gradient(pen, [0, 380], [0, 800], '#8fcbe0', '#5a86c0', '#3c3c88')),
};

const face: Painter = (pen) => {
  carve(pen, 'M90 -262Q60 -230 84 -196Q170 -120 186 20Q200 170 0 250Q-200 170 -186 20Q-170 -220 90 -262Z', {
    ...SHROUD,
    creases: 'M40 -220Q-120 -170 -156 -10M80 -170Q150 -90 160 30',
  });
  inkedFill(pen, symmetric('M0 -156Q130 -100 138 40Q120 170 0 222Z'), '#0e1430', 4);
  carve(pen, symmetric('M0 80L66 70L56 166Q30 200 0 202Z'), { ...PALE_BONE, ink: 0.6 });
  inkedFill(pen, oval(0, 120, 42, 52), '#0c3038', 4);
  dab(pen, [0, 126], 36, GHOST_LIGHT, 0.7);
  fangs(pen, [-26, 168], [26, 168], 8, [-20, -16, -16, -20]);
  fangs(pen, [-42, 84], [42, 84], 9, [44, 26, 26, 26, 44]);
  carve(pen, symmetric('M0 -116Q104 -106 102 -10L110 36L66 62L56 88L0 92Z'), {
    ...PALE_BONE,
    ink: 0.6,
    creases: 'M20 -116Q10 -84 28 -62',
  });
  fill(pen, `${paired('M14 -4L86 -44Q98 22 50 28Q22 26 14 -4Z')}M0 26L16 64L0 58L-16 64Z`, INK);
  bothSides(pen, () => {
    sheen(pen, [54, 0], 50, GHOST_LIGHT, 0.5);
    fill(pen, oval(54, 0, 11), WHITE);
  });
};

function drawChain(pen: Pen, from: Point, to: Point): void {
  const links = 11;
  for (let link = 0; link <= links; link++) {
    const along = link / links;
    const [x, y] = beside(from, to, along, Math.sin(along * Math.PI) * 90);
    place(pen, { x, y, turn: 0.25 + (0.5 - along) * 1.5 }, () =>
      inkedStroke(pen, oval(0, 0, 19, link % 2 ? 3 : 12), '#9aa4bc', 7, 4),
    );
  }
}

const figure: Painter = (pen) => {
  carve(
    pen,
    'M0 330Q170 350 190 470Q170 620 200 716Q220 780 290 830H-190Q-150 780 -160 720L-200 750Q-160 600 -190 470Q-170 350 0 330Z',
    {
      ...SHROUD,
      creases: 'M-90 500Q-70 660 -110 820M-10 520Q20 680 0 820M90 500Q90 680 170 820',
    },
  );
  bothSides(pen, () => {
    carve(
      pen,
      'M110 380Q200 390 236 480L322 450Q366 560 340 720L312 650Q300 720 262 770L256 670L214 716L200 630L150 650Q150 500 110 380Z',
      {
        ...SHROUD,
        creases: 'M190 470Q220 560 202 630M250 530Q270 600 256 670',
      },
    );
    inkedFill(pen, oval(296, 502, 30, 48), '#0e1430', 4);
    carve(pen, limb([294, 510], [296, 440], 16, 14), PALE_BONE);
    drawClaw(pen, { x: 294, y: 440, turn: 0.05, scale: 0.92 }, PALE_BONE);
  });
  drawChain(pen, [-150, 450], [150, 520]);
  place(pen, { x: -6, y: 258, scale: 0.86, turn: -0.08 }, face);
};

export const spectre: Character = { face, figure };
