import type { Material } from '../paint/carve.ts';
import { between, type Random, seeded } from '../paint/maths.ts';
import { BONE, faded, GOLD, INK, LEATHER, mix, WHITE, WOOD } from '../paint/palette.ts';
import { fill, type Painter, type Pen, stroke } from '../paint/pen.ts';
import { oval, tapered } from '../paint/shapes.ts';

export const metal = (colour: string): Material => ({ colour, shine: 0.75, bevel: 50, softness: 4 });
export const cloth = (colour: string): Material => ({ colour, shine: 0.08, bevel: 70, softness: 5 });
export const flesh = (colour: string): Material => ({ colour, shine: 0.22, bevel: 60, softness: 5 });
export const stone = (colour: string): Material => ({ colour, shine: 0.25, bevel: 26, softness: 1, grain: 0.5 });

export const PLATE = metal('#a3b4cc');
export const IRON = metal('#6f7890');
export const GILT = metal(GOLD);
export const BLADE: Material = { colour: '#dce8f6', shine: 0.9, bevel: 60, softness: 1, grain: 0.1 };
export const HORN: Material = { colour: BONE, shine: 0.4, ink: 0.8 };
export const HIDE = cloth(LEATHER);

const TEXTURE_REACH = 920;

/** Calls `mark` across a staggered grid wide enough for any figure. */
function texture(spacing: number, mark: (pen: Pen, x: number, y: number, random: Random) => void): Painter {
  return (pen) => {
    const random = seeded(spacing);
    for (let row = 0, y = -TEXTURE_REACH / 2; y < TEXTURE_REACH; row++, y += spacing * 0.7) {
      for (let x = -TEXTURE_REACH + ((row % 2) * spacing) / 2; x < TEXTURE_REACH; x += spacing) mark(pen, x, y, random);
    }
  };
}

export function scales(size: number): Painter {
  return texture(size, (pen, x, y, random) => {
    const scallop = `M${x} ${y}q${size / 2} ${size} ${size} 0`;
    stroke(pen, scallop, faded('#1c0418', between(random, 0.12, 0.42)), size * 0.1);
  });
}

export function spots(colour: string, spacing: number): Painter {
  return texture(spacing, (pen, x, y, random) => {
    const radius = spacing * between(random, 0.05, 0.17);
    if (random() < 0.55) fill(pen, oval(x + random() * spacing * 0.6, y + random() * spacing * 0.4, radius), colour);
  });
}

function strands(colour: string, spacing: number, length: number): Painter {
  return texture(spacing, (pen, x, y, random) => {
    const [rootX, rootY, lean] = [x + random() * spacing, y + random() * spacing, between(random, -3, 12)];
    const strand = `M${rootX} ${rootY}Q${rootX} ${rootY + length / 2} ${rootX + lean} ${rootY + length}`;
    fill(pen, tapered(strand, 5), random() < 0.65 ? mix(colour, INK, 0.4) : mix(colour, WHITE, 0.25));
  });
}

export const fur = (colour: string): Material => ({ ...cloth(colour), paint: strands(colour, 40, 44) });
export const TIMBER: Material = { ...cloth(WOOD), paint: strands(WOOD, 32, 110) };
