import type { Trial } from './trial.ts';

export const MINE_TRIALS: readonly Trial[] = [
  {
    name: 'Down the shaft',
    lead: 'A gale counts the pits in its whole row or column, as its arrow shows.',
    idea: 'A gale reaches far beyond the rooms that you can enter. Chart a distant pit now, and it will settle other clues later.',
    biome: 'mine',
    grade: 1,
    map: `
      >->-.-.-O
      |   |   |
      > # O # O
      |   |   |
      .-v->-.-O
      |   |   |
      v # . # v
      |   |   |
      O->-.-.-@
    `,
  },
  {
    name: 'Cave-in',
    lead: 'Rock stops a gale. Pits do not.',
    idea: 'A gale counts only as far as rock, so each stretch of a row or column has a count of its own.',
    biome: 'mine',
    grade: 1,
    map: `
      O-O # v-v
      | |   | |
      v-.-v-.->
        |   |
      # O # v #
        |   |
      O->-v-.-.
      | |   | |
      v-@ # O-.
    `,
  },
  {
    name: 'Clear the line',
    lead: 'Find a draft whose hidden rooms all lie in one gale’s line.',
    idea: 'When a draft pins down all of a gale’s pits, the rest of the line is safe, however long it is.',
    biome: 'mine',
    grade: 2,
    map: `
      # v-.-O-O #
          | | |
      v->-.-.-.-O
      | | | | | |
      >-.-O->-.->
      | | | | | |
      O-.-O-.-v-.
        | | |
      # v-.-@-> #
    `,
  },
  {
    name: 'Side gallery',
    lead: 'This draft needs more pits than the gale through it can give.',
    idea: 'A gale limits what a draft can find along its line. The rest of the draft’s pits must lie off to the side.',
    biome: 'mine',
    grade: 2,
    map: `
      v-.-.-v # #
      | | | |
      v-v-O-O-O #
      | | | | |
      .-v-.-O-.->
      |   | |   |
      v-O-.-O-v-@
        | | | | |
      # .-.-.-?->
          | | | |
      # # .-O-O-v
    `,
  },
  {
    name: 'The last seam',
    lead: 'When the clues run dry, compare one with the pits left.',
    idea: 'If one clue needs all the pits that the floor has left, every room outside it is safe.',
    biome: 'mine',
    grade: 2,
    map: `
      # # O-.-O # #
          | | |
      # O-.-v-.-> #
        | | | | |
      ?-.->-v-v-?->
        | | | | |
      # v-O-.-v-v #
          | | |
      # # .-.-@ # #
    `,
  },
];
