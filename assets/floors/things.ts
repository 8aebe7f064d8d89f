// What stands or lies in a room. Shapes are in map units.
import { GILT, IRON, metal, PLATE, TIMBER } from '../cast/materials.ts';
import { drawBoulder } from '../paint/boulder.ts';
import { carve } from '../paint/carve.ts';
import { between, FULL_TURN, type Point, polar, seeded, times } from '../paint/maths.ts';
import { faded, GOLD, INK, mix, WHITE } from '../paint/palette.ts';
import {
  bothSides,
  dab,
  fill,
  flood,
  glow,
  gradient,
  inkedFill,
  inkedStroke,
  type Painter,
  place,
  stroke,
  within,
} from '../paint/pen.ts';
import { oval, polygon } from '../paint/shapes.ts';
import type { Frames } from '../sprites/atlas.ts';
import { inUnits, slab } from './units.ts';

const LEDGES = ['#b07a5e', '#7a463e', '#4a2630', '#22101c', '#000000'];

const pit: Painter = (pen) => {
  const random = seeded('pit');
  const edge = times(18, (index) => polar((index / 18) * FULL_TURN, between(random, 33, 38)));
  const cracks = edge
    .filter((_, index) => index % 3 === 0)
    .map(([x, y]) => `M${x} ${y * 0.92}l${x * 0.1 + 2} ${y * 0.08}l${x * 0.1 - 3} ${y * 0.1}`);
  stroke(pen, cracks.join(''), faded(INK, 0.7), 1.5);
  const ledge = (depth: number): string =>
    polygon(edge.map(([x, y]): Point => [x * (1 - depth * 0.075), y * (0.92 - depth * 0.095) + depth * 2.7]));
  stroke(pen, ledge(0), INK, 3.4);
  for (const [depth, colour] of LEDGES.entries()) fill(pen, ledge(depth), colour);
  for (const [x, y] of [edge[2], edge[7], edge[8], edge[11]]) {
    drawBoulder(pen, { x, y: y * 0.92, radius: between(random, 3, 5), colour: '#a88878', seed: random() });
  }
};

const flag: Painter = (pen) => {
  inkedFill(
    pen,
    'M-8-17Q0-21 6-16T19-15L13-8L19 0Q12 3 6-1T-8-2Z',
    gradient(pen, [0, -18], [0, 2], '#ff8468', '#d0342c'),
    1.6,
  );
  inkedStroke(pen, 'M-9 17V-18', '#f0d8a8', 2.4, 1.5);
};

const stairs: Painter = (pen) => {
  const well = slab(10, 6);
  inkedStroke(pen, well, gradient(pen, [0, -38], [0, 38], '#ffe9a8', GOLD, '#9a6a28'), 5, 2);
  inkedFill(pen, slab(12.5, 4), INK, 0.8);
  within(pen, slab(12.5, 4), () => {
    for (let step = 0; step < 6; step++) {
      const [half, foot] = [35 - step * 3.4, 36 - step * 13.4 + step * step * 0.45];
      const colour = mix('#eadcc4', '#1c1428', step / 5.6);
      fill(
        pen,
        `M${-half} ${foot}H${half}l-2-11H${2 - half}Z`,
        gradient(pen, [0, foot - 11], [0, foot], colour, mix(colour, INK, 0.35)),
      );
    }
  });
};

/** The chests and braziers are drawn ten times their size, as the carver's materials expect. */
function modelled(painter: Painter): Painter {
  return (pen) => {
    place(pen, { y: 25 }, () => fill(pen, oval(0, 0, 31, 8), faded(INK, 0.35)));
    place(pen, { scale: 0.1 }, painter);
  };
}

function chest(state: 'closed' | 'sealed' | 'opened'): Painter {
  const [wood, trim] = state === 'sealed' ? [{ ...TIMBER, colour: '#5c5058', paint: undefined }, IRON] : [TIMBER, GILT];
  return modelled((pen) => {
    if (state === 'opened') {
      carve(pen, 'M-250 -20L-280 -250Q0 -310 280 -250L250 -20Z', trim);
      inkedFill(pen, 'M-205 -30L-228 -212Q0 -258 228 -212L205 -30Z', '#5a1c28', 10);
      inkedFill(pen, 'M-250 -50H250L280 30H-280Z', '#1c0e14', 14);
    } else {
      carve(pen, 'M-285 10V-90Q-280 -240 -150 -240H150Q280 -240 285 -90V10Z', wood);
      bothSides(pen, () => carve(pen, 'M140 10V-245H165Q215 -240 220 -200V10Z', trim));
    }
    carve(pen, 'M-280 10H280L262 250H-262Z', wood);
    bothSides(pen, () => carve(pen, 'M140 10H220L212 255H140Z', trim));
    carve(pen, 'M-295 -15H295V45H-295Z', trim);
    if (state === 'sealed') {
      for (const chain of ['M-280 -170L280 220', 'M280 -170L-280 220']) {
        inkedStroke(pen, chain, '#566078', 26, 14);
        pen.setLineDash([34, 70]);
        inkedStroke(pen, chain, '#c4d0e0', 44, 12);
        pen.setLineDash([]);
      }
    }
    carve(pen, 'M-70 -50H70V80L0 135L-70 80Z', state === 'sealed' ? metal('#e2503f') : trim);
    fill(pen, `${oval(0, 12, 24)}M-12 12H12L18 78H-18Z`, INK);
  });
}

