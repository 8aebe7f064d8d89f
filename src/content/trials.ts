import type { FloorMap } from './floor-maps.ts';

export interface Trial extends FloorMap {
  readonly name: string;
  /** The one pattern that it turns on, which is told once it is solved. */
  readonly idea: string;
}

/** Five to a biome, in the order of play. */
export const TRIALS: readonly Trial[] = [
  {
    name: 'The last room',
    idea: 'When a clue has as many rooms left as pits, they are all pits.',
    biome: 'hollow',
    grade: 1,
    map: `
      @-.-.-.
      | | | |
      .-.-.-.
      | | | |
      .-O-.-.
      | | | |
      .-.-.-O
    `,
  },
];
