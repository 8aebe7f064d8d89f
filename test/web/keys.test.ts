import { expect, test } from 'vitest';
import { writeActions } from '../../src/save/actions.ts';
import { pressInGame } from '../../src/web/input/game-keys.ts';
import { Page } from './page.ts';

const OPEN = { mode: 'hunt', rows: 40, cols: 40, walls: 0, pits: 0, bats: 0, start: '20,20' };

function typed(page: Page, ...presses: [code: string, key: string][]) {
  for (const [code, key] of presses) pressInGame(page.rest().game, { code, key });
  return writeActions(page.match.actions);
}

test('the number pad moves with Num Lock on or off, aims, and fights', async () => {
  const page = await new Page().start(OPEN);
  expect(typed(page, ['Numpad8', '8'], ['Numpad2', 'ArrowDown'], ['Numpad6', '6'], ['Numpad4', 'ArrowLeft'])).toBe(
    'nsew',
  );
  expect(typed(page, ['KeyF', 'f'], ['Numpad6', 'ArrowRight'], ['Numpad2', '2'], ['KeyF', 'f'])).toBe('nsewE2');
  expect(typed(await new Page().start({ mode: 'duel' }), ['Numpad1', '1'], ['Numpad2', '2'])).toBe('hg');
});

test('Dragon Slayer takes its letters on a Russian layout, and where a Latin one has moved them', async () => {
  const page = await new Page().start({ mode: 'slayer', rows: 200, cols: 200 });
  expect(typed(page, ['KeyR', 'к'], ['KeyD', 'В'], ['KeyL', 'д'], ['KeyU', 'г'], ['KeyO', 'r'])).toBe('eswne');
});

test.each([
  ['German', 'BracketRight', 'Slash'],
  ['French', 'Equal', 'Digit6'],
  ['number pad', 'NumpadAdd', 'NumpadSubtract'],
])('plus and minus zoom on a %s keyboard', (_, plus, minus) => {
  const { keys } = new Page().session;
  expect(keys.commandOf({ code: plus, key: '+' })).toBe('zoom-in');
  expect(keys.commandOf({ code: minus, key: '-' })).toBe('zoom-out');
});

test('labels follow an AZERTY keyboard from its first telling key, and keep to it', () => {
  const texts = new Map();
  const { keys } = new Page({ texts }).session;
  const printedZ = { code: 'KeyW', key: 'z' };
  expect(keys.isMislabelled(printedZ)).toBe(true);
  keys.learn([['KeyW', 'z']]);
  expect(keys.isMislabelled(printedZ)).toBe(false);
  expect(keys.commandOf({ code: 'Semicolon', key: 'm' })).toBe('mark');
  const later = new Page({ texts }).session.keys;
  expect([later.label('north'), later.label('undo')]).toEqual(['Z', 'W']);
  later.learn([['KeyW', 'w']]);
  expect([later.label('north'), later.label('undo')]).toEqual(['W', 'Z']);
});

test('rebinding says what it swapped, and leaves Dragon Slayer its letters', () => {
  const { keys } = new Page().session;
  expect(keys.rebind('hint', 'KeyE')).toBe('Hint is now E. Explore or enter had that key, and is now H.');
  expect(keys.rebind('undo', 'KeyU')).toBe('Dragon Slayer needs U. Choose another key.');
  expect(keys.rebind('west', 'KeyZ')).toMatch(/^Undo has that key, and cannot take yours\. Dragon Slayer needs A\./);
  expect([keys.label('undo'), keys.label('west')]).toEqual(['Z', 'A']);
});
