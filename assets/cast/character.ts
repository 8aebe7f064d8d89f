import type { Material } from '../paint/carve.ts';
import type { Painter } from '../paint/pen.ts';

export interface Character {
  /** For tokens: centred on the origin, about 512 units across. */
  face: Painter;
  /** For battles: a bust with x from -400 to 400 and y from 0 down to 800. */
  figure: Painter;
}

export interface Hero extends Character {
  hand: Material;
  /** The starting weapon, upright, with its grip on the origin. */
  weapon: Painter;
}
