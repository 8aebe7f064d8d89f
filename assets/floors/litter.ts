// What lies about in a corner of a room. It stays small and dull, and never looks like a hole, a mark or a prize.
import { drawBoulder } from '../paint/boulder.ts';
import { between, type Random, times } from '../paint/maths.ts';
import { BONE, faded } from '../paint/palette.ts';
import { fill, inkedFill, inkedStroke, type Pen, place, stroke } from '../paint/pen.ts';
import { oval } from '../paint/shapes.ts';

/** The corner is at the origin, and the room lies up and to the left of it. */
export type Litter = (pen: Pen, random: Random) => void;

function strewn(count: number, reach: number, draw: Litter): Litter {
  return (pen, random) => {
    for (let index = 0; index < count; index++) {
      const [x, y] = times(2, () => -5 - reach * random() ** 1.6);
      place(pen, { x, y, turn: between(random, -0.7, 0.7) }, () => draw(pen, random));
    }
  };
}

export const moss = (colour: string): Litter =>
  strewn(60, 24, (pen, random) =>
    fill(pen, oval(0, 0, between(random, 1, 3)), faded(colour, between(random, 0.2, 0.6))),
  );

export const pebbles = (colour: string): Litter =>
  strewn(4, 18, (pen, random) =>
    drawBoulder(pen, { x: 0, y: 0, radius: between(random, 2, 4.5), colour, seed: random() }),
  );

export const shards = (colour: string): Litter =>
  strewn(4, 16, (pen) => {
    inkedFill(pen, 'M0-7L2.6-3L1.6 3H-1.6L-2.6-3Z', colour, 0.6);
    fill(pen, 'M0-7V3H-1.6L-2.6-3Z', '#ffffff70');
  });

export const coins = strewn(6, 18, (pen) => inkedFill(pen, oval(0, 0, 2.8, 2.1), '#e8b84c', 0.5));

export const straw = strewn(26, 22, (pen, random) =>
  stroke(pen, `M-6 3Q0 ${between(random, -3, 3)} 6-3`, random() < 0.5 ? '#c8b060' : '#7a6830', 0.9),
);

export const bones: Litter = (pen, random) =>
  place(pen, { x: -17, y: -17, turn: random() * 3 }, () => {
    for (const bone of ['M-7 0H7M-7.5-1v2M7.5-1v2', 'M-3 8L4 4M-3.5 7l1 2']) inkedStroke(pen, bone, BONE, 1.9, 0.6);
  });

export const cobweb: Litter = (pen) => {
  const rings = [12, 20, 28].map(
    (far) => `M${-far} 0Q${-far * 0.7} ${-far * 0.2} ${-far * 0.7} ${-far * 0.7}Q${-far * 0.2} ${-far * 0.7} 0 ${-far}`,
  );
  stroke(pen, `M0 0L-24-24M0 0L-32-10M0 0L-10-32${rings.join('')}`, '#f4f4f0b0', 0.7);
};
