import { carve } from '../paint/carve.ts';
import { GULLET, INK, TONGUE } from '../paint/palette.ts';
import { bothSides, dab, fill, inkedFill, type Painter, within } from '../paint/pen.ts';
import { oval, paired, shaggy, spike, symmetric } from '../paint/shapes.ts';
import { beastEyes, fang, fangs } from './features.ts';
import { flesh, fur, HORN, spots } from './materials.ts';

const MAW = symmetric('M0 -34Q110 -44 178 -6Q190 170 0 190Z');

export const wumpusFace: Painter = (pen) => {
  carve(
    pen,
    shaggy('-110 -170, 110 -170, 215 -50, 205 110, 100 205, -100 205, -205 110, -215 -50', 58),
    fur('#5e44a0'),
  );
  bothSides(pen, () => carve(pen, spike([140, -130], [206, -250], 34, 50), HORN));
  carve(pen, symmetric('M0 -150Q50 -150 70 -166Q170 -190 184 -84Q226 -20 212 70Q180 220 0 226Z'), {
    ...flesh('#9474dc'),
    creases: 'M-20 -146Q-8 -120 -24 -96M20 -146Q8 -120 24 -96',
    paint: spots('#7454b8', 56),
  });
  inkedFill(pen, MAW, GULLET, 9);
  within(pen, MAW, () => {
    dab(pen, [0, 50], 110, INK, 0.9);
    carve(pen, oval(0, 160, 92, 62), { ...flesh(TONGUE), ink: 0.6, creases: 'M0 98Q2 130 0 170' });
  });
  bothSides(pen, () => {
    fangs(pen, [22, 186], [104, 160], 15, [-34, -38, -44]);
    fang(pen, [146, 122], [124, 40], 19, 12);
    fangs(pen, [20, -32], [152, -16], 18, [50, 46, 92, 46]);
  });
  beastEyes(pen, { x: 106, y: -110, scale: 1.5 }, '#e4f25a');
  fill(pen, paired('M16 -62Q24 -84 42 -74Q36 -56 16 -62Z'), INK);
};

export const wumpusBones: Painter = (pen) => {
  const bone = { ...HORN, ink: 1 };
  bothSides(pen, () => {
    carve(
      pen,
      'M-190 70L190 180Q214 150 236 176Q244 196 224 208Q236 236 208 244Q184 244 180 216L-200 106Q-226 126 -242 100Q-246 80 -224 74Q-226 44 -202 46Q-188 52 -190 70Z',
      { ...bone, colour: '#cdb890' },
    );
    carve(pen, spike([120, -110], [190, -240], 34, 56), { ...bone, colour: '#cdb890' });
  });
  bothSides(pen, () => fangs(pen, [22, 80], [116, 66], 20, [62, 56, 110]));
  carve(pen, symmetric('M0 -160Q150 -170 176 -50Q196 20 146 76L0 96Z'), { ...bone, creases: 'M20 -164Q0 -120 30 -90' });
  fill(pen, `${paired('M34 -24L134 -70Q150 20 84 20Q44 16 34 -24Z')}M0 10L24 56H-24Z`, INK);
};
