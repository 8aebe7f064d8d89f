import { carve } from '../../paint/carve.ts';
import { GOLD, GULLET } from '../../paint/palette.ts';
import { bothSides, dab, fill, inkedFill, inkedStroke, type Painter, place, stroke } from '../../paint/pen.ts';
import { limb, oval, paired, shaggy, symmetric } from '../../paint/shapes.ts';
import { drawArm, drawClaw, drawFist } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { band, beastEyes, fangs, studs } from '../features.ts';
import { BLADE, cloth, flesh, fur, HIDE, IRON, spots } from '../materials.ts';

const SKIN = { ...flesh('#a9bd4a'), paint: spots('#86993a', 60) };
const SLEEVE = { girth: 36, upper: SKIN, bracer: cloth('#c9b48c') };

const ear: Painter = (pen) => {
  carve(pen, 'M120 -70Q200 -120 296 -150Q270 -60 232 -26L212 -34L214 -8Q180 30 125 40Z', {
    ...SKIN,
    paint: (skin) => fill(skin, 'M140 -40Q200 -90 262 -116Q220 -40 140 14Z', '#c07860'),
  });
};

const face: Painter = (pen) => {
  bothSides(pen, ear);
  inkedStroke(pen, oval(186, 34, 17, 22), GOLD, 8, 4);
  carve(pen, shaggy('-30 -215, 20 -235, 56 -150, -50 -150', 40), fur('#5a3050'));
  carve(pen, symmetric('M0 -180Q130 -176 148 -50L172 40Q150 140 50 200Q20 222 0 222Z'), {
    ...SKIN,
    creases: `M-60 -118Q0 -96 60 -118M-40 -140Q0 -124 40 -140${paired('M50 10Q100 22 136 -10')}`,
  });
  beastEyes(pen, { x: 74, y: -40, scale: 1.45 }, '#ffcf3a');
  inkedFill(pen, symmetric('M0 90Q80 88 136 40Q110 160 0 172Z'), GULLET, 7);
  bothSides(pen, () => {
    fangs(pen, [20, 166], [82, 136], 12, [-26, -30, -24]);
    fangs(pen, [14, 94], [112, 64], 13, [34, 30, 44, 26]);
  });
  carve(pen, 'M-14 -44H16Q26 10 44 40Q20 76 -26 108Q-46 60 -42 36Q-22 10 -14 -44Z', {
    ...flesh('#b8c650'),
    ink: 0.7,
    paint: (skin) => dab(skin, [-16, 84], 56, '#d88a58', 0.7),
  });
};

const dagger: Painter = (pen) => {
  carve(pen, 'M24 -70Q44 -200 -30 -340Q-26 -270 -44 -230L-22 -216L-38 -186L-18 -170L-26 -70Z', BLADE);
  carve(pen, limb([0, 76], [0, -60], 17, 15), HIDE);
  carve(pen, limb([-48, -70], [48, -70], 13, 13), IRON);
};

const figure: Painter = (pen) => {
  carve(pen, 'M60 500Q120 380 230 420Q330 480 290 640Q240 740 100 720Z', {
    ...cloth('#a88a5c'),
    creases: 'M170 440Q250 480 262 570',
  });
  carve(pen, symmetric('M0 480L110 520Q160 560 140 660L160 830L0 830Z'), {
    ...cloth('#8a5634'),
    paint: (jerkin) => {
      inkedFill(jerkin, 'M30 660l70 -8l8 62l-72 8Z', '#5c6a78', 4);
      stroke(jerkin, 'M44 650v18M68 646v18M90 644v18M24 690h20M96 686h20', '#e8d8b0', 4);
      band(jerkin, 'M130 540L-140 740', '#4c3020', 28);
      band(jerkin, 'M-160 752Q0 776 160 752', '#c9b48c', 18);
    },
  });
  studs(pen, 15, GOLD, [-30, 658]);
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [135, 570],
      [215, 725],
      [270, 660],
    ],
  });
  drawClaw(pen, { x: 270, y: 665, turn: 0.3, scale: 0.8 }, SKIN);
  drawArm(pen, {
    ...SLEEVE,
    joints: [
      [-130, 570],
      [-195, 725],
      [-270, 660],
    ],
  });
  place(pen, { x: -280, y: 640, turn: -0.14, scale: 0.82 }, () => {
    dagger(pen);
    drawFist(pen, {}, SKIN);
  });
  carve(
    pen,
    'M-130 510H130L160 570L100 562L80 610L30 584L-10 630L-44 582L-100 604L-108 562L-162 568Z',
    cloth('#b03a34'),
  );
  place(pen, { x: -10, y: 385, scale: 0.86, turn: -0.1 }, face);
};

export const goblin: Character = { face, figure };
