import type { Trial } from './trial.ts';

export const HOLLOW_TRIALS: readonly Trial[] = [
  {
    name: 'No room to spare',
    lead: 'A number counts the pits in the rooms joined to it. Chart every pit.',
    idea: 'When a clue has only as many hidden rooms as pits to find, every one of them is a pit.',
    biome: 'hollow',
    grade: 1,
    map: `
      # O-.-.
        | | |
      O-.-.-.
      | | | |
      .-.-.-@
      | | |
      O-.-. #
    `,
  },
  {
    name: 'All accounted for',
    lead: 'Chart the pits that you are sure of. Then look again at the numbers beside them.',
    idea: 'Once all of a clue’s pits are charted, its other rooms are safe. Each pit that you chart can open a new room.',
    biome: 'hollow',
    grade: 1,
    map: `
      O-.-@-.
      | | | |
      .-.-.-.
      | | | |
      . O-. .
      | | | |
      .-O-O-.
    `,
  },
  {
    name: 'Behind the wall',
    lead: 'A draft needs a passage. It does not blow through walls.',
    idea: 'A draft counts only the rooms that a passage joins to it. A wall leaves it fewer rooms, and so tells you more.',
    biome: 'hollow',
    grade: 1,
    map: `
      # .-.-O #
        | | |
      .-.-.-.-.
      | | | | |
      . O-.-. .
      | |   | |
      @-. O .-O
        | | |
      # O-.-. #
    `,
  },
  {
    name: 'The last word',
    lead: 'Some rooms are silent, and that is not a zero. Keep an eye on the pits left.',
    idea: 'The number of pits left is a clue too. When it reaches zero every hidden room is safe, even where no other clue reaches.',
    biome: 'hollow',
    grade: 1,
    map: `
      # # . # #
          |
      # . ? . #
        | | |
      .-?-@-.-.
      | | | | |
      ?-O-.-O-.
      | | | | |
      .-.-O-O-.
    `,
  },
  {
    name: 'Two of a mind',
    lead: 'No clue is enough by itself. Find two that count the same rooms.',
    idea: 'If one clue’s hidden rooms all belong to another, and both need the same number of pits, the other’s extra rooms are safe.',
    biome: 'hollow',
    grade: 2,
    map: `
      @-.-.-.-O
      |   | | |
      . O-.-.-.
      | | | | |
      .-.-.-.-.
      | | | | |
      .-.-O-. .
      | | |   |
      ?-.-O-O-.
    `,
  },
];
