import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_LINE_BYTES, pipedLines } from '../../src/cli/lines.ts';
import { Table } from '../support/table.ts';
import { hunt, quest, race, slayer } from './games.ts';
import { command, fakeHost, states, transcript } from './harness.ts';

async function linesFrom(pieces) {
  const lines = [];
  for await (const batch of pipedLines(fakeHost(pieces).stdin)) lines.push(...batch);
  return lines;
}

test.each(['\n', '\r\n', '\r'])('lines that end in %j are the same wherever the chunks break', async (end) => {
  const bytes = Buffer.from(['\ufeffone', '', '  twö 🐉', 'last'].join(end));
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await linesFrom([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(['one', '', 'twö 🐉', 'last']);
  }
});

test('a line over the limit is refused once, and the next is read', async () => {
  const longest = 'x'.repeat(MOST_LINE_BYTES);
  expect(await linesFrom([`${longest}\n`, longest, 'x', longest, '\nnext\n'])).toEqual([
    longest,
    { error: expect.stringContaining('64 kB') },
    'next',
  ]);
  expect((await command('--text', `${longest}x\nduel\n\n${longest}x\n`)).out.match(/64 kB/g)).toHaveLength(2);
});

test('an endless line is refused without waiting for its end', async () => {
  function* endless() {
    for (;;) yield 'x'.repeat(MOST_LINE_BYTES + 1);
  }
  const { value } = await pipedLines(fakeHost(endless()).stdin).next();
  expect(value).toEqual([{ error: expect.stringContaining('64 kB') }]);
});

const junk = fc.string({ unit: 'binary', maxLength: 12 }).map((text) => text.replace(/[\r\n]/g, ''));
const game = fc.constantFrom(
  hunt,
  quest,
  slayer,
  () => race('2'),
  () => race('R'),
  () => Table.generated({ mode: 'duel' }),
);
const SEEDED = { seed: 1, numRuns: 150 };

test('no typed lines break the terminal', async () => {
  const words = `m s n e w u d l r a b c p y 0 1 2 3 5 1,1 9,9 south east help map on notes full off hint undo explore
    resign restart back look new constructor __proto__`.split(/\s+/);
  const word = fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 9 }, junk);
  const line = fc.oneof(
    word,
    word,
    fc.array(word, { maxLength: 3 }).map((parts) => parts.join(' ')),
  );
  const property = fc.asyncProperty(game, fc.array(line, { size: 'medium' }), async (start, lines) => {
    expect(await transcript(start(), lines, { echo: false })).not.toMatch(/undefined|NaN|\[object|(?!\n)\p{Cc}/u);
  });
  await fc.assert(property, SEEDED);
});

test('the protocol answers each line with one state', async () => {
  const types = ['move', 'move', 'shoot', 'hit', 'guard', 'potion', 'run', 'wait', 'undo', 'hint', 'resign'];
  const request = fc.record(
    {
      type: fc.constantFrom(...types),
      dir: fc.oneof({ arbitrary: fc.constantFrom('north', 'east', 'south', 'west'), weight: 5 }, fc.jsonValue()),
      distance: fc.oneof(fc.integer({ min: 0, max: 10 }), fc.jsonValue()),
    },
    { requiredKeys: ['type'] },
  );
  const settings = fc.dictionary(fc.constantFrom('mode', 'seed', 'hero', 'start', '__proto__'), fc.jsonValue(), {
    minKeys: 2,
  });
  const line = fc.oneof(
    { arbitrary: request, weight: 12 },
    junk,
    fc.json(),
    fc.record({ type: fc.constant('new'), settings }),
  );
  const property = fc.asyncProperty(game, fc.array(line, { size: 'medium' }), async (start, lines) => {
    expect((await states(start(), lines)).filter((state) => state.status)).toHaveLength(lines.length + 1);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
});

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-16LE', (text) => utf16(text)],
  ['UTF-16LE with a mark', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16BE', (text) => utf16(text).swap16()],
  ['UTF-16BE with a mark', (text) => utf16(`\ufeff${text}`).swap16()],
])('%s gets one message with the fix', async (form, encode) => {
  for (const [client, text] of Object.entries({ '--text': '1\r\n1\r\n', '--json': '{"type":"hit"}\n' })) {
    const flags = `${client} --mode duel --seed s`;
    expect(await command(flags, encode(text))).toEqual({
      code: 2,
      out: (await command(flags)).out,
      err: expect.stringMatching(new RegExp(`^wyrmhollow: The input is ${form.slice(0, 8)}.*Save it as UTF-8.*\n$`)),
    });
    await expect(linesFrom([...encode(text)].map((byte) => [byte]))).rejects.toThrow('UTF-16');
  }
});
