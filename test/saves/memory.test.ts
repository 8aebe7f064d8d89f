import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { readActions } from '../../src/save/actions.ts';
import { MOST_ACTIONS, writeSave } from '../../src/save/file.ts';
import { fixture } from '../support/saves.ts';
import { Table } from '../support/table.ts';
import { upgraded } from './editing.ts';

const folder = mkdtempSync(join(tmpdir(), 'wyrmhollow-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readInSmallHeap(kind: 'file' | 'link' | 'log', text: string): string {
  const path = join(folder, `game.${kind}`);
  writeFileSync(path, text);
  const script = new URL('small-heap.ts', import.meta.url).pathname;
  return execFileSync(process.execPath, ['--max-old-space-size=256', '--import=tsx', script, path], {
    encoding: 'utf8',
  });
}

const OLD = fixture('quest.json');
const NEW = upgraded('quest.json');
const fill = (piece: string, bytes = 60_000_000) => piece.repeat(bytes / piece.length);
const allMarks = () => OLD.replace('"danger":[', `"danger":[${fill('0,')}`);
const BULKY = 'holds more than any game can';
const entry = (fields: object) => ({ kept: 0, actions: '', undos: 0, hints: 0, ...fields });

describe('under a heap of 256 MB', { timeout: 120_000 }, () => {
  test.each([
    ['marks', allMarks, BULKY],
    ['small texts', () => NEW.replace('{', `{"note":[${fill('"ab",')}0],`), BULKY],
    ['one text of wide characters', () => NEW.replace('{', `{"note":"🐉${fill('x')}",`), BULKY],
    ['nested lists', () => fill('['), BULKY],
    ['one number', () => NEW.replace('"undos":', `"🐉":0,"undos":${fill('9')}`), '"undos" is missing or not allowed'],
    ['bad foes', () => NEW.replace('"foes":[', `"foes":[${fill('0,', 2_000_000)}`), 'floors.0.foes" is missing'],
    [
      'bad floors',
      () => NEW.replace('"floors":[', `"floors":[${fill('0,', 2_000_000)}`),
      '"scenario.floors" is missing or not allowed',
    ],
    ['bad marks', () => NEW.replace('"deadly":[', `"deadly":[${fill('0.5,', 4_000_000)}`), '"marks.deadly" is missing'],
    [
      'all that is let through at once',
      () =>
        NEW.replace('{', `{"🐉":["🐉${fill('x', 16_000_000)}",${fill('0.5,', 4_600_000)}0],${fill(' ', 46_000_000)}`),
      '109 actions',
    ],
  ])('a file full of %s gets an answer', (_, make, answer) => {
    expect(readInSmallHeap('file', make())).toContain(answer);
  });

  test('a link full of marks is refused', () => {
    expect(readInSmallHeap('link', deflateRawSync(allMarks()).toString('base64url'))).toContain(BULKY);
  });

  test.each([
    ['a file of marks', () => [entry({ file: allMarks() })], BULKY],
    ['actions', () => [entry({ file: NEW, actions: fill('ns') })], 'limit of 2,000,000 actions'],
    ['marks', () => [entry({ file: NEW, marks: Array(1_500_000).fill([0, 'safe']) })], 'cannot be read'],
    ['bad marks', () => [entry({ file: NEW, marks: Array(100_000).fill([-0.5, 0]) })], 'cannot be read'],
  ])('a log full of %s is refused', (_, make, answer) => {
    expect(readInSmallHeap('log', JSON.stringify(make()))).toContain(answer);
  });

  test('the largest game loads: a million rooms, all marked, and the most actions', () => {
    const record = Table.generated({ mode: 'slayer', rows: 1000, cols: 1000 }).record();
    const actions = readActions('+e+w'.repeat(MOST_ACTIONS / 2));
    const marks = new Map(Array.from(record.scenario.hazards, (_, cell) => [cell, 'doubtful']));
    expect(readInSmallHeap('file', writeSave({ ...record, actions, marks }))).toBe('2000000 actions, 1000000 marks\n');
  });
});
