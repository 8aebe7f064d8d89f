import { band, studs } from '../cast/features.ts';
import { shield, sword } from '../cast/heroes/gear.ts';
import { cloth, flesh, GILT, HORN, IRON, metal, PLATE, TIMBER } from '../cast/materials.ts';
import { carve, type Material } from '../paint/carve.ts';
import { BONE, GOLD, WHITE } from '../paint/palette.ts';
import { fill, fromIconBox, inkedFill, inkedStroke, type Painter, place } from '../paint/pen.ts';
import { icon, limb, oval, spike, star, symmetric, tapered, union } from '../paint/shapes.ts';
import { type Frames, family } from './atlas.ts';

function carvedIcon(name: string, material: Material): Painter {
  return fromIconBox((pen) => carve(pen, icon(name), { grow: 3, ...material }));
}

const GLASS = metal('#cfe6ee');

/** Widened, because the battle sword's blade is a sliver at this size. */
const stoutSword: Painter = (pen) =>
  place(pen, { x: -146, y: 146, turn: Math.PI / 4 }, () => {
    pen.scale(1.4, 1.04);
    sword(pen);
  });

const potion: Painter = (pen) =>
  place(pen, { turn: 0.3 }, () => {
    carve(pen, 'M-50 -244H50L42 -160H-42Z', TIMBER);
    carve(pen, union(oval(0, 76, 166), 'M-52 -170H52V-40H-52Z'), {
      ...GLASS,
      shine: 0.3,
      paint: (glass) => inkedFill(glass, 'M-140 50Q-60 0 0 10T124 -4A146 146 0 1 1 -140 50Z', '#ff4a60', 4),
    });
    carve(pen, limb([-56, -164], [56, -164], 22, 22), GILT);
    fill(pen, tapered('M-116 100Q-124 10 -56 -36', 24) + oval(50, 90, 16) + oval(10, 140, 11), WHITE);
  });

const arrows: Painter = (pen) =>
  place(pen, { turn: 0.55 }, () => {
    for (const [x, y] of [
      [-76, -240],
      [76, -240],
      [0, -280],
    ]) {
      inkedStroke(pen, `M${x / 2} 0L${x} ${y + 40}`, '#e8c890', 18, 11);
      carve(pen, `M${x} ${y + 120}l-36 -36v-84l36 26l36 -26v84Z`, cloth(x ? BONE : '#f05040'));
    }
    carve(pen, symmetric('M0 -70L96 -70L70 220Q60 262 0 262Z'), {
      ...flesh('#c08448'),
      paint: (hide) => band(hide, 'M-100 -46H100M-100 180H100', GOLD, 36),
    });
  });

const trophy: Painter = (pen) => {
  carve(pen, spike([80, -130], [-170, 240], 104, -130), { ...HORN, ink: 1, bevel: 80 });
  place(pen, { x: 84, y: -140, turn: 0.25 }, () => {
    inkedStroke(pen, oval(0, -62, 34), GOLD, 20, 11);
    carve(pen, 'M-116 -40Q0 -66 116 -40L120 44L60 28L0 66L-60 28L-120 44Z', GILT);
    studs(pen, 30, '#a070f0', [0, 0]);
  });
};

const hourglass: Painter = (pen) => {
  carve(pen, symmetric('M0 -190L124 -190Q130 -60 26 0Q130 60 124 190L0 190Z'), {
    ...GLASS,
    paint: (glass) => fill(glass, 'M-90 -100H90L8 -10V100L110 190H-110L-8 100V-10Z', '#f0a838'),
  });
  for (const y of [-206, 206]) carve(pen, limb([-140, y], [140, y], 30, 30), flesh('#b87840'));
};

const hammer: Painter = (pen) => {
  inkedFill(pen, star(-70, 70, 190, 100, 8), '#ff7563', 12);
  place(pen, { x: -10, y: -20, turn: -2.1 }, () => {
    carve(pen, limb([0, 250], [0, 0], 26, 26), TIMBER);
    carve(pen, 'M-150 -100H150L170 -80V50L150 70H-150L-170 50V-80Z', {
      ...PLATE,
      paint: (steel) => band(steel, 'M-100 -110V80M100 -110V80', GOLD, 28),
    });
  });
};

const risingChevrons: Painter = (pen) => {
  for (const [y, colour] of [
    [130, '#e0583a'],
    [0, '#ff9440'],
    [-130, '#ffd860'],
  ] as const) {
    place(pen, { y }, () => carve(pen, symmetric('M0 -110L190 20L190 110L0 -10Z'), flesh(colour)));
  }
};

const towerShield: Painter = (pen) => {
  carve(pen, symmetric('M0 -240L196 -190Q216 130 0 246Z'), {
    ...PLATE,
    paint: (steel) => inkedFill(steel, symmetric('M0 -186L148 -150Q156 96 0 190Z'), '#5c7cb0', 8),
  });
  carve(pen, oval(0, -16, 66), { ...IRON, colour: '#c3d2e8' });
};

const dizzyStars: Painter = (pen) => {
  place(pen, { turn: -0.25 }, () => inkedStroke(pen, oval(0, 10, 210, 110), '#cfa8ff', 24, 13));
  for (const [x, y, size] of [
    [140, -120, 92],
    [-150, -50, 84],
    [20, 110, 130],
  ])
    carve(pen, star(x, y, size, size / 2, 5), metal('#ffd850'));
};

const ITEMS: Record<string, Painter> = {
  sword: stoutSword,
  shield,
  potion,
  arrows,
  strength: carvedIcon('biceps', flesh('#ffab70')),
  defense: carvedIcon('checked-shield', {
    ...metal('#9cc6f2'),
    add: 'M80 50H432L400 330L256 470L112 330Z',
    paint: (pen) => fill(pen, 'M256 0H512V256H0V512H256Z', '#4a7cc0'),
  }),
  speed: carvedIcon('wingfoot', flesh('#a8e0a0')),
  health: carvedIcon('hearts', { ...metal('#f04a44'), bevel: 90 }),
  trophy,
  boot: carvedIcon('leather-boot', flesh('#c08850')),
  wait: hourglass,
};

const MOVES: Record<string, Painter> = {
  strike: carvedIcon('claw-slashes', { ...metal('#ffe0c8'), grow: 6, open: true }),
  heavy: hammer,
  'wind-up': risingChevrons,
  brace: towerShield,
  stunned: dizzyStars,
};

function shrunk(painters: Record<string, Painter>, scale: number): Record<string, Painter> {
  return Object.fromEntries(
    Object.entries(painters).map(([id, painter]) => [id, (pen) => place(pen, { scale }, painter)]),
  );
}

export function itemFrames(): Frames {
  return { ...family('item', 112, shrunk(ITEMS, 0.195)), ...family('move', 96, shrunk(MOVES, 0.168)) };
}
