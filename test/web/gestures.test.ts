import { expect, test } from 'vitest';
import { BY_FINGER } from '../../src/text/gestures.ts';
import { lessonWords } from '../../src/text/lesson.ts';
import { Page } from './page.ts';

const MOUSE_WORDS = /click|hover/i;

async function tipsOfFirstFloor(touched: boolean): Promise<string> {
  const page = await new Page({ touched }).start({ mode: 'descent' });
  const { teacher, match } = page.game;
  const told = new Set<string>();
  while (match.view.floor.number === 1) {
    for (let turn = 0; turn < 8; turn++) {
      told.add(teacher.teaching.value?.text ?? '');
      teacher.dismiss();
      teacher.catchUp();
    }
    match.play(match.hint().action);
  }
  return [...told].join(' ');
}

test('tips speak of a finger on a touch screen, and of a mouse elsewhere', async () => {
  const [byFinger, byMouse] = [await tipsOfFirstFloor(true), await tipsOfFirstFloor(false)];
  expect(byFinger).toContain('Chart one: touch and hold it');
  expect(byFinger).toContain('Tap to weigh the fight');
  expect(byFinger).not.toMatch(MOUSE_WORDS);
  expect(byMouse).toContain('Chart one: right-click');
});

test('the lesson asks no finger to click', () => {
  expect(Object.values(lessonWords(BY_FINGER)).filter((words) => MOUSE_WORDS.test(words))).toEqual([]);
});
