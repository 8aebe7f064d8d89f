import { carve } from '../../paint/carve.ts';
import { GOLD, GULLET, INK, TONGUE } from '../../paint/palette.ts';
import { bothSides, dab, fill, inkedFill, type Painter, place } from '../../paint/pen.ts';
import { oval, paired, symmetric } from '../../paint/shapes.ts';
import { drawArm, drawClaw } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { band, beastEyes, fangs, studs } from '../features.ts';
import { flesh, GILT } from '../materials.ts';

const GUMS = flesh('#9a3a62');
const PLANKS = { ...flesh('#8e5430'), bevel: 30, shine: 0.15 };

const lid: Painter = (pen) => {
  fangs(pen, [-216, 0], [216, 0], 25, [70, 116, 66, 80, 66, 80, 66, 116, 70]);
  carve(pen, symmetric('M0 -210L180 -206Q262 -180 264 0L0 0Z'), {
    ...PLANKS,
    creases: 'M-250 -90Q0 -96 250 -90M-220 -160Q0 -166 220 -160',
    paint: (wood) => {
      band(wood, paired('M176 -220Q214 -160 214 0'), GOLD, 36);
    },
  });
  carve(pen, 'M-272 -34H272V8H-272Z', GILT);
  bothSides(pen, () => studs(pen, 8, '#ffe9b8', [60, -13], [140, -13], [220, -13], [210, -90], [196, -160]));
  beastEyes(pen, { x: 86, y: -118, scale: 1.75 }, '#ffcf3a');
};

const chest: Painter = (pen) => {
  carve(pen, 'M-236 380L236 330Q206 480 240 610H-240Q-206 480 -236 380Z', GUMS);
  inkedFill(pen, 'M-200 380L200 340Q170 480 206 610H-206Q-170 480 -200 380Z', GULLET, 4);
  dab(pen, [0, 480], 140, INK, 0.9);
  for (const [x, y] of [
    [150, 580],
    [104, 566],
    [60, 582],
    [-150, 580],
    [128, 590],
  ])
    carve(pen, oval(x, y, 28, 17), { ...GILT, ink: 0.6 });
  fangs(pen, [-210, 606], [210, 606], 23, [-96, -60, -66, -56, -56, -66, -60, -96]);
  carve(pen, symmetric('M0 610L254 610L236 830L0 830Z'), {
    ...PLANKS,
    creases: 'M-250 700Q0 706 250 700M-244 764Q0 770 244 764',
    paint: (wood) => {
      band(wood, paired('M210 600L198 840'), GOLD, 36);
    },
  });
  carve(pen, 'M-266 598H266V640H-266Z', GILT);
  carve(pen, symmetric('M0 624L52 624L52 710L0 748Z'), GILT);
  fill(pen, `${oval(0, 668, 15)}M0 668L13 712H-13Z`, INK);
  bothSides(pen, () => studs(pen, 8, '#ffe9b8', [130, 619], [220, 619], [205, 690], [202, 750]));
  carve(
    pen,
    'M40 500Q-90 470 -150 570Q-190 650 -170 700Q-160 740 -200 770Q-90 770 -86 680Q-80 590 30 570Q60 540 40 500Z',
    {
      ...flesh(TONGUE),
      shine: 0.6,
      creases: 'M0 530Q-140 540 -128 710',
    },
  );
  place(pen, { y: 366, turn: -0.1 }, lid);
};

const figure: Painter = (pen) => {
  bothSides(pen, () => {
    drawArm(pen, {
      joints: [
        [230, 690],
        [340, 660],
        [322, 540],
      ],
      girth: 32,
      upper: GUMS,
    });
    drawClaw(pen, { x: 320, y: 545, turn: -0.1, scale: 0.85 }, GUMS);
  });
  chest(pen);
};

export const mimic: Character = { face: (pen) => place(pen, { y: -325, scale: 0.66 }, chest), figure };
