import type { Trial } from './trial.ts';

export const DEN_TRIALS: readonly Trial[] = [
  {
    name: 'The hunt',
    lead: 'A stench means that the Wumpus is within two moves. Find its room, and shoot.',
    idea: 'Each room with no stench rules out all within two moves of it. When a stench has one room left, shoot there.',
    biome: 'den',
    grade: 1,
    map: `
      # O-.-. #
        | | |
      .-.-W-.-.
      |   |   |
      .-O-.-.-.
      | | | | |
      .-.-.-O-.
        | | |
      # @-.-. #
    `,
  },
  {
    name: 'Only one',
    lead: 'You need not know where the Wumpus is to know where it is not.',
    idea: 'There is only one Wumpus, so it is within reach of every stench. A room beyond any one stench is free of it.',
    biome: 'den',
    grade: 1,
    map: `
      .-.-.-W-.-O
      | | | | | |
      .-O-.-.-.-O
      | |     | |
      .-. # # @-.
        |     |
      .-.-.-O-.-.
        | | | |
      # .-.-.-. #
    `,
  },
  {
    name: 'Across the pit',
    lead: 'A stench drifts over pits as if they were rooms.',
    idea: 'Count a stench’s two moves through pits too. The Wumpus may be close, although the way to it is long.',
    biome: 'den',
    grade: 1,
    map: `
      # # O # #
          |
      # .-.-O #
        | | |
      . .-O-. @
      | | | | |
      .-.-.-.-.
      | | | | |
      .-.-W-O-.
        | | |
      # O-.-. #
    `,
  },
  {
    name: 'Through the lair',
    lead: 'The Wumpus never lives in a pit.',
    idea: 'Finding the Wumpus also finds a room with no pit. Shoot, and that room opens the way and settles the drafts around it.',
    biome: 'den',
    grade: 2,
    map: `
      # # O-. # #
          | |
      # .-.-W-. #
        | | | |
      . .-.-O-! .
      | | | | | |
      .-.-O-.-.-.
      | | | | | |
      .-@-.-!-O-.
      |   | |   |
      O # O-. # .
    `,
  },
  {
    name: 'Every last pit',
    lead: 'Count, compare, and at the end add up what is left.',
    idea: 'The pits left can be the third clue of a chain: add up two clues that share no room, and take them from the floor’s total.',
    biome: 'den',
    grade: 3,
    map: `
      # # .-.-. # #
          | | |
      # W-.-.-.-. #
        | | | | |
      # .-.-.-O-. #
        | | | | |
      # O-.-?-.-. #
          | | |
      # # .-.-. # #
          | | |
      O-O-.-.-.-.-.
      | | | | | | |
      .-.-.-.-O-.-@
        | | | | |
      # O-.-.-.-O #
    `,
  },
];
