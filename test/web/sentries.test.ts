import { describe, expect, test } from 'vitest';
import { perilOf } from '../../src/play/perils.ts';
import { writeActions } from '../../src/save/actions.ts';
import { writeSave } from '../../src/save/file.ts';
import { tellPeril } from '../../src/text/perils.ts';
import { tellRunResult } from '../../src/text/shared-results.ts';
import { TIPS } from '../../src/text/tips.ts';
import { listen } from '../../src/web/play/telling.ts';
import { drawnDen, drawnRun, drawnTrial, stakedRun } from '../support/drawn-floors.ts';
import { Page } from './page.ts';

const SENTRY = 1;
const ONLY_PITS_LEFT = 'i05 i07 h h';

const open = (game, page = new Page()) => page.open(new TextEncoder().encode(writeSave(game.record())));
const tipOf = ({ game }: Page) => game.teacher.teaching.value?.id;

function hear(page: Page) {
  const said: string[] = [];
  listen(page.game, (text) => said.push(text));
  return said;
}

describe('a sentry with a stake', () => {
  test.each([
    ['takes two presses on its cost', stakedRun, SENTRY, [false, true]],
    ['unlike one with none', drawnRun, 6, [true]],
  ])('%s', async (_, game, room, fought) => {
    const page = await open(game());
    const presses = fought.map(() => {
      page.clock.wait(2000);
      page.session.attention.press({ x: 0, y: 0, finger: false });
      page.game.floor.pressCost(room);
      return page.match.view.floor.beaten.length > 0;
    });
    expect(presses).toEqual(fought);
  });

  test('is told to a screen reader with its offers and its rooms, on the board and in battle', async () => {
    const page = await open(stakedRun());
    const said = hear(page);
    const offers =
      'Beat it for its clue and the Duellist’s Spur: Hurts. Or outwit it for 4 Focus, by entering or charting 2 more rooms: 0,2 and 1,1.';
    page.game.floor.putCursor(5);
    expect(said.at(-1)).toBe('1,1: hidden, within reach, watched by the sentry.');
    page.game.floor.putCursor(SENTRY);
    expect(said.at(-1)).toContain(offers);
    page.press(['KeyE']);
    expect(said.at(-1)).toMatch(/^You enter room 0,1/);
    expect(said.at(-1)).toContain(offers);
  });

  test('has its tip cut another short, which then comes again', async () => {
    const page = await open(stakedRun());
    page.game.teacher.dismiss();
    const first = tipOf(page);
    expect(first).toBe('enter');
    page.game.play([{ type: 'chart', at: 8 }]);
    expect(tipOf(page)).toBe('stake');
    page.game.teacher.dismiss();
    page.game.play([{ type: 'chart', at: 10 }]);
    expect(tipOf(page)).toBe(first);
  });

  test('has a tip of its own, and a sentry with none keeps the old one', () => {
    const tips = (match) =>
      TIPS.flatMap(({ id, tell }) => (/stake|sentry/.test(id) && tell(match.view, match) ? id : []));
    expect([tips(stakedRun()), tips(drawnRun())]).toEqual([['stake'], ['sentry']]);
  });

  test('is named among what the stairs would leave behind', () => {
    const match = stakedRun().after(ONLY_PITS_LEFT);
    const { warning } = tellPeril(match.view, perilOf(match, [{ type: 'descend' }], 'off'));
    expect(warning).toContain('the sentry’s Duellist’s Spur or 4 Focus');
  });

  test('puts its charm in the codex, though it leaves with it', async () => {
    const page = await open(stakedRun().after('i05'));
    page.game.play([{ type: 'chart', at: 2 }]);
    expect(page.session.codex.met.value.charms).toEqual(['spur']);
  });

  test.each([
    ['i05 c02 q', '🟨⬛⬛⬛⬛ ⚔️0 🧠'],
    ['i01 h h q', '⬛⬛⬛⬛⬛ ⚔️1'],
  ])('shows in a shared result: %s', (script, line) => {
    expect(tellRunResult(stakedRun().after(script), null)[1]).toBe(line);
  });
});

describe('the last pits', () => {
  test('are offered, and charted by one key in one line of the log', async () => {
    const page = await open(stakedRun().after(ONLY_PITS_LEFT));
    const said = hear(page);
    expect(said.at(-1)).toContain('Charting them outwits the sentry. Press L to chart them all.');
    expect(TIPS.find(({ id }) => id === 'last-pits').tell(page.match.view, page.match)).toContain('Chart all');
    page.press(['KeyL']);
    expect(said.at(-1)).toMatch(/^You chart the last 3 pits: \+3 Focus. You outwit the Rat/);
    expect(said.at(-1)).not.toContain('a pit in room');
    expect(page.game.director.shown.value.heroes[0].focus).toBe(3 + 4);
  });

  test.each([
    ['a safe room is hidden', () => stakedRun().after('i05'), 'More rooms are hidden'],
    ['the Wumpus is hidden', () => drawnDen().after('i10'), 'More rooms are hidden'],
    ['none is left', () => stakedRun().after('c02 c08 c10'), 'Every pit is charted.'],
  ])('are not charted while %s', async (_, game, reason) => {
    const page = await open(game());
    const before = writeActions(page.match.actions);
    page.press(['KeyL']);
    expect(page.lastLine).toContain(reason);
    expect(writeActions(page.match.actions)).toBe(before);
  });

  test('solve a trial with no slip', async () => {
    const page = await open(drawnTrial().after('i10'));
    page.press(['KeyL']);
    expect([page.match.view.ending?.outcome, page.match.view.floor.slips]).toEqual(['solved', []]);
  });
});
