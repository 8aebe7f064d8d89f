import { expect, test } from 'vitest';
import { descentSettings, runs, trialSettings } from '../support/arbitraries.ts';
import { soak } from '../support/soak.ts';
import { soakBackups } from './soak-backups.ts';

test('10,000 random actions, with undos and hints, break no invariant', { timeout: 60_000 }, () => {
  const { undos, hints, refused, outcomes } = soak(10_000, runs(1).seed);
  expect(Math.min(undos, hints, refused)).toBeGreaterThan(100);
  expect(Object.keys(outcomes).length).toBeGreaterThanOrEqual(6);
});

test.for([
  ['trials', trialSettings(), 1],
  ['runs', descentSettings(), 2],
])('2,000 more in %s break none either', { timeout: 180_000 }, ([, settings, endings]) => {
  const { undos, hints, refused, outcomes } = soak(2000, runs(1).seed, settings);
  expect(Math.min(undos, hints, refused)).toBeGreaterThan(10);
  expect(Object.keys(outcomes).length).toBeGreaterThanOrEqual(endings);
});

test('20 games of any mode go by backup to another browser and back, whole', { timeout: 180_000 }, async () => {
  expect((await soakBackups(20, runs(1).seed)).backups).toBeGreaterThanOrEqual(8);
});
