import type { HeroKind } from '../content/bestiary.ts';
import type { Scenery } from '../content/biomes.ts';
import { SKILLS } from '../content/powers.ts';
import type { Difficulty } from '../content/presets.ts';

// What each choice of a setting does to the game.

export const BIOME_GISTS: Record<Scenery, string> = {
  hollow: 'A draft counts the pits one passage away.',
  crystal: 'A glimmer counts the pits in the eight cells around, through walls.',
  mine: 'A gale counts the pits along its row or column, as far as rock.',
  grotto: 'Each pool tells how many of its rooms are pits. Rooms have drafts.',
  crypt: 'An echo counts the pits up to two cells away in a straight line.',
  den: 'Drafts, and a hidden Wumpus that you smell from two moves away.',
  lair: 'Glimmers mixed with another clue. Each brazier weakens the dragon.',
};

export const GRADE_GISTS: Record<number, string> = {
  1: 'Gentle: one clue at a time is always enough.',
  2: 'Tricky: in places you must compare two clues.',
  3: 'Hard: at least once you must weigh three clues together.',
};

export const DIFFICULTY_GISTS: Record<Difficulty, string> = {
  easy: 'A small cave, where one clue at a time is enough.',
  normal: 'A larger cave, where you must sometimes compare two clues.',
  hard: 'A big cave full of pits, where you must often compare clues.',
};

export function tellSkillOf(hero: HeroKind): string {
  const { name, cost, text } = SKILLS[hero];
  return `Skill: ${name}. ${text} It costs ${cost} Focus, and charting pits earns it.`;
}
