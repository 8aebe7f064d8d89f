// Small flat details, drawn over carved forms.
import { beside, type Point } from '../paint/maths.ts';
import { faded, INK, mix, WHITE } from '../paint/palette.ts';
import { dab, fill, gradient, inkedFill, inkedStroke, type Pen, type Placement, place, within } from '../paint/pen.ts';
import { oval, spike, tapered } from '../paint/shapes.ts';
import { fineInk } from '../paint/style.ts';

const SCOWLING_EYE = 'M-32 10Q0 -8 34 -18Q36 20 2 22Q-18 22 -32 10Z';

/** Light that falls on the figure alone, which keeps the picture's edge crisp. */
export function sheen(pen: Pen, centre: Point, radius: number, colour: string, opacity = 0.35): void {
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  dab(pen, centre, radius, colour, opacity);
  pen.restore();
}

function scowl(pen: Pen, white: string, pupil: () => void): void {
  inkedFill(pen, SCOWLING_EYE, white, fineInk(pen));
  within(pen, SCOWLING_EYE, pupil);
  fill(pen, tapered('M-46 16Q-4 -14 50 -28', 11), INK);
}

/** A glowing, slit eye whose inner corner points left. */
export function beastEye(pen: Pen, placement: Placement, colour: string): void {
  place(pen, placement, () => {
    sheen(pen, [2, 6], 48, colour, 0.2);
    scowl(pen, colour, () => {
      dab(pen, [4, 8], 22, mix(colour, WHITE, 0.7));
      fill(pen, tapered('M4 -14Q4 4 4 24', 11), INK);
    });
  });
}

export function beastEyes(pen: Pen, placement: Placement, colour: string): void {
  for (const flip of [true, false]) place(pen, { flip }, () => beastEye(pen, placement, colour));
}

/** A hero's pair of eyes, `apart` from the middle of the face and glancing right. */
export function heroEyes(pen: Pen, apart: number, iris: string): void {
  for (const side of [-1, 1]) {
    place(pen, { x: side * apart, flip: side < 0, scale: 0.95 }, () =>
      scowl(pen, '#fff8ea', () => {
        const x = 3 + side * 7;
        fill(pen, oval(x, 5, 15), iris);
        fill(pen, oval(x, 5, 8), INK);
        fill(pen, oval(x + side * 5, 3, 3.5), WHITE);
      }),
    );
  }
}

export function fang(pen: Pen, root: Point, tip: Point, radius: number, bend = 0): void {
  const ivory = gradient(pen, root, tip, '#d0aa78', '#fff4d6', '#fffaea');
  inkedFill(pen, spike(root, tip, radius, bend), ivory, fineInk(pen));
}

/** A row of fangs along a gum; positive lengths point clockwise of it, so down from a gum drawn rightward. */
export function fangs(pen: Pen, from: Point, to: Point, radius: number, lengths: number[]): void {
  for (const [index, length] of lengths.entries()) {
    const along = index / (lengths.length - 1);
    fang(pen, beside(from, to, along), beside(from, to, along, length), radius);
  }
}

export function studs(pen: Pen, radius: number, colour: string, ...centres: Point[]): void {
  for (const [x, y] of centres) {
    const lustre = gradient(
      pen,
      [x, y - radius],
      [x, y + radius],
      mix(colour, WHITE, 0.5),
      colour,
      mix(colour, INK, 0.4),
    );
    inkedFill(pen, oval(x, y, radius), lustre, fineInk(pen) * 0.7);
    fill(pen, oval(x - radius * 0.3, y - radius * 0.35, radius * 0.28), faded(WHITE, 0.85));
  }
}

/** A strap or trim, for a material's `paint`. */
export function band(pen: Pen, line: string, colour: string, width: number): void {
  inkedStroke(pen, line, colour, width, 4.5);
}
