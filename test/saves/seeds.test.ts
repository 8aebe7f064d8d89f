import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidySeed } from '../../src/settings/seeds.ts';
import { runs } from '../support/arbitraries.ts';
import { legalSettings } from '../support/table.ts';

const seedFrom = (seed: string) => legalSettings({ seed }).seed;

test.each([
  [
    'misty-otter',
    ['ＭＩＳＴＹ－ｏｔｔｅｒ', '𝐌isty-otter', 'mis\u00adty-\u200botter\u2060', '\u202amisty-otter\ufe0f'],
  ],
  ['misty-otter', [...'‐‑‒–—―−⁃﹣'].map((dash) => `misty${dash}otter`)],
  ['misty otter', ['\u00a0', '\u202f', '\u3000', '\t', '   ', ' \u200b '].map((space) => `misty${space}otter`)],
  ['otter', ['\u200b otter \u200d', 'otter\u3164']],
  ['οδος σας', ['οδοσ σασ', 'ΟΔΟΣ ΣΑΣ', 'οδος ςας']],
  ['otter\'s "den"', ['otter’s “den”', 'otterʼs „den“']],
  ['café', ['cafe\u200b\u0301']],
  ['🐉', ['🐉\ufe0f', '🐉\u200d']],
])('seeds that look like %s are that seed', (seed, lookalikes) => {
  expect(lookalikes.map(seedFrom)).toEqual(lookalikes.map(() => seed));
});

test.each([
  ...['daily-2027-01-31', 'a_b.c 12345678901234567890', 'café 🦇', 'straße', 'ёлка', 'οδός', 'ドラゴンー', '용'],
  ...['❤️', '‼️', '™️', '〰️', '1️⃣', '🇳🇿', '☝🏽', '👩🏽‍🔬', '👨‍👩‍👧', '🏳️‍🌈', '🏴‍☠️', '🧙‍♀️', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'],
])('the seed %s stays as it is', (seed) => {
  expect(seedFrom(seed)).toBe(seed);
});

test('a seed with nothing to see counts as left out', () => {
  expect(seedFrom('\u200b \u2060')).toMatch(/^[a-z]+-[a-z]+$/);
});

test('tidying a seed twice changes nothing more', () => {
  const tricky = fc.constantFrom(...'aσςΣİⓂℹ™´゛ 1１#❤☝🐉🏴🏽↔\u200b\u200d\ufe0f\u20e3\u0301\u0338\u0345\u{e0067}');
  const unit = fc.oneof({ weight: 4, arbitrary: tricky }, fc.string({ unit: 'binary', maxLength: 1 }));
  const property = fc.property(fc.string({ unit }), (text) => tidySeed(tidySeed(text)) === tidySeed(text));
  fc.assert(property, runs(20_000));
});
