import type { FloorMap } from '../floor-maps.ts';

export interface Trial extends FloorMap {
  readonly name: string;
  /** Shown from the start: any new rule, and where to look. */
  readonly lead: string;
  /** The one pattern that it turns on, which is told once it is solved. */
  readonly idea: string;
}
