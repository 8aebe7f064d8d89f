import type { Trial } from './trial.ts';

export const CRYSTAL_TRIALS: readonly Trial[] = [
  {
    name: 'Corners',
    lead: 'A glimmer counts all eight cells around it, through walls too.',
    idea: 'Glimmers see diagonally. One on a corner often has a single hidden room left, so start there.',
    biome: 'crystal',
    grade: 1,
    map: `
      # O-.-O #
        | | |
      O-. . .-.
      | | | | |
      .-.-.-.-@
        | | |
      # .-O-. #
    `,
  },
  {
    name: 'One more',
    lead: 'Compare neighbours. What does the larger number see that the smaller does not?',
    idea: 'If one clue’s hidden rooms all belong to another, subtract. The difference lies in the extra rooms, and may fill them.',
    biome: 'crystal',
    grade: 2,
    map: `
      @-.-.-O-.
      | | | | |
      .-.-.-.-.
      | | | | |
      O-.-O-.-O
        | | |
      # .-.-. #
          |
      # # O # #
    `,
  },
  {
    name: 'One and two',
    lead: 'A 1 stands beside a 2. How many pits can the rooms that they share hold?',
    idea: 'The rooms shared by a 1 and a 2 hold one pit at most. If the 2 has only one other room, that is a pit, and the 1’s other rooms are safe.',
    biome: 'crystal',
    grade: 2,
    map: `
      O-.-.-.-.-.
      | | | | | |
      O-.-O-.-.-.
      | | | | | |
      ?-.-.-.-.-.
      | | | | | |
      .-@-.-.-O-O
          | |
      # # ?-O # #
    `,
  },
  {
    name: 'The wide gap',
    lead: 'Look for a large number beside a small one.',
    idea: 'When two clues differ by as many pits as the larger has rooms of its own, those are all pits, and the smaller’s own rooms are safe.',
    biome: 'crystal',
    grade: 2,
    map: `
      @-.-?-.-O #
      | | | | |
      .-.-.-O-.-.
      | | | | | |
      ?-.-.-O-.-.
      | | | | | |
      .-O-.-O-O-.
      | | | | | |
      O-O-.-.-.-.
        | | | | |
      # .-.-.-.-.
    `,
  },
  {
    name: 'Writing on the wall',
    lead: 'A carved room is safe, and shows its clue before you can reach it.',
    idea: 'A carved clue counts like any other. Compare it with the clues on your side, and the rooms between give way.',
    biome: 'crystal',
    grade: 2,
    map: `
      # ?-.-.-. #
        | | | |
      .-?-@-?-O-O
      | |     | |
      O-. # # .-.
      | |     | |
      !-. # # .-.
      | |     | |
      O-!-.-.-.-O
        | | | |
      # O-O-?-. #
    `,
  },
];
