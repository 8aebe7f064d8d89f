import type { Trial } from './trial.ts';

export const CRYPT_TRIALS: readonly Trial[] = [
  {
    name: 'Through stone',
    lead: 'An echo counts up to two cells north, east, south and west, even through rock.',
    idea: 'An echo passes over rock and pits alike, so it can settle a room in another corridor.',
    biome: 'crypt',
    grade: 1,
    map: `
      .-.-.-O-.
      |   |   |
      . # . # @
      |   |   |
      .-O-.-.-.
      |   |   |
      . # O # .
      |   |   |
      .-.-.-.-O
        | | |
      # .-.-O #
    `,
  },
  {
    name: 'Call and answer',
    lead: 'Two echoes in one line hear some of the same rooms.',
    idea: 'Echoes in one row or column overlap along it. Compare them, and the rooms that only one of them hears are settled.',
    biome: 'crypt',
    grade: 2,
    map: `
      # # O-.-. # #
          | | |
      .-.-. . .-@-.
      | | | | | | |
      O-O-.-.-.-.-O
          | | |
      # # .-.-O # #
          | | |
      # # O-.-. # #
    `,
  },
  {
    name: 'Round the corner',
    lead: 'These echoes are in different lines, yet they share two rooms.',
    idea: 'Two echoes on opposite corners of a rectangle both hear its other two corners. That is enough to compare them.',
    biome: 'crypt',
    grade: 2,
    map: `
      # .-O-O-. #
        | | | |
      .-.-.-.-.-O
      | | | | | |
      !-.-O-.-.-.
      | | | | | |
      .-.-O-.-.-.
      |   | |   |
      . # .-@ # .
    `,
  },
  {
    name: 'Between two tombs',
    lead: 'The middle echo needs more than its two neighbours can give.',
    idea: 'Two clues can each limit a part of a third. What they cannot supply between them must lie in its other rooms.',
    biome: 'crypt',
    grade: 3,
    map: `
      # O-. # O-. #
        | |   | |
      # .-.-O-.-. #
        | | | | |
      !-.-O-.-O-.-!
        | | | | |
      # .-.-.-.-. #
            |
      # # # @ # # #
    `,
  },
  {
    name: 'Just suppose',
    lead: 'Pencil in a pit, and follow it from clue to clue. Does anything break?',
    idea: 'Suppose that a room is a pit, or that it is safe, and count on from there. If a clue breaks, the opposite is true.',
    biome: 'crypt',
    grade: 3,
    map: `
      # .-O-.-.-@ #
        | | | | |
      .-.-.-.-O-.-.
      |   | | |   |
      . # . . . # .
      |   | | |   |
      O-.-.-.-.-.-O
        | | | | |
      # .-O-.-O-. #
        |   |   |
      # O # O # . #
    `,
  },
];
