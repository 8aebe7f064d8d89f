import { describe, expect, test } from 'vitest';
import { BIOMES } from '../../src/content/biomes.ts';
import { readFloorMap } from '../../src/content/floor-maps.ts';
import { TRIALS } from '../../src/content/trials.ts';
import { Game } from '../../src/core/game.ts';
import { trialOf } from '../../src/generate/trial.ts';
import { tellStep } from '../../src/text/proofs.ts';
import { gradeFloor } from '../balance/floor-grader.ts';
import { followOnFloor } from '../support/floor-proofs.ts';
import { PATTERNS, untaughtAt } from './patterns.ts';

test('there are five trials to a biome, and no two share a name, an idea or a map', () => {
  expect(TRIALS.map(({ biome }) => biome)).toEqual(BIOMES.flatMap((biome) => Array(5).fill(biome)));
  for (const part of ['name', 'lead', 'idea', 'map']) expect(new Set(TRIALS.map((trial) => trial[part])).size).toBe(30);
});

describe.each(TRIALS.map((trial, index) => ({ ...trial, number: index + 1 })))('trial $number, $name', (trial) => {
  const { grade, number } = trial;
  const level = readFloorMap(trial);
  const pattern = PATTERNS[number - 1];

  test('is solved at its grade by what has been taught so far, and at no lower one', () => {
    const forbid = (step) => untaughtAt(number)(step, level);
    expect(gradeFloor(level, { highest: grade, forbid }).settled).toBe(true);
    expect(gradeFloor(level, { highest: grade - 1 }).settled).toBe(false);
  });

  test('cannot be solved at its grade without its idea', () => {
    expect(gradeFloor(level, { highest: grade, forbid: (step) => pattern(step, level) }).settled).toBe(false);
  });

  test('is solved by the hints, which show its idea, keep to its grade and spell out every step', () => {
    const game = new Game(trialOf(level));
    const { view, advisor } = game;
    const steps = [];
    while (!view.ending) {
      const { action, proof } = advisor.explainedHint();
      followOnFloor(view, level, proof);
      steps.push(...proof);
      expect(game.apply(action)).toHaveProperty('events');
    }
    expect([view.ending.outcome, view.floor.slips]).toEqual(['solved', []]);
    expect(Math.max(...steps.map((step) => step.grade))).toBe(grade);
    expect(steps.map((step) => tellStep(view, step)).join(' ')).not.toContain('every way');
    const graded = (clue) => ({ ...clue, at: clue.at ?? null, left: clue.count - clue.found.length });
    const shows = steps.some((step) => pattern({ ...step, clues: step.clues.map(graded) }, level));
    // A player shoots the Wumpus as soon as it is found, which shows that its room has no pit.
    expect(shows).toBe(trial.name !== 'Through the lair');
  });
});
