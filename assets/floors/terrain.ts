import type { Canvas } from '@napi-rs/canvas';
import { type Boulder, drawBoulder } from '../paint/boulder.ts';
import { carve } from '../paint/carve.ts';
import { between, FULL_TURN, type Random, seeded, times } from '../paint/maths.ts';
import { faded, INK, mix, WHITE } from '../paint/palette.ts';
import {
  centred,
  dab,
  fill,
  flood,
  fromIconBox,
  glow,
  gradient,
  type Painter,
  type Pen,
  place,
  stroke,
  within,
} from '../paint/pen.ts';
import { polygon } from '../paint/shapes.ts';
import type { Frames } from '../sprites/atlas.ts';
import type { Look } from './looks.ts';
import { inUnits, SLAB, slab } from './units.ts';

const VARIANTS = 4;
const NIGHT = '#14101f';
const WALL_STONES = 7;

function pile(pen: Pen, stones: Boulder[]): void {
  for (const stone of stones.toSorted((a, b) => a.y - b.y)) drawBoulder(pen, stone);
}

function pave(pen: Pen, look: Look, colour: string, random: Random): void {
  flood(pen, colour);
  const stones = look.paving(random).map(polygon);
  for (const stone of stones) fill(pen, stone, mix(colour, random() < 0.5 ? WHITE : INK, random() * 0.055));
  place(pen, { x: 0.5, y: 0.9 }, () => stroke(pen, stones.join(''), faded(WHITE, 0.1), 1));
  stroke(pen, stones.join(''), faded(mix(colour, INK, 0.75), 0.24), 1.1);
  for (let stain = 0; stain < 7; stain++) {
    dab(pen, [between(random, -48, 48), between(random, -48, 48)], between(random, 8, 24), look.rock, 0.05);
  }
  if (look.seams && colour !== look.pale) stroke(pen, stones[0] + stones[1], faded(look.seams, 0.5), 1.3);
}

/** One variant has the same stones in every light, so a room only brightens as it is reached. */
function room(look: Look, variant: number, light: 'visited' | 'joined' | 'far'): Painter {
  return (pen) => {
    const random = seeded(`${look.pale} ${variant}`);
    const colour = light === 'visited' ? look.pale : look.dark;
    within(pen, SLAB, () => {
      pave(pen, look, colour, random);
      pen.globalAlpha = light === 'visited' ? 0.7 : 0.45;
      place(pen, { turn: (variant * FULL_TURN) / 4 }, () =>
        place(pen, { x: 43, y: 43 }, () => look.litter[variant]?.(pen, random)),
      );
      pen.globalAlpha = 1;
      flood(pen, gradient(pen, [0, -48], [0, 48], faded(WHITE, 0.06), faded(NIGHT, 0.02), faded(NIGHT, 0.14)));
      if (light === 'visited') dab(pen, [0, -4], 50, '#fff4d8', 0.16);
      // An unvisited room stands proud, like a key yet to be pressed, and a visited one lies sunk.
      const [top, foot] =
        light === 'visited' ? [faded(NIGHT, 0.22), faded(WHITE, 0.2)] : [faded(WHITE, 0.24), faded(NIGHT, 0.5)];
      stroke(pen, SLAB, gradient(pen, [-8, -46], [8, 46], top, faded(colour, 0.1), foot), 6);
      if (light === 'far') flood(pen, faded(NIGHT, 0.42));
    });
    stroke(pen, SLAB, mix(colour, INK, light === 'visited' ? 0.55 : 0.8), 1.4);
  };
}

function rock(look: Look, variant: number): Painter {
  return (pen) => {
    const random = seeded(`${look.rock} ${variant}`);
    fill(pen, slab(0, 6), mix(look.rock, INK, 0.75));
    const stones = times(9, (index) => ({
      x: ((index % 3) - 1) * 26 + between(random, -3, 3),
      y: (Math.floor(index / 3) - 1) * 26 + between(random, -3, 3),
      radius: between(random, 15, 18),
      colour: look.rock,
      seed: random(),
    }));
    pile(pen, stones);
    const ornament = look.ornaments[variant];
    if (!ornament) {
      drawBoulder(pen, { x: 0, y: 2, radius: 26, colour: mix(look.rock, look.wall, 0.15), seed: random() });
      return;
    }
    const [shape, material] = ornament;
    glow(pen, [0, 0], 46, material.colour, 0.4);
    // Dulled, so that it is not taken for something to fetch.
    const dulled = { ...material, colour: mix(material.colour, look.rock, 0.25), grow: 3 };
    place(
      pen,
      { y: -3, scale: 0.11 },
      fromIconBox(() => carve(pen, shape, dulled)),
    );
    pile(
      pen,
      times(3, (index) => ({ x: 19 * index - 19, y: 27, radius: 10, colour: look.rock, seed: random() })),
    );
  };
}

function wall(look: Look, variant: number, [across, down]: readonly [number, number]): Painter {
  return (pen) => {
    const random = seeded(`${look.wall} ${variant} ${across}`);
    const line = `M${-46 * across} ${-46 * down}L${46 * across} ${46 * down}`;
    place(pen, { x: 0.6, y: 2.4 }, () => stroke(pen, line, faded(INK, 0.3), 19));
    stroke(pen, line, INK, 13);
    const stones = times(WALL_STONES + 1, (index) => {
      const isEnd = index % WALL_STONES === 0;
      const along = (index / WALL_STONES - 0.5) * 96;
      const aside = isEnd ? 0 : between(random, -1, 1);
      const radius = isEnd ? 9 : between(random, 7.8, 9.4);
      return {
        x: along * across + aside * down,
        y: along * down + aside * across,
        radius,
        colour: mix(look.wall, WHITE, 0.16),
        seed: random(),
      };
    });
    pile(pen, stones);
  };
}

/** The rock round the board, in the biome's light. It is stretched over the window, so it is kept soft. */
function backdrop(look: Look): Canvas {
  const random = seeded(look.light);
  const stones = times(900, (seed) => ({
    x: between(random, -520, 520),
    y: between(random, -320, 320),
    radius: 12 + random() * random() * 34,
    colour: look.rock,
    seed,
  }));
  return centred(
    1000,
    (pen) => {
      flood(pen, NIGHT);
      pile(pen, stones);
      flood(pen, faded(mix(NIGHT, INK, 0.5), 0.8));
      glow(pen, [0, 0], 620, look.light, 0.3);
      // The gaps between the rooms must stay dark.
      dab(pen, [0, 0], 300, INK, 0.55);
    },
    600,
  );
}

export function terrainFrames(look: Look): Frames {
  const variants = times(VARIANTS, (variant) => [
    ...(['visited', 'joined', 'far'] as const).map((light) => [
      `${light}-${variant}`,
      inUnits(96, room(look, variant, light)),
    ]),
    [`rock-${variant}`, inUnits(96, rock(look, variant))],
    [`wall-across-${variant}`, inUnits(118, wall(look, variant, [1, 0]), 28)],
    [`wall-down-${variant}`, inUnits(26, wall(look, variant, [0, 1]), 120)],
  ]);
  return { backdrop: backdrop(look), ...Object.fromEntries(variants.flat()) };
}
