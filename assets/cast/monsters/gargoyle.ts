import { carve } from '../../paint/carve.ts';
import { INK } from '../../paint/palette.ts';
import { bothSides, dab, fill, inkedFill, type Painter, place } from '../../paint/pen.ts';
import { oval, paired, spike, symmetric } from '../../paint/shapes.ts';
import { BRAWNY_TORSO, drawArm, drawClaw, drawWing, MUSCLES } from '../anatomy.ts';
import type { Character } from '../character.ts';
import { beastEyes, fangs } from '../features.ts';
import { spots, stone } from '../materials.ts';

const SLATE = { ...stone('#9d96b2'), bevel: 44, paint: spots('#7e7898', 56) };
const MAW = symmetric('M0 70L104 56Q96 170 0 190Z');

const face: Painter = (pen) => {
  bothSides(pen, () => {
    carve(pen, 'M110 -50L250 -96Q226 20 124 50Z', { ...SLATE, creases: 'M140 0Q190 -20 220 -68' });
    carve(pen, spike([78, -110], [130, -270], 42, 84), {
      ...stone('#5e5874'),
      creases: 'M84 -160Q120 -156 146 -128M120 -200Q144 -198 162 -180',
    });
  });
  carve(pen, symmetric('M0 -160Q110 -156 134 -60L152 30L116 140L56 214L0 250Z'), {
    ...SLATE,
    creases: `M-20 -160Q-4 -120 -22 -90${paired('M60 16Q110 10 140 36')}`,
  });
  beastEyes(pen, { x: 68, y: -28, scale: 1.2 }, '#ff9a3a');
  carve(pen, symmetric('M0 -44L40 -68L146 -106L128 -60L30 -20L0 -10Z'), { ...SLATE, ink: 0.7 });
  inkedFill(pen, MAW, '#3a1020', 7);
  dab(pen, [0, 130], 54, '#ff6a20', 0.9);
  fangs(pen, [-48, 172], [48, 172], 12, [-44, -24, -24, -44]);
  fangs(pen, [-80, 70], [80, 70], 14, [76, 34, 36, 36, 34, 76]);
  carve(pen, symmetric('M0 -10L26 -6L50 30Q92 36 108 62Q50 84 0 74Z'), { ...SLATE, ink: 0.7 });
  bothSides(pen, () => fill(pen, oval(20, 36, 11, 8), INK));
};

const figure: Painter = (pen) => {
  bothSides(pen, () =>
    drawWing(pen, {
      root: [110, 560],
      wrist: [225, 110],
      tips: [
        [388, 300],
        [366, 500],
        [290, 620],
      ],
      membrane: '#655c88',
      bone: '#9d96b2',
      girth: 19,
    }),
  );
  place(pen, { y: 170, scale: 0.78 }, () =>
    carve(pen, BRAWNY_TORSO, { ...SLATE, creases: `${MUSCLES}M120 400Q100 450 130 490` }),
  );
  bothSides(pen, () => {
    carve(pen, spike([180, 500], [250, 400], 26, 14), stone('#5e5874'));
    drawArm(pen, {
      joints: [
        [175, 520],
        [262, 690],
        [190, 660],
      ],
      girth: 54,
      upper: SLATE,
    });
    drawClaw(pen, { x: 196, y: 654, turn: -2.3, scale: 0.95, flip: true }, SLATE);
  });
  place(pen, { x: -6, y: 345, scale: 0.76, turn: -0.05 }, face);
};

export const gargoyle: Character = { face, figure };
