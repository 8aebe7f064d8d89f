import { expect, test } from 'vitest';
import { Character } from '../../src/core/rules/character.ts';

const figuresOf = (one) => [one.getName(), one.getStrength(), one.getDefense(), one.getHealth(), one.getSpeed()];

test('both constructors set the five figures', () => {
  const expected = ['Barbarian', 5, 3, 20, 2];
  expect(figuresOf(new Character('Barbarian', 5, 3, 20, 2))).toEqual(expected);
  expect(figuresOf(new Character({ name: 'Barbarian', strength: 5, defense: 3, health: 20, speed: 2 }))).toEqual(
    expected,
  );
});

test('a character has no public field', () => {
  expect(Reflect.ownKeys(new Character('Barbarian', 5, 3, 20, 2))).toEqual([]);
});

test.each([
  [8, 'open', 5],
  [3, 'open', 0],
  [1, 'open', 0],
  [8, 'braced', 2],
  [8, 'pierced', 8],
  [8, 'guarding', 3],
  [4, 'guarding', 1],
])('a blow of %i on defense 3, %s, takes %i', (strength, stance, lost) => {
  const character = new Character('Barbarian', 5, 3, 20, 2);
  expect(character.takeDamage(strength, stance)).toBe(lost);
  expect(character.getHealth()).toBe(20 - lost);
});

test('a character lives until health is 0, and health goes no lower', () => {
  const character = new Character('Barbarian', 5, 3, 20, 2);
  character.takeDamage(22);
  expect([character.getHealth(), character.isAlive()]).toEqual([1, true]);
  character.takeDamage(22);
  expect([character.getHealth(), character.isAlive()]).toEqual([0, false]);
});
