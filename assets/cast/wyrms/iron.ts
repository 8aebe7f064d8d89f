import { carve, type Material } from '../../paint/carve.ts';
import { INK } from '../../paint/palette.ts';
import { dab, fill, inkedFill, type Painter, place, within } from '../../paint/pen.ts';
import { oval } from '../../paint/shapes.ts';
import { drawWing } from '../anatomy.ts';
import { firelit, NECK } from '../dragon.ts';
import { beastEye, studs } from '../features.ts';
import { metal, scales, spots } from '../materials.ts';

const plate = (colour: string): Material => ({
  ...metal(colour),
  bevel: 20,
  softness: 1,
  shine: 0.55,
  paint: spots('#8a4a2450', 74),
});
const [BRIGHT, STEEL, DARK] = ['#b8c6da', '#8494b0', '#525c78'].map(plate);
const BRASS = '#d8a24a';
const FURNACE = 'M-216 20L70 0L70 110L-196 116Z';

const head: Painter = (pen) => {
  carve(pen, 'M-10 -110L50 -216L150 -244L96 -190L70 -100Z', DARK);
  carve(pen, 'M70 60L226 96L190 130L226 176L60 140Z', DARK);
  carve(pen, 'M100 -50L268 -40L226 4L262 56L100 70Z', STEEL);
  inkedFill(pen, FURNACE, '#0c3058', 3);
  within(pen, FURNACE, () => {
    dab(pen, [-50, 66], 200, '#2fa8f0');
    dab(pen, [-20, 66], 90, '#d8f8ff');
  });
  carve(
    pen,
    'M-236 64L-196 104L-166 72L-136 106L-106 74L-76 104L-46 70L-16 96L40 30L140 30L136 120L70 176L-150 184L-222 150Z',
    { ...STEEL, creases: 'M-70 128Q-68 150 -62 178M40 96Q54 130 70 170' },
  );
  studs(pen, 8, BRASS, [-180, 140], [-120, 150], [-24, 142], [20, 138]);
  carve(pen, 'M-214 -50L-236 -130L-196 -206L-172 -130L-112 -60Z', BRIGHT);
  carve(
    pen,
    'M-250 50L-260 -24L-222 -66L-124 -68L-64 -122L60 -134L136 -90L152 20L60 44L-20 30L-48 54L-76 28L-106 58L-136 28L-166 58L-196 28L-226 74Z',
    { ...STEEL, paint: (face) => dab(face, [-14, -46], 84, '#141a34') },
  );
  carve(pen, 'M-264 -22L-224 -72L-120 -74L-84 -30L-112 2L-256 8Z', BRIGHT);
  fill(pen, 'M-232 -12l14 -32h12l-12 32ZM-206 -12l14 -32h12l-12 32Z', INK);
  studs(pen, 8, BRASS, [-146, -48], [-126, -20]);
  beastEye(pen, { x: -12, y: -44, scale: 1.15, turn: 0.06 }, '#6fe4ff');
  carve(pen, 'M70 -128L170 -150L256 -240L236 -110L120 -56Z', BRIGHT);
  carve(pen, 'M-92 -40L-70 -124L56 -146L132 -104L112 -54L40 -76Z', BRIGHT);
  studs(pen, 8, BRASS, [-46, -98], [2, -108], [50, -114], [96, -94]);
  carve(pen, oval(92, 34, 58), DARK);
  studs(pen, 22, BRASS, [92, 34]);
};

const figure: Painter = (pen) => {
  drawWing(pen, {
    root: [140, 720],
    wrist: [370, 170],
    tips: [
      [586, 300],
      [584, 480],
      [560, 650],
      [490, 800],
    ],
    membrane: '#46587e',
    bone: '#9aa8c0',
    girth: 26,
  });
  carve(pen, NECK, { ...DARK, bevel: 90, paint: scales(22) });
  for (const [x, y, scale, turn] of [
    [120, 850, 1.5, -0.04],
    [108, 730, 1.16, 0.04],
    [122, 620, 1, 0.04],
    [116, 510, 1, -0.1],
    [80, 400, 1, -0.3],
  ]) {
    place(pen, { x, y, scale, turn }, () => {
      carve(pen, 'M120 -56L250 -84L218 -14L140 40Z', BRIGHT);
      carve(pen, 'M-140 -70L-10 -50L-10 70L-110 66L-170 30Z', plate('#c08c48'));
      carve(pen, 'M-40 -60L140 -80L172 40L60 84L-54 58Z', STEEL);
      studs(pen, 9, BRASS, [-18, 36], [58, 56], [134, 26]);
    });
  }
  carve(pen, 'M330 730L440 640L430 790Z', BRIGHT);
  carve(pen, 'M170 930L190 780L320 716L450 770L510 930Z', { ...BRIGHT, bevel: 40 });
  studs(pen, 12, BRASS, [226, 806], [320, 760], [420, 800]);
  place(pen, { x: -140, y: 350, scale: 1.28, turn: -0.08 }, head);
};

export const ironDragon = firelit(head, figure);
