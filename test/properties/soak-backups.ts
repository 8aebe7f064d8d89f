import assert from 'node:assert/strict';
import fc from 'fast-check';
import { type Random, randomBelow, randomStream } from '../../src/core/random.ts';
import type { Match } from '../../src/play/match.ts';
import { writeSave } from '../../src/save/file.ts';
import { keepingOf } from '../../src/web/play/backups.ts';
import { resumeGame } from '../../src/web/play/launch.ts';
import { gatherBackup } from '../../src/web/storage/backup.ts';
import { canonical, writeBackup } from '../../src/web/storage/backup-file.ts';
import { anySettings, floorSettings } from '../support/arbitraries.ts';
import { chooseAction, everythingShown } from '../support/play.ts';
import { playOut, Tally } from '../support/soak.ts';
import { Table } from '../support/table.ts';
import { Page } from '../web/page.ts';

const GAMES_A_BACKUP = 6;
const MOST_TURNS = 30;

const bytesOf = (text: string) => new TextEncoder().encode(text);
const contentsOf = async (page: Page) => gatherBackup(keepingOf((await page.stored()).session));
const idsOf = async (page: Page) => (await page.stored()).session.games.all.value.map(({ id }) => id);
const isUnderWay = ({ view, actions }: Match) => !view.ending && actions.length > 0;
const pictureOf = (match: Match) => `${match.undos} ${match.hints} ${everythingShown(match)}`;

/**
 * Sends random games of every mode by backup file to a second browser, plays on there and sends them back, until so
 * many have gone. It throws, naming the games, at the first that is lost or changed.
 */
export async function soakBackups(games: number, seed: number) {
  const tally = { games: 0, backups: 0, results: 0 };
  const random = randomStream(String(seed), 'backups');
  while (tally.games < games) {
    const draw = { seed: randomBelow(random, 2 ** 31), numRuns: GAMES_A_BACKUP, unbiased: true };
    const settings = fc.sample(fc.oneof(anySettings(), floorSettings()), draw);
    try {
      const matches = settings.map((given) => Table.generated(given));
      for (const match of matches) playOut(match, random, new Tally(), 1 + randomBelow(random, MOST_TURNS));
      const underWay = matches.filter(isUnderWay);
      const [here, there] = [new Page(), new Page()];
      for (const match of underWay) await here.open(bytesOf(writeSave(match.record())));
      await send(here, there, underWay);
      tally.results += await send(there, here, await playOn(there, random));
      tally.games += underWay.length;
      tally.backups += 2;
    } catch (cause) {
      throw new Error(`Backups of ${JSON.stringify(settings)}`, { cause });
    }
  }
  return tally;
}

/** Gives the games that are still under way. The others leave results. */
async function playOn(page: Page, random: Random): Promise<Match[]> {
  const matches: Match[] = [];
  for (const id of await idsOf(page)) {
    await resumeGame(page.session, id);
    const { game, match } = page.rest();
    for (let turns = randomBelow(random, MOST_TURNS); turns > 0 && !match.view.ending; turns--) {
      game.play([chooseAction(match, random)]);
      page.rest();
    }
    matches.push(match);
  }
  return matches.filter(isUnderWay);
}

/** Gives how many results the backup held. */
async function send(from: Page, to: Page, expected: readonly Match[]): Promise<number> {
  const sent = await contentsOf(from);
  const file = bytesOf(writeBackup(sent));
  assert.match((await to.open(file)).session.notice.value.text, /is merged/, 'a backup opens');

  const loaded = await Promise.all((await idsOf(to)).map((id) => to.session.games.load(id)));
  const pictures = new Set(loaded.map(({ match }) => pictureOf(match)));
  for (const match of expected) assert.ok(pictures.has(pictureOf(match)), `a ${match.settings.mode} arrives whole`);
  const merged = await contentsOf(to);
  const results = new Set(merged.results.map(canonical));
  for (const result of sent.results) assert.ok(results.has(canonical(result)), 'every result arrives');

  assert.equal(canonical(await contentsOf(await to.open(file))), canonical(merged), 'a second merge adds nothing');
  return sent.results.length;
}
