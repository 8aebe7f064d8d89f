import { band, studs } from '../cast/features.ts';
import { cloth, flesh, GILT, IRON, metal, PLATE, TIMBER } from '../cast/materials.ts';
import { carve } from '../paint/carve.ts';
import { BONE, GOLD, INK, WHITE } from '../paint/palette.ts';
import { fill, inkedFill, inkedStroke, type Painter, place, stroke } from '../paint/pen.ts';
import { limb, oval, paired, spike, star, symmetric, tapered, union } from '../paint/shapes.ts';
import { arrow, BLOOD, blade, CORD, drop, FOCUS, focusGem, pit, skull } from './parts.ts';

/** The charms, by their ids. */
export const TRINKETS: Record<string, Painter> = {
  'pitfall-boots'(pen) {
    place(pen, { y: 140 }, pit);
    place(pen, { x: -10, y: -50, turn: -0.3 }, () => {
      carve(pen, 'M-140 -170H40L44 -10Q190 10 196 120H-146Z', flesh('#c07c40'));
      carve(pen, 'M-156 -190H56L50 -110H-150Z', flesh('#f0dfb8'));
      carve(pen, 'M-154 110H204V156H-30V136H-70V164H-154Z', IRON);
      inkedStroke(pen, 'M-140 0L50 0', GOLD, 26, 9);
    });
  },
  'plumb-line'(pen) {
    inkedStroke(pen, 'M0 -210V0', CORD, 20, 11);
    carve(pen, limb([-150, -214], [150, -214], 30, 30), TIMBER);
    carve(pen, symmetric('M0 -80L40 -80L44 -36Q150 -10 136 60L0 256Z'), {
      ...GILT,
      paint: (brass) => band(brass, 'M-150 44H150', '#b0622c', 30),
    });
  },
  'surveyors-blade': (pen) =>
    place(pen, { turn: Math.PI / 4 }, () => {
      inkedStroke(pen, 'M-170 90A170 170 0 0 1 170 90', GOLD, 34, 12);
      blade(pen, '#dce8f6', (steel) =>
        stroke(steel, 'M-60 -190H10M-60 -130H-10M-60 -70H10M-60 -10H-10M-60 50H10', '#1d4f8a', 16),
      );
    }),
  'echo-shield'(pen) {
    inkedStroke(pen, paired('M196 -150Q272 0 196 150'), '#cfa8ff', 24, 11);
    carve(pen, oval(0, 0, 184), {
      ...PLATE,
      paint(steel) {
        inkedFill(steel, oval(0, 0, 146), '#6a48b0', 7);
        stroke(steel, oval(0, 0, 100), '#d8bcff', 20);
      },
    });
    carve(pen, oval(0, 0, 52), GILT);
  },
  'cartographers-seal'(pen) {
    carve(pen, paired('M10 40L120 20L180 230L110 200L66 256Z'), cloth('#3a6cb4'));
    carve(pen, union(star(0, -50, 200, 176, 11), oval(0, -50, 182)), { ...flesh('#d0382f'), shine: 0.5 });
    stroke(pen, oval(0, -50, 136), '#7a1418', 14);
    carve(pen, star(0, -50, 140, 40, 4), GILT);
  },
  'exact-edge'(pen) {
    place(pen, { turn: -Math.PI / 4, x: 10, y: 10 }, () => blade(pen, '#9fe6ff'));
    inkedFill(pen, star(-110, -110, 130, 26, 4), WHITE, 9);
    place(pen, { x: 150, y: -140, scale: 0.4 }, focusGem);
  },
  'deep-flask'(pen) {
    carve(pen, 'M-44 -250H44L38 -180H-38Z', TIMBER);
    carve(pen, symmetric('M0 -190L48 -190L48 -70L190 190Q204 244 140 244L0 244Z'), {
      ...metal('#cfe6ee'),
      paint: (glass) => inkedFill(glass, 'M-76 10Q0 -20 76 10L174 222H-174Z', '#2a68d8', 4),
    });
    carve(pen, limb([-58, -180], [58, -180], 22, 22), GILT);
    place(pen, { y: 120, scale: 0.36 }, focusGem);
  },
  'blood-price'(pen) {
    carve(pen, oval(0, 0, 226), { ...GILT, paint: (coin) => inkedFill(coin, oval(0, 0, 176), '#8a5a20', 6) });
    drop(pen, { scale: 0.66 });
  },
  'fletchers-knot'(pen) {
    for (const turn of [-0.7, 0.7]) place(pen, { turn, scale: 0.94 }, arrow);
    inkedStroke(pen, paired('M0 0C190 -130 190 130 0 0M0 0Q30 90 20 170'), '#6fe0a0', 26, 11);
    carve(pen, oval(0, 0, 46), flesh('#48b878'));
  },
  'peace-offering'(pen) {
    inkedStroke(pen, 'M-190 220Q-60 40 140 -150', '#a8703c', 24, 11);
    for (const [x, y, turn] of [
      [-110, 110, -0.4],
      [-90, 90, 1.7],
      [-10, 0, -0.3],
      [10, -20, 1.7],
      [100, -110, 0.75],
    ]) {
      place(pen, { x, y, turn }, () =>
        carve(pen, symmetric('M0 0Q96 -90 0 -200Z'), { ...flesh('#8cd070'), creases: 'M0 -20Q0 -90 0 -160' }),
      );
    }
    studs(pen, 36, '#fff4d6', [-60, 50], [56, -66]);
  },
  'duellists-spur': (pen) =>
    place(pen, { turn: 0.7 }, () => {
      inkedStroke(pen, 'M-130 230V130A130 130 0 0 1 130 130V230M0 0V-110', '#c3d2e8', 44, 12);
      carve(pen, star(0, -140, 150, 62, 7), GILT);
      studs(pen, 30, BLOOD, [0, -140], [-130, 220], [130, 220]);
    }),
  'reapers-tithe'(pen) {
    carve(pen, limb([150, -200], [40, 236], 26, 26), TIMBER);
    carve(pen, 'M180 -226Q-130 -290 -244 10Q-90 -150 160 -110Z', { ...metal('#dce8f6'), softness: 1 });
    drop(pen, { x: -120, y: 120, scale: 0.46 }, '#58d088');
  },
  'barbed-cord'(pen) {
    inkedStroke(pen, 'M-170 170C60 330 300 120 170 20S-10 160 90 150', CORD, 26, 11);
    place(pen, { turn: 0.6, x: -20, y: -20, scale: 0.88 }, () => {
      carve(pen, spike([0, -130], [110, -20], 30, 20) + spike([0, -130], [-110, -20], 30, -20), PLATE);
      arrow(pen);
    });
  },
  'still-mind'(pen) {
    inkedStroke(pen, oval(0, 170, 230, 60), FOCUS, 18, 10);
    for (const turn of [-1.15, 1.15, -0.58, 0.58, 0]) {
      const colour = turn === 0 ? '#fff0f4' : Math.abs(turn) < 1 ? '#ffc0dc' : '#e888c0';
      place(pen, { y: 150, turn, scale: 1 - 0.24 * Math.abs(turn) }, () =>
        carve(pen, symmetric('M0 0Q190 -170 0 -360Z'), flesh(colour)),
      );
    }
    place(pen, { y: 10, scale: 0.3 }, focusGem);
  },
  'blind-fury'(pen) {
    skull(pen, { y: 20 }, BLOOD);
    carve(pen, 'M-214 -44H214V60H-214Z', cloth('#d0382f'));
    carve(pen, 'M190 0L256 150L170 120Z', cloth('#d0382f'));
  },
  'hunters-tally'(pen) {
    carve(pen, 'M-220 -160H220V160H-220Z', TIMBER);
    inkedStroke(pen, 'M-130 -96V96M-44 -96V96M44 -96V96M130 -96V96', BONE, 24, 7);
    place(pen, { turn: 1.15, scale: 0.9 }, arrow);
  },
  'brink-stone'(pen) {
    place(pen, { x: 10, y: 140 }, pit);
    carve(pen, 'M-220 110L-190 -150L-80 -250L30 -170L50 90Z', flesh('#9aa0b4'));
    inkedStroke(pen, 'M-90 -160V30M-140 -90L-90 -40L-40 -90', FOCUS, 18, 6);
  },
  'sounding-bell'(pen) {
    carve(pen, oval(0, 190, 56), IRON);
    carve(pen, symmetric('M0 -250L36 -244L40 -190Q140 -160 140 0Q146 100 220 170L0 180Z'), {
      ...GILT,
      paint: (brass) => band(brass, 'M-200 100H200', '#b0622c', 26),
    });
  },
  'scholars-lens'(pen) {
    carve(pen, limb([70, 70], [210, 210], 34, 40), TIMBER);
    carve(pen, oval(-50, -50, 190), { ...GILT, paint: (rim) => inkedFill(rim, oval(-50, -50, 146), '#28507c', 7) });
    place(pen, { x: -50, y: -50, scale: 0.5 }, focusGem);
  },
  'trophy-belt'(pen) {
    carve(pen, 'M-250 -130Q0 -70 250 -130V0Q0 60 -250 0Z', flesh('#8a4e2a'));
    for (const x of [-180, 180]) carve(pen, spike([x, 0], [x * 0.9, 200], 40, 0), flesh(BONE));
    skull(pen, { y: -10, scale: 0.66 }, GOLD);
  },
  'warding-chalk'(pen) {
    carve(pen, oval(0, 0, 236), flesh('#3c4460'));
    stroke(pen, `${oval(0, 0, 176)}M0 -176L152 88H-152Z`, WHITE, 22);
    carve(pen, limb([40, 60], [200, 220], 40, 40), flesh('#fff4d6'));
  },
  'trappers-net'(pen) {
    inkedStroke(
      pen,
      'M-200 -70L70 200M-140 -140L140 140M-70 -200L200 70M200 -70L-70 200M140 -140L-140 140M70 -200L-200 70',
      CORD,
      18,
      9,
    );
    inkedStroke(pen, oval(0, 0, 212), '#a8703c', 26, 11);
    studs(pen, 38, '#c3d2e8', [0, -212], [212, 0], [0, 212], [-212, 0]);
  },
  'war-drum'(pen) {
    carve(pen, 'M-200 -70V150A200 84 0 0 0 200 150V-70Z', {
      ...flesh('#c0392f'),
      paint: (shell) => stroke(shell, 'M-200 0L-110 200L0 20L110 200L200 0', GOLD, 20),
    });
    carve(pen, oval(0, -70, 200, 84), flesh('#f0dfb8'));
    carve(pen, limb([10, -90], [200, -236], 18, 18) + oval(0, -90, 44), TIMBER);
  },
  'frost-idol'(pen) {
    carve(pen, symmetric('M0 -256L70 -180L150 -220L130 -20L84 60L160 236L0 236Z'), metal('#a8e0f6'));
    fill(pen, paired('M24 -70L100 -110L84 -44Z'), '#1d4f8a');
    stroke(pen, 'M0 70V200M-56 102L56 168M56 102L-56 168', '#1d4f8a', 18);
  },
  'wyrms-tooth'(pen) {
    carve(pen, 'M-110 -150H130Q170 120 -150 256Q-20 60 -110 -150Z', flesh(BONE));
    carve(pen, 'M-136 -220H150L144 -110H-126Z', GILT);
    studs(pen, 34, BLOOD, [8, -165]);
  },
  'star-iron'(pen) {
    carve(pen, limb([0, 80], [0, 240], 26, 26), TIMBER);
    carve(pen, symmetric('M0 -260Q150 -90 180 170L0 80Z'), { ...metal('#5a5ea8'), softness: 1 });
    inkedFill(pen, star(0, -30, 100, 26, 4), WHITE, 8);
  },
  'mirror-scale'(pen) {
    carve(pen, symmetric('M0 -190Q120 -260 210 -170Q220 110 0 256Z'), {
      ...metal('#e8563c'),
      paint: (scale) => band(scale, 'M-170 40L110 -220M-110 130L190 -150', '#ffe2c4', 30),
    });
  },
  'gorgons-eye'(pen) {
    carve(pen, 'M-250 0Q0 -300 250 0Q0 300 -250 0Z', flesh('#4c9a52'));
    carve(pen, oval(0, 0, 124), metal('#ffd23c'));
    fill(pen, 'M0 -110Q64 0 0 110Q-64 0 0 -110Z', INK);
  },
};

/** For a charm that this release has no picture of. */
export const amulet: Painter = (pen) => {
  inkedStroke(pen, 'M0 -20C-260 -290 260 -290 0 -20', GOLD, 20, 11);
  carve(pen, star(0, 80, 176, 136, 8), GILT);
  studs(pen, 92, '#a070f0', [0, 80]);
};

export const rope: Painter = (pen) => {
  const coils = [0, 1, 2].map((turn) => oval(0, turn * 16 - 50, 200 - turn * 46, 170 - turn * 44));
  for (const strand of ['M60 120Q100 250 220 210', ...coils]) {
    inkedStroke(pen, strand, CORD, 36, 11);
    pen.setLineDash([8, 34]);
    pen.lineCap = 'butt';
    stroke(pen, strand, '#8a5a2c', 36);
    pen.lineCap = 'round';
    pen.setLineDash([]);
  }
  carve(pen, 'M-56 30H56V156H-56Z', flesh('#c0392f'));
  fill(pen, tapered('M-56 72Q0 80 56 72M-56 114Q0 122 56 114', 8), INK);
};
