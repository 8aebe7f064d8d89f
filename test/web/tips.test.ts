import { expect, test } from 'vitest';
import type { Match } from '../../src/play/match.ts';
import { TIPS } from '../../src/text/tips.ts';
import { Teacher } from '../../src/web/play/teacher.ts';
import { orc, run, trait } from '../descent/table.ts';
import { Page } from './page.ts';

function teacherOf(match: Match, seen: readonly string[]): Teacher {
  const { preferences, gestures } = new Page().session;
  preferences.change({ tipsSeen: ['rule-draft', ...seen] });
  const teacher = new Teacher(match, preferences, gestures);
  teacher.catchUp();
  return teacher;
}

const ALL = TIPS.map(({ id }) => id);

test.each([
  ['goes with it', '\n  @-a-S\n', null],
  ['stays while its count still tells something', '\n  @-a-S\n      |\n  # # O\n', { rule: 'hunger' }],
])('the card for a pit-fed monster %s', (_, map, after) => {
  const table = run(map, { foes: { a: orc({ health: 5, trait: trait('pit-fed') }) } });
  const teacher = teacherOf(table.match, ALL);
  expect(teacher.teaching.value).toEqual({ rule: 'hunger' });
  table.play('enter 0,1; hit');
  teacher.catchUp();
  expect(teacher.teaching.value).toEqual(after);
});

test('the chest’s tip follows the first steps, and goes as the chest opens', () => {
  const table = run('\n  C-@-a-S\n', { foes: { a: orc() } });
  const teacher = teacherOf(table.match, ['enter']);
  expect(teacher.teaching.value).toMatchObject({ id: 'chest' });
  table.play('enter 0,0');
  teacher.catchUp();
  expect([table.view.choice.of, teacher.teaching.value]).toEqual(['charm', null]);
});

test.each([
  ['monster', 'hit'],
  ['skill', 'skill'],
])('the tip on the %s is not given to one who has tried it', (id, deed) => {
  const table = run('\n  a-@-b-S\n', { foes: { a: orc({ health: 5 }), b: orc() }, floorFocus: 9 });
  const others = ALL.filter((other) => other !== id);
  expect(teacherOf(table.match, others).teaching.value).toMatchObject({ id });
  expect(teacherOf(table.play(`enter 0,0; ${deed}`).match, others).teaching.value).toBeNull();
});
