import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeActions } from '../../src/save/actions.ts';
import { writeSave } from '../../src/save/file.ts';
import { importGame, resumeGame } from '../../src/web/play/launch.ts';
import { randomName } from '../../src/web/storage/database.ts';
import { Page } from './page.ts';

/** Its layers are large enough to be packed in steps. */
const LARGE = { mode: 'slayer', rows: 300, cols: 300 };

// Each step seems to take a second, so each is a slice of its own.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
});
afterEach(() => vi.restoreAllMocks());

test('moves made while a large cave is being packed are stored in order', async () => {
  const stores = randomName();
  const first = (await new Page({ stores }).start(LARGE)).press(['ArrowRight', 'ArrowDown', 'ArrowDown']);
  await vi.waitFor(async () => expect((await first.stored()).session.games.listed.value).toHaveLength(1), 10_000);
  const second = new Page({ stores });
  await resumeGame(second.session, first.game.autosave.id.value);
  expect(writeActions(second.match.actions)).toBe('ess');
  expect(second.match.record().scenario).toEqual(first.match.record().scenario);
});

test('a player who moves on while a file is being read is left where they went', async () => {
  const file = new Blob([writeSave((await new Page().start(LARGE)).match.record())]);
  const { session } = new Page();
  const reading = importGame(session, file);
  session.showSettings();
  await reading;
  expect(session.screen.value).toBe('settings');
  await importGame(session, file);
  expect(session.screen.value).toBe('dungeon');
});