function brazier(isLit: boolean): Painter {
  const bowl = modelled((pen) => {
    carve(pen, 'M-50 60H50L40 170L170 230V265H-170V230L-40 170Z', PLATE);
    for (const [index, x] of [-130, 130, -45, 55].entries()) {
      drawBoulder(pen, { x, y: -85 - 12 * index, radius: 72, colour: isLit ? '#e86428' : '#8a8496', seed: index });
    }
    carve(pen, 'M-250 -60H250Q220 110 0 115Q-220 110 -250 -60Z', metal('#e0b068'));
    carve(pen, 'M-275 -85H275V-30H-275Z', GILT);
  });
  return (pen) => {
    glow(pen, [0, -8], 46, '#ff9a38', isLit ? 0.9 : 0.4);
    // With no flame to show it, a cold one must stand out from the dark by its size.
    place(pen, isLit ? { y: 8 } : { scale: 1.3 }, bowl);
    if (!isLit) return;
    const flame =
      'M-17-2C-26-14-14-20-15-30C-9-27-8-23-7-21C-8-31-1-35 1-43C12-34 8-27 11-22C14-24 15-27 15-30C24-19 24-9 17-2Z';
    inkedFill(pen, flame, gradient(pen, [0, -42], [0, 0], '#f04a24', '#ffa030'), 1.4);
    place(pen, { y: -1, scale: 0.58 }, () => fill(pen, flame, gradient(pen, [0, -42], [0, 0], '#ffd850', '#fff8d8')));
  };
}

/** The slab that a carved room's clue is cut in. */
const tablet: Painter = (pen) => {
  const face = slab(9, 7);
  inkedFill(pen, face, gradient(pen, [0, -40], [0, 40], '#c4bccb', '#8e869c'), 1.4);
  stroke(pen, slab(13, 4), faded(INK, 0.4), 1.4);
  place(pen, { y: 1.2 }, () => stroke(pen, slab(13, 4), faded(WHITE, 0.35), 1));
  for (const x of [-29, 29]) for (const y of [-29, 29]) fill(pen, oval(x, y, 2), faded(INK, 0.55));
};

const water: Painter = (pen) =>
  within(pen, slab(1.8, 10), () => {
    flood(pen, faded('#1c9ce8', 0.3));
    dab(pen, [-14, -14], 34, '#b0f0ff', 0.1);
    stroke(pen, 'M-32-24q4-4 8 0t8 0M14 28q4-4 8 0t8 0M-33 20q4-4 8 0', faded('#e8fcff', 0.45), 1.6);
  });

/** A pool's edge in the upper left quarter of a room, from that quarter's middle. The others are its mirror images. */
const SHORES = {
  corner: 'M-13 24.5V0Q-13-13 0-13H24.5',
  across: 'M-24.5-13H24.5',
  down: 'M-13-24.5V24.5',
  bay: 'M-24.5-13Q-13-13-13-24.5',
};

export function thingFrames(): Frames {
  const shores = Object.entries(SHORES).map(([name, line]) => [
    `shore-${name}`,
    inUnits(52, (pen) => {
      pen.lineCap = 'butt';
      inkedStroke(pen, line, '#7fe4ff', 3, 1.1);
    }),
  ]);
  return {
    pit: inUnits(92, pit),
    flag: inUnits(44, flag),
    stairs: inUnits(88, stairs),
    'chest-closed': inUnits(72, chest('closed')),
    'chest-sealed': inUnits(72, chest('sealed')),
    'chest-opened': inUnits(72, chest('opened')),
    'brazier-cold': inUnits(92, brazier(false)),
    'brazier-lit': inUnits(92, brazier(true)),
    tablet: inUnits(84, tablet),
    water: inUnits(96, water),
    rubble: inUnits(16, (pen) => drawBoulder(pen, { x: 0, y: 0, radius: 6, colour: '#a89088', seed: 3 })),
    ...Object.fromEntries(shores),
  };
}
