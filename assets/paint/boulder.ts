import { between, FULL_TURN, type Point, polar, seeded, times } from './maths.ts';
import { INK, mix } from './palette.ts';
import { fill, inkedFill, type Pen } from './pen.ts';
import { polygon } from './shapes.ts';

export interface Boulder {
  x: number;
  y: number;
  radius: number;
  colour: string;
  /** Boulders with one seed have one shape. */
  seed: number;
}

/** A faceted stone lit from the upper left. */
export function drawBoulder(pen: Pen, { x, y, radius, colour, seed }: Boulder): void {
  const random = seeded(seed);
  const sides = Math.floor(between(random, 5, 8));
  const firstAngle = random() * FULL_TURN;
  const foot = times(sides, (side): Point => {
    const angle = firstAngle + ((side + random() / 2) / sides) * FULL_TURN;
    const [dx, dy] = polar(angle, radius * between(random, 0.85, 1.15));
    return [dx, dy * 0.92];
  });
  const crown = foot.map(([dx, dy]): Point => [dx * 0.68 - radius * 0.06, dy * 0.6 - radius * 0.25]);
  const face = (corners: Point[]): string => polygon(corners.map(([dx, dy]) => [x + dx, y + dy]));
  const top = mix(colour, random() < 0.5 ? '#8c7f78' : '#3b3852', random() * 0.3);
  inkedFill(pen, face(foot), mix(top, INK, 0.6), Math.max(0.9, radius * 0.045));
  foot.forEach((corner, side) => {
    const next = (side + 1) % sides;
    const light = -((corner[0] + foot[next][0]) * 0.6 + (corner[1] + foot[next][1]) * 0.8) / (2 * radius);
    const tone = light > 0.2 ? mix(top, '#f2e2cc', light * 0.3) : mix(top, '#150f22', 0.42 - light * 0.36);
    fill(pen, face([corner, foot[next], crown[next], crown[side]]), tone);
  });
  fill(pen, face(crown), top);
}
