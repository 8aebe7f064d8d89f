import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Journal } from '../../src/core/journal.ts';

const value = fc.oneof(fc.integer(), fc.constantFrom(-(2 ** 31), 2 ** 31, 0.5, null, true, 'pit', [1]));
const write = fc.record({ kind: fc.nat(3), key: fc.nat(7), byte: fc.nat(255), value });

test('rewinding restores every earlier state, whatever was written and however much', () => {
  const actions = fc.array(fc.array(write, { maxLength: 400, size: 'max' }), { maxLength: 20, size: 'max' });
  const property = fc.property(actions, (all) => {
    const journal = new Journal();
    const state = { fields: new Array(8).fill(0), layer: new Uint8Array(8), list: [], map: new Map() };
    // The second pass writes over pages that the first has left behind.
    for (const pass of [all, all.toReversed()]) {
      const earlier = pass.map((writes) => {
        const before = structuredClone(state);
        journal.begin();
        for (const { kind, key, byte, value } of writes) {
          if (kind === 0) journal.set(state.fields, key, value);
          if (kind === 1) journal.setByte(state.layer, key, byte);
          if (kind === 2) journal.push(state.list, value);
          if (kind === 3) journal.add(state.map, byte, value);
        }
        return before;
      });
      for (const before of earlier.reverse()) {
        journal.rewind();
        expect(state).toEqual(before);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test('the last cell of the largest cave is restored', () => {
  const journal = new Journal();
  const layer = new Uint8Array(1_000_000).fill(255);
  journal.begin();
  journal.setByte(layer, 999_999, 1);
  journal.rewind();
  expect(layer[999_999]).toBe(255);
});
