import { carve, type Material } from '../../paint/carve.ts';
import { beside, type Point } from '../../paint/maths.ts';
import { TONGUE } from '../../paint/palette.ts';
import { dab, fill, gradient, inkedFill, type Painter, type Pen, place, stroke, within } from '../../paint/pen.ts';
import { limb, spike } from '../../paint/shapes.ts';
import { fineInk } from '../../paint/style.ts';
import { bellyPlates, drawClaw, drawWing } from '../anatomy.ts';
import { BELLY, firelit, NECK, SKULL } from '../dragon.ts';
import { beastEye, fang, fangs } from '../features.ts';
import { flesh, HORN, scales } from '../materials.ts';

const CINDER = '#644c58';
const THROAT = 'M-190 20L90 -10L90 110L-96 226Q-80 110 -190 20Z';

/** Burnt hide, with fire in its cracks. */
function cracked(cracks: string, width: number): Material {
  return {
    ...flesh(CINDER),
    bevel: 26,
    softness: 3,
    paint: (hide) => {
      scales(width * 4)(hide);
      stroke(hide, cracks, '#e8381060', width * 4);
      stroke(hide, cracks, '#ff6a18', width * 1.8);
      stroke(hide, cracks, '#ffe880', width * 0.7);
    },
  };
}

function drawFlame(pen: Pen, root: Point, tip: Point, radius: number): void {
  const tongue = (reach: number, girth: number): string => {
    const at = (along: number, aside: number): Point => beside(root, tip, along * reach, aside * girth);
    const upper = `C${at(0.3, -1.7)} ${at(0.4, -0.6)} ${at(0.62, -1.25)}Q${at(0.58, -0.6)} ${at(0.5, -0.35)}Q${at(0.8, 0.2)} ${at(1, -0.6)}`;
    return `M${at(0, -1)}${upper}C${at(0.9, 1)} ${at(0.6, 0.5)} ${at(0.36, 1.15)}Q${at(0.15, 1.5)} ${at(0, 1)}Z`;
  };
  inkedFill(pen, tongue(1, radius), gradient(pen, root, tip, '#ff8a1c', '#f04a14', '#d42418'), fineInk(pen));
  fill(pen, tongue(0.66, radius * 0.55), gradient(pen, root, tip, '#fff6b8', '#ffc030', '#ff8a1c'));
}

const head: Painter = (pen) => {
  drawFlame(pen, [70, 90], [240, 170], 44);
  drawFlame(pen, [100, 40], [290, 40], 50);
  drawFlame(pen, [100, -30], [290, -120], 54);
  drawFlame(pen, [60, -80], [210, -236], 52);
  carve(pen, 'M-30 -110Q-70 -150 -150 -196Q-20 -200 30 -120Z', { ...HORN, colour: '#c0a078' });
  inkedFill(pen, THROAT, '#6a0c10', 3);
  within(pen, THROAT, () => {
    dab(pen, [0, 84], 170, '#ff5a10');
    dab(pen, [14, 76], 110, '#ffc030');
    dab(pen, [24, 70], 60, '#fffbe0');
  });
  carve(pen, 'M40 100Q-40 100 -90 140Q-130 160 -196 124L-170 152L-206 160Q-120 196 -60 160L40 124Z', {
    ...flesh(TONGUE),
    ink: 0.6,
  });
  fangs(pen, [-78, 218], [22, 124], 10, [-40, -32, -38, -28, -22]);
  fang(pen, [-114, 244], [-166, 190], 14, -10);
  carve(
    pen,
    'M-140 252Q-40 200 44 96L70 20L140 40Q140 130 76 176Q-10 250 -96 282Q-130 278 -140 252Z',
    cracked('M110 90L80 130L50 140L20 190L-20 204L-60 246M50 140L66 170', 5),
  );
  fangs(pen, [-166, 32], [8, 28], 11, [46, 34, 64, 36, 44, 26]);
  fang(pen, [-208, 30], [-204, 122], 16, 12);
  for (const x of [-210, -170, -130]) carve(pen, spike([x, -54], [x + 16, -108], 15, -8), HORN);
  carve(pen, SKULL, {
    ...cracked(
      'M10 -40L50 -34L70 -4L112 6L124 50M70 -4L56 20M50 -34L104 -56L140 -40M-50 -22L-84 -4L-120 -14L-160 12',
      5,
    ),
    creases: 'M-150 -56Q-134 -44 -134 -24M-124 -58Q-106 -46 -108 -26M-100 -70Q-82 -54 -84 -34',
  });
  beastEye(pen, { x: -14, y: -50, scale: 1.35, turn: -0.2 }, '#ffe46a');
  carve(pen, 'M-78 -22Q-50 -100 20 -128L70 -150L56 -104Q-14 -84 -78 -22Z', { ...flesh('#80606a'), ink: 0.8 });
  carve(pen, 'M56 -96Q70 -170 -70 -246Q130 -236 134 -110Q104 -70 56 -96Z', {
    ...HORN,
    ink: 1,
    creases: 'M60 -136Q96 -130 130 -146M40 -174Q72 -172 100 -194',
    paint: (horn) => dab(horn, [-60, -240], 130, '#e03c18'),
  });
  inkedFill(pen, 'M-226 -14q10 -30 40 -22q-8 24 -40 22Z', '#ffb030', 4);
};

const figure: Painter = (pen) => {
  drawWing(pen, {
    root: [140, 720],
    wrist: [390, 96],
    tips: [
      [588, 170],
      [586, 470],
      [540, 760],
    ],
    membrane: '#8c2418',
    bone: CINDER,
    girth: 20,
  });
  drawFlame(pen, [290, 840], [520, 700], 62);
  drawFlame(pen, [220, 700], [470, 560], 66);
  drawFlame(pen, [210, 560], [460, 410], 68);
  drawFlame(pen, [170, 440], [400, 250], 66);
  const hide = cracked(
    'M190 400L170 480L210 540L170 620L196 690L150 770L190 840L170 900M210 540L256 560M196 690L270 770L280 830L350 880M150 770L90 800',
    8,
  );
  carve(pen, limb([-60, 960], [-230, 850], 66, 42), flesh(CINDER));
  carve(pen, NECK, {
    ...hide,
    bevel: 90,
    paint: (skin) => {
      hide.paint?.(skin);
      bellyPlates(BELLY, '#ff8a24', 54, 50)(skin);
    },
  });
  drawClaw(pen, { x: -230, y: 850, scale: 1.15, turn: -0.9 }, flesh(CINDER));
  place(pen, { x: -150, y: 340, scale: 1.24, turn: 0.04 }, head);
};

export const ragingDragon = firelit(head, figure);
