// Nothing here may look like a hole: players read holes as pits.
import { drawBoulder } from '../paint/boulder.ts';
import { between, FULL_TURN, type Point, polar, type Random, times } from '../paint/maths.ts';
import { BONE } from '../paint/palette.ts';
import { fill, inkedFill, type Pen, place, stroke } from '../paint/pen.ts';
import { oval } from '../paint/shapes.ts';
import type { Layout } from './layout.ts';

type Litter = (pen: Pen, random: Random) => void;

const moss: Litter = (pen, random) => {
  for (let tuft = 0; tuft < 46; tuft++) {
    const [x, y] = polar(Math.PI / 4 + between(random, -0.55, 0.55), 38 - random() * random() * 15);
    fill(pen, oval(x, y, between(random, 1, 3)), random() < 0.5 ? '#5c7a4866' : '#7a8f4a66');
  }
};

const oldBones: Litter = (pen, random) =>
  place(pen, { x: 18, y: 18, turn: random() * FULL_TURN }, () => {
    for (const bone of ['M-7 0H7M-7.5-1v2M7.5-1v2', 'M-3 8L4 4M-3.5 7l1 2']) {
      stroke(pen, bone, '#4a3630', 3.6);
      stroke(pen, bone, BONE, 1.9);
    }
  });

const bareFloor: Litter = () => {};
const ROOM_LITTER = [moss, bareFloor, oldBones, moss];

const GROWTHS = [
  { shape: 'M-4-1Q-4-6 0-6T4-1ZM-1-1H1V3H-1Z', colour: '#b0705a', lit: 'M-3-3Q-2-5.4 0-5.4Z', light: '#f3c78f' },
  { shape: 'M0-9L3-5L2 3H-2L-3-5Z', colour: '#4f8f96', lit: 'M0-9L0 3H-2L-3-5Z', light: '#8fcac6' },
];
const CLUSTER = [{}, { x: 5, y: 3, scale: 0.7 }, { x: -4.5, y: 3.5, scale: 0.6 }];

function spotsAtDepth(layout: Layout, random: Random, reach: number, low: number, high: number): Point[] {
  const spots = times(200, (): Point => [between(random, -reach, reach), between(random, -reach, reach)]);
  return spots.filter(([x, y]) => layout.intoRock(x, y) > low && layout.intoRock(x, y) < high);
}

export function drawLitter(pen: Pen, layout: Layout, variant: number, random: Random): void {
  const turn = (Math.floor(random() * 4) * FULL_TURN) / 4;
  if (layout.paved) place(pen, { turn }, () => ROOM_LITTER[variant](pen, random));
  pen.globalAlpha = 0.55;
  for (const [x, y] of spotsAtDepth(layout, random, 42, -8, -2).slice(0, 5)) {
    drawBoulder(pen, { x, y, radius: between(random, 1.2, 2.4), colour: '#c8b294', seed: random() });
  }
  pen.globalAlpha = 1;
}

/** Mushrooms or crystals on the walls of some tunnels. */
export function drawGrowth(pen: Pen, layout: Layout, variant: number, random: Random): void {
  const growth = GROWTHS[variant];
  if (!growth || layout.paved || random() < 0.3) return;
  for (const [x, y] of spotsAtDepth(layout, random, 34, 7, 12).slice(0, 1)) {
    for (const sprout of CLUSTER) {
      place(pen, { x, y }, () =>
        place(pen, sprout, () => {
          inkedFill(pen, growth.shape, growth.colour, 1);
          fill(pen, growth.lit, growth.light);
        }),
      );
    }
  }
}
