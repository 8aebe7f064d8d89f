import type { Character, Hero } from './character.ts';
import { dragon } from './dragon.ts';
import { barbarian } from './heroes/barbarian.ts';
import { knight } from './heroes/knight.ts';
import { ranger } from './heroes/ranger.ts';
import { fishMonster } from './monsters/fish-monster.ts';
import { gargoyle } from './monsters/gargoyle.ts';
import { goblin } from './monsters/goblin.ts';
import { golem } from './monsters/golem.ts';
import { mimic } from './monsters/mimic.ts';
import { ogre } from './monsters/ogre.ts';
import { orc } from './monsters/orc.ts';
import { slime } from './monsters/slime.ts';
import { spectre } from './monsters/spectre.ts';
import { spider } from './monsters/spider.ts';
import { wolf } from './monsters/wolf.ts';
import { wyvern } from './monsters/wyvern.ts';
import { bloatedDragon } from './wyrms/bloated.ts';
import { broodingDragon } from './wyrms/brooding.ts';
import { ironDragon } from './wyrms/iron.ts';
import { ragingDragon } from './wyrms/raging.ts';

export const HEROES: Record<string, Hero> = { knight, barbarian, ranger };

/** Each entry is baked into the sprite `token-<id>` and the battle picture `figures/<id>.webp`. */
export const MONSTERS: Record<string, Character> = {
  slime,
  goblin,
  spider,
  wolf,
  'fish-monster': fishMonster,
  orc,
  mimic,
  spectre,
  gargoyle,
  ogre,
  golem,
  wyvern,
};

export const DRAGONS: Record<string, Character> = {
  dragon,
  'iron-dragon': ironDragon,
  'raging-dragon': ragingDragon,
  'bloated-dragon': bloatedDragon,
  'brooding-dragon': broodingDragon,
};
