import { carve } from '../../paint/carve.ts';
import { BONE, GULLET } from '../../paint/palette.ts';
import { bothSides, fill, fromIconBox, type Painter, place } from '../../paint/pen.ts';
import { icon, limb, symmetric } from '../../paint/shapes.ts';
import { BRAWNY_TORSO, bellyPlates, drawArm, drawClaw, drawFist, drawWing } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { beastEyes, fangs } from '../features.ts';
import { flesh, metal, scales, TIMBER } from '../materials.ts';

const FIN = '#e0784a';
const SKIN = { ...flesh('#3fa89c'), shine: 0.45, paint: scales(30) };
const SLEEVE = { girth: 56, upper: SKIN };

const head = fromIconBox((pen) =>
  carve(pen, icon('fish-monster'), {
    ...SKIN,
    grow: 4,
    softness: 3,
    pieces: {
      [BONE]: [[256, 140]],
      [FIN]: [
        [60, 220],
        [450, 220],
      ],
      '#7fd0b0': [[256, 470]],
    },
  }),
);

const face: Painter = (pen) => {
  head(pen);
  beastEyes(pen, { x: 58, y: 26, scale: 1.15, turn: -0.05 }, '#ffcf3a');
  fill(pen, symmetric('M0 136Q50 130 100 98Q116 190 0 206Z'), GULLET);
  bothSides(pen, () => {
    fangs(pen, [16, 204], [76, 178], 11, [-28, -30, -26]);
    fangs(pen, [16, 136], [92, 106], 12, [34, 30, 46]);
  });
};

const trident: Painter = (pen) => {
  carve(pen, limb([0, 280], [0, -320], 13, 13), TIMBER);
  carve(
    pen,
    symmetric('M0 -530L28 -456L12 -460L12 -356Q54 -356 54 -410L38 -406L66 -486Q100 -330 18 -320L18 -284L0 -284Z'),
    {
      ...metal('#d0a858'),
      open: true,
    },
  );
};

const figure: Painter = (pen) => {
  place(pen, { x: 30, y: 90, scale: 0.88 }, () => {
    bothSides(pen, () =>
      drawWing(pen, {
        root: [200, 560],
        wrist: [210, 430],
        tips: [
          [270, 250],
          [350, 330],
          [372, 450],
        ],
        membrane: FIN,
        bone: '#b85838',
        girth: 13,
      }),
    );
    carve(pen, BRAWNY_TORSO, {
      ...SKIN,
      paint: (skin) => {
        SKIN.paint(skin);
        bellyPlates(symmetric('M0 400Q130 410 126 540Q90 680 100 840L0 840Z'), '#d0e0a8', 52)(skin);
      },
    });
  });
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [220, 490],
      [250, 700],
      [295, 640],
    ],
  });
  drawClaw(pen, { x: 296, y: 640, turn: -0.05 }, SKIN);
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [-160, 490],
      [-215, 700],
      [-285, 610],
    ],
  });
  place(pen, { x: -292, y: 575, turn: -0.02 }, trident);
  drawFist(pen, { x: -292, y: 575 }, SKIN);
  place(pen, { x: 16, y: 270, scale: 0.94, turn: -0.05 }, face);
};

export const fishMonster: Character = { face, figure };
