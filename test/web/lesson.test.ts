import { expect, test } from 'vitest';
import { stepsToShow } from '../../src/core/advise/hint.ts';
import { isVisited } from '../../src/core/view/view.ts';
import { LESSON, LESSON_STEPS, lessonMatch, stepDue } from '../../src/play/lesson.ts';
import { markRoom, pickCell } from '../../src/web/input/commands.ts';
import { resumeLesson, startLesson } from '../../src/web/play/launch.ts';
import { Page } from './page.ts';

test.each(LESSON.map((name, index) => [name, index]))('the step "%s" asks only for what is proven', (name, index) => {
  const match = lessonMatch(index);
  const { room, mark, action } = LESSON_STEPS[name];
  expect(stepDue(match)).toBe(name);
  if (room === undefined) return;
  const { certain, maybe } = match.advisor.note(room, 'full');
  expect([maybe, certain !== 0]).toEqual([0, Boolean(mark || action)]);
  expect(isVisited(match.view, room)).toBe(false);
});

test('its comparison is one that no simpler step would replace', () => {
  const { advisor } = lessonMatch(LESSON.indexOf('compared'));
  const hint = advisor.explainedHint();
  expect(hint.target).toBe(LESSON_STEPS.compared.room);
  expect(stepsToShow(hint).map(({ grade }) => grade)).toContain(2);
});

test('its hint does what the guide says, and a reload keeps the place', () => {
  const texts = new Map();
  const first = new Page({ texts });
  startLesson(first.session);
  for (let steps = 0; steps < 6; steps++) first.press(['KeyH', 'KeyG']);
  const second = new Page({ texts });
  resumeLesson(second.session);
  expect(second.game.lesson.step.value.number).toBe(7);
  expect(second.match.marks).toEqual(first.match.marks);
  for (let steps = 6; steps < LESSON.length; steps++) second.press(['KeyH', 'KeyG']);
  expect(second.match.view.ending.status).toBe('won');
});

test('it refuses the pit, and a mark that it did not ask for', () => {
  const page = new Page();
  startLesson(page.session, 1);
  pickCell(page.rest().game, LESSON_STEPS.draft.room);
  markRoom(page.game, 0);
  expect(page.lastLine).toBe('Follow the guide for now, or skip the lesson.');
  expect([page.match.actions.length, page.match.marks.size]).toEqual([1, 0]);
});
