import { beastEyes } from '../cast/features.ts';
import { flesh, GILT, metal } from '../cast/materials.ts';
import { carve } from '../paint/carve.ts';
import { BONE, GOLD, INK } from '../paint/palette.ts';
import { fill, inkedFill, inkedStroke, type Painter, place, stroke } from '../paint/pen.ts';
import { limb, oval, star } from '../paint/shapes.ts';
import { arrow, BLOOD, drop, focusGem } from './parts.ts';

/** Each sign stands on a disc of night sky, which tells an omen from a charm at a glance. */
function inSky(sky: string, sign: Painter): Painter {
  return (pen) => {
    inkedFill(pen, oval(0, 0, 256), sky, 10);
    stroke(pen, oval(0, 0, 240), '#cfa8ff', 24);
    sign(pen);
  };
}

const FLAME = 'M10 -190Q40 -80 104 -110Q200 110 60 176H-60Q-190 110 -110 -50Q-90 0 -60 0Q-80 -120 10 -190Z';

/** The floors' omens, by their ids. */
export const OMEN_SIGNS: Record<string, Painter> = {
  stirring: inSky('#2a1838', (pen) => {
    inkedFill(pen, 'M-196 0Q0 -210 196 0Q0 210 -196 0Z', '#ffc040', 10);
    fill(pen, oval(0, 0, 28, 98), INK);
  }),
  slumber: inSky('#232c66', (pen) => {
    inkedStroke(pen, 'M-140 -30H0L-140 130H0', '#dce8f6', 44, 10);
    inkedStroke(pen, 'M40 -130H136L40 -20H136', '#9fb8f0', 34, 10);
  }),
  springs: inSky('#12403c', (pen) => {
    drop(pen, { scale: 0.82, y: -6 }, '#4fd8a0');
    stroke(pen, 'M0 -10V120M-65 55H65', '#ffffff', 38);
  }),
  'blood-moon': inSky('#2c0e1c', (pen) => carve(pen, oval(0, 0, 176), { ...flesh(BLOOD), cut: oval(96, -64, 136) })),
  surge: inSky('#16305c', (pen) => {
    for (const x of [-74, 74]) place(pen, { scale: 0.62, x, y: -x / 3 }, focusGem);
  }),
  wrath: inSky('#401414', (pen) => {
    inkedFill(pen, FLAME, '#ff7a30', 10);
    beastEyes(pen, { x: 56, y: 70, scale: 1 }, '#fff0b0');
  }),
  tailwind: inSky('#1c4660', (pen) =>
    place(pen, { turn: Math.PI / 4 }, () => {
      stroke(pen, 'M-116 -50V130M116 -50V130', '#9fe6ff', 30);
      place(pen, { scale: 0.76 }, arrow);
    }),
  ),
  crumbling: inSky('#38261c', (pen) => {
    carve(pen, 'M-160 -90L-20 -160L-50 -50L10 10L-50 150L-160 100Z', metal('#c0a684'));
    carve(pen, 'M46 -140L160 -60L170 80L20 170L76 16L14 -46Z', metal('#a08a70'));
  }),
  vigil: inSky('#241c44', (pen) => {
    carve(pen, 'M-58 -10H58V150H-58Z', flesh(BONE));
    carve(pen, limb([-110, 160], [110, 160], 24, 24), GILT);
    drop(pen, { scale: 0.4, y: -112 }, '#7fd8ff');
  }),
  lull: inSky('#3a2458', (pen) => {
    inkedStroke(pen, 'M-30 100V-150Q20 -70 110 -60', GOLD, 36, 10);
    inkedFill(pen, oval(-82, 106, 72, 56), GOLD, 10);
  }),
  unknown: inSky('#241c44', (pen) => inkedFill(pen, star(0, 0, 190, 60, 4), GOLD, 10)),
};
