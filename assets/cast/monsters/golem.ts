import { carve } from '../../paint/carve.ts';
import { WHITE } from '../../paint/palette.ts';
import { bothSides, dab, fromIconBox, inkedFill, inkedStroke, type Painter, place, stroke } from '../../paint/pen.ts';
import { icon, paired, star, symmetric } from '../../paint/shapes.ts';
import type { Character } from '../character.ts';
import { sheen } from '../features.ts';
import { metal, stone } from '../materials.ts';

const GRANITE = stone('#8fa0a8');
const DARK_GRANITE = stone('#6a7888');
const RUNE = '#5ff0e0';
const MOSS = '#6f9a48';

const face = fromIconBox((pen) => {
  carve(pen, icon('golem-head'), { ...GRANITE, grow: 4, paint: (rock) => dab(rock, [150, 40], 110, MOSS, 0.9) });
  for (const x of [160, 356]) sheen(pen, [x, 298], 90, RUNE, 0.4);
  inkedFill(pen, 'M116 270L206 288L196 326L132 320ZM396 270L304 288L314 326L380 320Z', '#c8fff6', 7);
  inkedFill(pen, 'M170 412L256 400L346 412L256 430Z', RUNE, 3);
});

const arm: Painter = (pen) => {
  carve(pen, 'M250 260L262 140L300 100L322 160L300 280Z', metal('#4fc8c8'));
  carve(pen, 'M296 290L334 200L372 186L372 236L330 310Z', metal('#4fc8c8'));
  carve(pen, 'M220 420L340 410L362 560L310 610L230 570Z', DARK_GRANITE);
  carve(pen, 'M150 300L236 236L336 272L384 372L352 456L240 470L168 410Z', {
    ...GRANITE,
    creases: 'M336 272Q300 320 306 360M306 360Q270 380 250 420',
    paint: (rock) => dab(rock, [230, 240], 90, MOSS, 0.9),
  });
  carve(pen, 'M226 560L320 530L384 590L376 720L212 720L196 630Z', { ...GRANITE, creases: 'M320 530Q310 560 326 590' });
  inkedStroke(pen, 'M250 606l36 26l40 -26M286 632v34', RUNE, 7, 3);
  carve(pen, 'M180 720L230 680L350 684L386 730L376 830H176Z', {
    ...GRANITE,
    creases: 'M230 730Q224 780 230 830M282 724Q280 780 282 830M334 730Q338 780 332 830',
  });
};

const figure: Painter = (pen) => {
  carve(pen, symmetric('M0 560L150 560L130 700L165 830L0 830Z'), {
    ...DARK_GRANITE,
    creases: 'M-135 700Q0 730 135 700M0 640Q6 720 -6 830',
  });
  carve(pen, symmetric('M0 250L140 262L226 370L196 560L90 650L0 664Z'), {
    ...GRANITE,
    creases: paired('M196 560Q150 540 120 560M140 262Q130 330 160 380'),
  });
  const veins = paired('M40 490L96 456L120 470L170 424M34 540L76 580L70 616');
  sheen(pen, [0, 510], 170, RUNE, 0.35);
  inkedStroke(pen, veins, RUNE, 7, 4);
  inkedFill(pen, star(0, 510, 66, 46, 4), RUNE, 8);
  dab(pen, [0, 510], 42, WHITE);
  stroke(pen, star(0, 510, 30, 21, 4), '#1c8a90', 5);
  bothSides(pen, arm);
  place(pen, { x: -8, y: 250, scale: 0.58, turn: -0.04 }, face);
};

export const golem: Character = { face: (pen) => place(pen, { scale: 0.85 }, face), figure };
