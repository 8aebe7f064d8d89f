import { expect, test } from 'vitest';
import { questionAbout } from '../../src/cli/text/setup-questions.ts';
import { resolveSettings } from '../../src/modes/resolve.ts';
import { command, lastReply, transcript } from './harness.ts';

const HUNT = '--text --mode hunt --seed test';
const BARE_HUNT = { mode: 'hunt', seed: 'test' };

test('the hunt asks its four questions in order, and the classic answers give a game', async () => {
  const parts = (await transcript(BARE_HUNT, 'U|3 3 3|3 4 3|1')).split(/^> .*\n/m);
  const [, firstRoom] = /^ +1\) (\d,\d)/.exec(parts[3]);
  expect(parts.slice(0, 3).map((part) => part.split('?')[0])).toEqual([
    'A wrapped or an unwrapped maze',
    'Rows, columns and walls',
    'Bats, pits and arrows',
  ]);
  expect(parts[4]).toContain('The cave is 3×3 and holds the Wumpus, 4 pits and bats in 3 rooms');
  expect(parts[4]).toContain(`You are in room ${firstRoom} with 3 arrows.`);
  expect(parts[4]).toMatch(/Move or shoot\? \(M\/S\)\n$/);
});

test.each([
  'w\n3,3,3\n3,4,3\n1,2\n',
  'Wrapped\n3x3 3\n3; 4; 3\n(1, 2)\n',
  '\ufeffW\r\n3 3 3\r\n3 4 3\r\n1,2\r\n',
  '  W \n 3   3\t3 \n3 , 4 , 3,\n1 2',
])('%j reads as the clean answers do', async (input) => {
  const clean = await command(HUNT, 'W\n3 3 3\n3 4 3\n1,2\n');
  expect(clean.out).toContain('You are in room 1,2');
  expect(await command(HUNT, input)).toEqual(clean);
});

test('empty lines take the defaults', async () => {
  const { out } = await command(`${HUNT} --difficulty normal`);
  expect(await lastReply(BARE_HUNT, '|||')).toBe(`\n${out}`);
});

test('at most twenty start rooms are listed', async () => {
  expect((await lastReply(BARE_HUNT, '||')).match(/\d+\) /g)).toHaveLength(20);
});

test.each([
  ['x', 'Answer W for wrapped or U for unwrapped.\nA wrapped'],
  ['U|3 3', 'Give 3 numbers on one line'],
  ['U|3 3 5', 'Walls must be 0 to 4, not "5".\nRows, columns'],
  ['U|-3 3 3', 'Rows must be 3 to 1000, not "-3".'],
  ['U|3 3 3|3 8 3', 'Pits must be 0 to 7, not "8".\nBats, pits'],
  ['U|3 3 3|3 4 3|3,0', 'Start must be row,col from 0,0 to 2,2'],
  ['U|3 3 3|3 4 3|21', 'Give a number from the list'],
  ['U|help', 'Rows: 3 to 1000.'],
  ['U|map', 'There is no map until the game begins.\nRows, columns'],
  ['U|3 3 3|restart', 'A wrapped or an unwrapped maze?'],
])('%j is answered with %j', async (script, reply) => {
  expect(await lastReply(BARE_HUNT, script)).toContain(reply);
});

test('quit leaves the questions', async () => {
  expect(await transcript(BARE_HUNT, 'U|quit|3 3 3')).toMatch(/> quit\n$/);
});

test.each([
  ['|Ranger|easy', 'The cave is 8×8'],
  ['hunt the wumpus', 'A wrapped or an unwrapped maze?'],
  ['3', 'Oh no! A dragon'],
  ['DUEL|classic', 'This match cannot be won.'],
  ['chess', 'Which game?'],
  ['slayer|new|4|2', 'Bout 2.'],
])('without settings, %j leads to %j', async (script, reply) => {
  expect(await lastReply({}, script)).toContain(reply);
});

test.each([
  ['quest', 'hero', 'Knight, barbarian or ranger? [knight]', 'ranger', { hero: 'ranger' }],
  ['duel', 'bout', 'Which bout, 1 to 12 or classic? [1]', '3', { bout: '3' }],
  ['slayer', 'health', 'Health, 1 to 9999? [5]', '1,000', { health: '1,000' }],
  ['hunt', 'tunnels,arrows', 'Tunnels and arrows? [on 3]', 'off 2', { tunnels: 'off', arrows: '2' }],
])('any settings make a question: %s %s', (mode, names, text, answer, given) => {
  const question = questionAbout(names.split(','), resolveSettings({ mode }));
  expect([question.text, question.read(answer)]).toEqual([text, given]);
});
