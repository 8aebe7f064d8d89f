import type { Scenery } from '../../src/content/biomes.ts';
import { flesh, metal, stone } from '../cast/materials.ts';
import type { Material } from '../paint/carve.ts';
import { icon } from '../paint/shapes.ts';
import { bones, cobweb, coins, type Litter, moss, pebbles, shards, straw } from './litter.ts';
import { coursed, crazy, type Paving } from './paving.ts';

export interface Look {
  /** A visited room, and one that can be entered now. */
  pale: string;
  dark: string;
  wall: string;
  rock: string;
  light: string;
  /** What glows in the joints of unvisited rooms. */
  seams?: string;
  paving: Paving;
  litter: readonly [Litter, Litter];
  /** Icons that stand on the rock. */
  ornaments: readonly (readonly [shape: string, material: Material])[];
}

export const LOOKS: Record<Scenery, Look> = {
  hollow: {
    pale: '#e2c898',
    dark: '#6e5f62',
    wall: '#a39cae',
    rock: '#4a4452',
    light: '#c8843c',
    paving: crazy(21),
    litter: [moss('#6f8f48'), pebbles('#b8a488')],
    ornaments: [
      [icon('mushroom-gills'), flesh('#d08a62')],
      [icon('mushroom-gills'), flesh('#98b070')],
    ],
  },
  crystal: {
    pale: '#e4d2b4',
    dark: '#665a8e',
    wall: '#aaa4d0',
    rock: '#433e62',
    light: '#7458e8',
    paving: crazy(29),
    litter: [shards('#7fd8e0'), shards('#c8a0f0')],
    ornaments: [
      [icon('crystal-growth'), metal('#7fd8e0')],
      [icon('crystal-cluster'), metal('#b890f0')],
    ],
  },
  mine: {
    pale: '#e6c48c',
    dark: '#7a5a42',
    wall: '#a8a4a4',
    rock: '#4a403e',
    light: '#e8982c',
    paving: coursed(84, 5),
    litter: [pebbles('#a8a0a0'), pebbles('#d0a458')],
    ornaments: [
      [icon('mine-wagon'), metal('#a08468')],
      [icon('old-lantern'), metal('#d8a850')],
    ],
  },
  grotto: {
    pale: '#e0d6ac',
    dark: '#50706a',
    wall: '#9ab4b0',
    rock: '#34484e',
    light: '#20a8b0',
    paving: crazy(14),
    litter: [moss('#3f9a78'), pebbles('#c8d0c0')],
    ornaments: [
      [icon('coral'), flesh('#e0808a')],
      [icon('coral'), flesh('#70d8c0')],
    ],
  },
  crypt: {
    pale: '#d8d4c0',
    dark: '#5a6274',
    wall: '#b0b4b8',
    rock: '#3a3e4a',
    light: '#58a890',
    paving: coursed(44, 3),
    litter: [cobweb, bones],
    ornaments: [
      [icon('tombstone'), stone('#98a0a8')],
      [icon('candles'), flesh('#dcd0a8')],
    ],
  },
  den: {
    pale: '#dcc890',
    dark: '#686240',
    wall: '#a89e88',
    rock: '#443e32',
    light: '#8aa428',
    paving: crazy(17),
    litter: [straw, bones],
    ornaments: [
      [icon('ribcage'), flesh('#cfc098')],
      [icon('dinosaur-bones'), flesh('#cfc098')],
    ],
  },
  lair: {
    pale: '#e8c09a',
    dark: '#6c4850',
    wall: '#a08c94',
    rock: '#3e2e38',
    light: '#f04a1c',
    seams: '#ff7a30',
    paving: crazy(25),
    litter: [coins, pebbles('#a08078')],
    ornaments: [
      [icon('egg-clutch'), flesh('#c86a50')],
      [icon('dinosaur-bones'), flesh('#b89880')],
    ],
  },
};
