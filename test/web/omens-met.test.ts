import { expect, test } from 'vitest';
import { OMENS } from '../../src/content/omens.ts';
import { bestDragonMargin } from '../../src/play/fights.ts';
import { run } from '../descent/table.ts';
import { Page } from './page.ts';

const LEDGE = `
  @-.-S
  | | |
  O-.-O
`;
const under = (id?: string) => run(LEDGE, { omen: OMENS.find((omen) => omen.id === id) }).view;

test('a floor’s omen goes in the codex', () => {
  const { codex } = new Page().session;
  codex.note(under('springs'));
  expect(codex.met.value.omens).toEqual(['springs']);
});

test('the best forecast counts what pits give under the omen', () => {
  const [barren, plain, rich] = ['blood-moon', undefined, 'surge'].map((id) => bestDragonMargin(under(id)));
  expect(barren).toBeLessThan(plain);
  expect(plain).toBeLessThan(rich);
});
