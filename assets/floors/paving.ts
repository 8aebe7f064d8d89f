// Each paving is a list of stones that covers a room, in map units from its middle.
import { between, type Point, type Random, times } from '../paint/maths.ts';

export type Paving = (random: Random) => Point[][];

const REACH = 60;

function box(left: number, top: number, width: number, height: number): Point[] {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

/** The part of a stone that is nearer to its own middle than to another's. */
function trimmed(corners: Point[], own: Point, other: Point): Point[] {
  const lead = ([x, y]: Point): number =>
    (x - other[0]) ** 2 + (y - other[1]) ** 2 - (x - own[0]) ** 2 - (y - own[1]) ** 2;
  return corners.flatMap((from, index): Point[] => {
    const to = corners[(index + 1) % corners.length];
    const share = lead(from) / (lead(from) - lead(to));
    const crossing: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    return [...(lead(from) >= 0 ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
  });
}

export function crazy(spacing: number): Paving {
  return (random) => {
    const middles: Point[] = [];
    for (let attempt = 0; attempt < 500; attempt++) {
      const [x, y] = [between(random, -REACH, REACH), between(random, -REACH, REACH)];
      if (middles.every((other) => Math.hypot(other[0] - x, other[1] - y) > spacing)) middles.push([x, y]);
    }
    const whole = box(-REACH, -REACH, 2 * REACH, 2 * REACH);
    return middles.map((own) =>
      middles.reduce((stone, other) => (other === own ? stone : trimmed(stone, own, other)), whole),
    );
  };
}

/** Rows of blocks or planks, each row shifted against the last. */
export function coursed(width: number, rows: number): Paving {
  const height = 96 / rows;
  return (random) =>
    times(rows, (row) => {
      const start = -REACH - width * ((row % 2) / 2 + random() * 0.3);
      return times(Math.ceil((2 * REACH) / width) + 1, (at) =>
        box(start + at * width, row * height - 48, width, height),
      );
    }).flat();
}
