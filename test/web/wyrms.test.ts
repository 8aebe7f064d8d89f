import { expect, test, vi } from 'vitest';
import sprites from '../../assets/baked/sprites.json';
import { WYRMS } from '../../src/content/descent.ts';
import { battlePictures } from '../../src/web/stage/Fighters.ts';
import { LAIR, run } from '../descent/table.ts';
import { Page } from './page.ts';

vi.mock('phaser', () => ({ default: {} }));

test.each(WYRMS)('$name has its token, and its figure in the lair', (wyrm) => {
  expect(sprites.frames).toHaveProperty(`token-${wyrm.kind}`);
  expect(battlePictures(run(LAIR).hero, wyrm, 'mine')).toEqual(
    expect.arrayContaining([`figures/${wyrm.kind}`, 'backdrop-lair']),
  );
});

test.each(WYRMS)('$name opens the codex’s page on dragons', (wyrm) => {
  const { codex } = new Page().session;
  codex.note(run(LAIR, { foes: { D: { ...wyrm, victory: 'slew-dragon' } } }).view);
  expect(codex.met.value.monsters).toEqual(['dragon']);
});

test('no two dragons look alike', () => {
  expect(new Set(WYRMS.map(({ kind }) => kind)).size).toBe(WYRMS.length);
});
