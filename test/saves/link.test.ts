import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MOST_SAVE_BYTES, writeSave } from '../../src/save/file.ts';
import { readReplay, writeReplay } from '../../src/save/link.ts';
import { pack, unpack } from '../../src/save/packing.ts';
import { wander } from '../support/play.ts';
import { fixture, opened } from '../support/saves.ts';
import { Table } from '../support/table.ts';

const CODE = fixture('hunt.link').trim();

test('a link is the deflated save in base64url, and a long game of the largest preset fits well', () => {
  const record = wander(Table.generated({ difficulty: 'hard' }), 1, 500).record();
  const code = writeReplay(record);
  expect(inflateRawSync(Buffer.from(code, 'base64url')).toString()).toBe(writeSave(record));
  expect(code.length).toBeLessThan(3000);
});

test('a game that needs more than 8 kB gets no link', () => {
  expect(writeReplay(Table.generated({ mode: 'hunt', rows: 150, cols: 150, fair: 'off' }).record())).toBeNull();
});

test.each([
  ['broken over lines', CODE.replace(/.{70}/g, '$&\r\n ')],
  ['with its breaks escaped', CODE.replace(/.{70}/g, '$&%0D%0a%20')],
  ['padded', `${CODE}==`],
  ['at the end of a sentence', `${CODE}).`],
  ['in curly quotes, trailing off', `${CODE}”…`],
  ['with punctuation that the browser escaped', `${CODE}%E2%80%9D%22%3E%E3%80%82`],
  ['in bold', `${CODE}**`],
])('a link loads the same %s', (_, code) => {
  expect(opened(readReplay(code)).record()).toEqual(opened(readReplay(CODE)).record());
});

test('a link that is cut short anywhere says so', () => {
  const errors = Array.from(CODE, (_, length) => readReplay(CODE.slice(0, length)).error);
  expect(new Set(errors)).toEqual(new Set(['This replay link is damaged or cut short. Ask for the whole link again.']));
});

test('a small link that inflates past 64 MB is refused', { timeout: 30_000 }, () => {
  const code = deflateRawSync(Buffer.alloc(MOST_SAVE_BYTES + 1)).toString('base64url');
  expect(code.length).toBeLessThan(100_000);
  expect(readReplay(code).error).toContain('limit of 64 MB');
});

test('unpacking stops at the limit, before it comes to damage further on', () => {
  const cutShort = pack(new Uint8Array(10_000_000)).slice(0, 12_000);
  expect(unpack(cutShort, 10_000_000)).toBe('damaged');
  expect(unpack(cutShort, 1000)).toBe('too-large');
});

test('a link of more than 1 MB is refused unread', () => {
  expect(readReplay('A'.repeat(1024 * 1024 + 1)).error).toContain('limit of 1 MB');
});
