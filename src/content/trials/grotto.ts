import type { Trial } from './trial.ts';

export const GROTTO_TRIALS: readonly Trial[] = [
  {
    name: 'Still water',
    lead: 'A pool shows how many pits lie in it, from the start.',
    idea: 'A pool is counted like any clue: once its pits are charted the rest is safe, and when its rooms run short they are pits.',
    biome: 'grotto',
    grade: 1,
    map: `
      # .-.-O-.
        | | | |
      O-.-.-. .
      | | | | |
      .-.-O-.-.
      | | | | |
      . @-.-.-.
      | | | |
      O-.-O-. #
    `,
    pools: `
      .aa..
      aa...
      .....
      ...bb
      ..bb.
    `,
  },
  {
    name: 'Wading in',
    lead: 'Compare a draft with the pool around it.',
    idea: 'A pool and a draft can share rooms. If one lies within the other and both need the same, the rooms left over are safe.',
    biome: 'grotto',
    grade: 2,
    map: `
      # .-.-O #
        | | |
      .-.-@-.-.
      | | | | |
      .-O-.-.-.
      |   |   |
      .-.-.-.-O
        | | |
      # O-.-O #
    `,
    pools: `
      .....
      .aaa.
      .aaa.
      .....
      .bbb.
    `,
  },
  {
    name: 'The deep end',
    lead: 'The pool needs more pits than the draft allows.',
    idea: 'Take a draft’s pits away from the pool that holds its rooms. What remains lies in the rest of the pool, and may fill it.',
    biome: 'grotto',
    grade: 2,
    map: `
      # O-.-O-. #
        | | | |
      .-.-.-.-.-.
      | | | | | |
      .-O-.-O-.-O
      | | | | | |
      O-O-.-.-.-.
          | |
      # # @-. # #
    `,
    pools: `
      ...bb.
      ....bb
      .aaa.b
      .a....
      ......
    `,
  },
  {
    name: 'Dry land',
    lead: 'The pool cannot hold all the pits that are left.',
    idea: 'Take a pool’s pits away from the floor’s. What remains lies outside the pool, and may fill every room there.',
    biome: 'grotto',
    grade: 2,
    map: `
      # .-?-O-. #
        | | | |
      @-.-.-?-.-.
      | | | | | |
      .-.-O-.-.-.
      |   | |   |
      ?-O-O-O-.-.
      | | | | | |
      .-.-.-.-.-.
      |         |
      O # # # # O
    `,
    pools: `
      ......
      ..aa..
      .aaaa.
      ......
      bb..cc
      b....c
    `,
  },
  {
    name: 'Under the arch',
    lead: 'Two clues are not enough here. Add two drafts together.',
    idea: 'Two clues that share no room add up. If together they use all of a third clue’s pits, its other rooms are safe. This is a chain.',
    biome: 'grotto',
    grade: 3,
    map: `
      # .-O-.-.-. #
        | | | | |
      O-.-.-.-O-O-.
      | | | | | | |
      .-.-.-.-.-.-.
        | | | | |
      # O-.-?-.-O #
          | | |
      # # .-@-. # #
    `,
    pools: `
      .......
      bb...cc
      baaaaac
      .a...a.
      .......
    `,
  },
];
