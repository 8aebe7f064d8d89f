import { expect, test } from 'vitest';
import { runs } from '../support/arbitraries.ts';
import { soak } from '../support/soak.ts';

test('10,000 random actions, with undos and hints, break no invariant', { timeout: 60_000 }, () => {
  const { undos, hints, refused, outcomes } = soak(10_000, runs(1).seed);
  expect(Math.min(undos, hints, refused)).toBeGreaterThan(100);
  expect(Object.keys(outcomes).length).toBeGreaterThanOrEqual(6);
});
