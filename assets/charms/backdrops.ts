import { between, seeded, times } from '../paint/maths.ts';
import { faded, INK, mix } from '../paint/palette.ts';
import { fill, flood, glow, gradient, type Painter, type Pen, stroke } from '../paint/pen.ts';
import { oval, tapered } from '../paint/shapes.ts';
import { drawCavern, drawMotes, STAGE_WIDTH } from '../scenes/scenery.ts';

/** A cavern of `rock`, lit from behind by `light`, with what sets the biome apart drawn in its shadow colour. */
function cavern(rock: string, light: string, dressing: (pen: Pen, shadow: string) => void): Painter {
  return (pen) => {
    flood(pen, gradient(pen, [0, 0], [STAGE_WIDTH, 0], '#14253a', rock, rock, mix(rock, INK, 0.4)));
    glow(pen, [650, 400], 620, light, 0.7);
    drawCavern(pen, 0.5, light, 470);
    dressing(pen, mix(rock, INK, 0.62));
    drawMotes(pen, light, 24, [120, 140], [1160, 500]);
    flood(pen, gradient(pen, [0, 520], [0, 660], faded(INK, 0), INK));
  };
}

/** The battle's backdrop in each biome that the cave's and the lair's do not suit. */
export const BIOME_BACKDROPS: Record<string, Painter> = {
  hollow: cavern('#3c3440', '#c8a070', (pen) => {
    const random = seeded('gusts');
    const gusts = times(14, (at) => {
      const [x, y] = [between(random, 100, 900), 170 + at * 24];
      return `M${x} ${y}Q${x + 160} ${y - between(random, 10, 50)} ${x + 340} ${y - 6}`;
    });
    fill(pen, tapered(gusts.join(''), 5), '#fff0d030');
  }),
  mine: cavern('#3e2a22', '#d8822c', (pen, shadow) => {
    for (const [half, top, width] of [
      [110, 340, 14],
      [230, 230, 26],
      [560, 100, 48],
    ]) {
      const [left, right, brace] = [640 - half, 640 + half, half * 0.3];
      const braces = `M${left} ${top + brace}l${brace} ${-brace}M${right} ${top + brace}l${-brace} ${-brace}`;
      const timbers = `M${left} 600V${top}M${right} 600V${top}M${left - width} ${top}H${right + width}${braces}`;
      stroke(pen, timbers, mix(shadow, '#a8602c', 12 / (width + 20)), width);
    }
    stroke(pen, 'M640 230V290', shadow, 3);
    fill(pen, 'M628 290h24l5 32h-34Z', '#ffe0a0');
    glow(pen, [640, 306], 130, '#ffb050', 0.8);
  }),
  grotto: cavern('#143a3e', '#28b898', (pen) => {
    fill(pen, 'M600 0h70l16 500h-104Z', gradient(pen, [0, 60], [0, 500], '#b0fff000', '#b0fff048'));
    fill(pen, oval(640, 550, 760, 66), gradient(pen, [0, 484], [0, 600], '#3ac8b8', '#0c3848'));
    for (const radius of [70, 140, 230, 340]) stroke(pen, oval(634, 508, radius, radius / 14), '#d0fff050', 2);
    glow(pen, [634, 496], 150, '#b0fff0', 0.5);
  }),
  crypt: cavern('#2c2444', '#8a64d8', (pen, shadow) => {
    // Drawn against the wall's own direction, so that they are holes in it.
    const arches = times(5, (at) => `M${at * 280 + 190} 620V290q0 -110 -110 -160q-110 50 -110 160V620Z`);
    fill(pen, `M0 0H${STAGE_WIDTH}V620H0Z${arches.join('')}`, faded(shadow, 0.9));
    stroke(pen, arches.join(''), '#b89cf038', 5);
    for (const x of [560, 640, 716]) fill(pen, `M${x - 24} 580V${(x % 70) + 470}a24 24 0 0 1 48 0V580Z`, shadow);
  }),
};
