import { beastEyes, fangs } from '../cast/features.ts';
import { shield } from '../cast/heroes/gear.ts';
import { cloth, flesh, GILT, HORN, metal, TIMBER } from '../cast/materials.ts';
import { carve } from '../paint/carve.ts';
import { GOLD, INK } from '../paint/palette.ts';
import { fill, inkedFill, type Painter, place } from '../paint/pen.ts';
import { limb, oval, star, symmetric, tapered, union } from '../paint/shapes.ts';
import { arrow, blade, skull } from './parts.ts';

/** The monsters' traits, by their ids. */
export const TRAIT_BADGES: Record<string, Painter> = {
  'pit-fed'(pen) {
    carve(pen, oval(0, 0, 240, 200), flesh('#96604a'));
    fill(pen, oval(0, 6, 192, 150), '#3a0a1c');
    fangs(pen, [-120, -96], [120, -96], 36, [90, 110, 110, 90]);
    fangs(pen, [84, 126], [-84, 126], 34, [80, 96, 80]);
  },
  banner(pen) {
    carve(pen, limb([0, -220], [0, 246], 20, 20), TIMBER);
    carve(pen, symmetric('M0 -170L160 -170L160 190L0 100Z'), cloth('#c8302c'));
    carve(pen, limb([-190, -174], [190, -174], 22, 22) + oval(0, -226, 30), GILT);
    inkedFill(pen, star(0, -30, 96, 42, 5), GOLD, 8);
  },
  vengeful(pen) {
    inkedFill(pen, star(0, 0, 250, 176, 10), '#ff6a3a', 11);
    skull(pen, { scale: 0.78 }, '#ff4030');
  },
  shrouded(pen) {
    carve(pen, symmetric('M0 -246Q170 -170 176 40L230 230L130 186L70 246L0 200Z'), cloth('#7a66b0'));
    fill(pen, symmetric('M0 -140Q130 -70 116 50Q80 120 0 140Z'), INK);
    beastEyes(pen, { x: 54, y: 0, scale: 1 }, '#9fe6ff');
  },
  scavenger: (pen) =>
    place(pen, { turn: 0.75 }, () => {
      const knuckles = [-236, 236].flatMap((y) => [oval(-36, y, 46), oval(36, y, 46)]);
      carve(pen, union(limb([0, -230], [0, 230], 34, 34), ...knuckles), HORN);
      carve(pen, oval(0, 0, 150, 146), { ...flesh('#c8503c'), cut: oval(140, -40, 66) + oval(130, 46, 56) });
    }),
};

/** For a trait that this release has no picture of. */
export const strangeTrait: Painter = (pen) => skull(pen, {}, '#cfa8ff');

/** The heroes' skills, by their ids. */
export const SKILL_BADGES: Record<string, Painter> = {
  bulwark(pen) {
    place(pen, { turn: Math.PI / 4, x: 20, y: -20 }, () => blade(pen, '#dce8f6'));
    place(pen, { scale: 0.74, x: -30, y: 30 }, shield);
  },
  cleave(pen) {
    inkedFill(pen, tapered('M-150 -230Q330 -190 170 230', 80), '#ffb050', 9);
    place(pen, { turn: 0.6, x: -30, y: 10 }, () => {
      carve(pen, limb([0, -220], [0, 260], 24, 24), TIMBER);
      carve(pen, symmetric('M0 -150Q80 -150 120 -226Q240 -96 120 34Q80 -44 0 -44Z'), metal('#c3d2e8'));
    });
  },
  pin(pen) {
    place(pen, { y: 140, scale: 0.9 }, (ground) => {
      carve(ground, oval(0, 0, 250, 116), flesh('#f0dfb8'));
      inkedFill(ground, oval(0, 0, 150, 66), '#d0382f', 6);
      inkedFill(ground, oval(0, 0, 64, 28), '#f0dfb8', 6);
    });
    place(pen, { turn: Math.PI + 0.45, x: 86, y: -34, scale: 0.72 }, arrow);
  },
};
