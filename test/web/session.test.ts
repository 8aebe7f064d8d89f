import { expect, test } from 'vitest';
import { writeQuery } from '../../src/play/query.ts';
import { startDaily, tellDaily } from '../../src/web/play/daily.ts';
import { openOwnSettings, openSettingsOf } from '../../src/web/play/launch.ts';
import { openLink } from '../../src/web/play/links.ts';
import { Page } from './page.ts';

async function follow(link: string, page = new Page()) {
  await openLink(page.session, new URL(link, 'http://localhost/'));
  return page;
}

function withOwnHunt() {
  const page = new Page();
  openOwnSettings(page.session, 'hunt');
  page.session.form.edit({ rows: '5' });
  return page;
}

test.each(['.', '!', ').', '...', ','])('a link with "%s" after it gives the same game', async (punctuation) => {
  expect((await follow(`?mode=slayer&rows=6${punctuation}`)).match.settings.rows).toBe(6);
  expect((await follow(`?mode=slayer&seed=otter${punctuation}`)).match.settings.seed).toBe('otter');
  const seed = `otter${punctuation}`;
  expect((await follow(`?${writeQuery({ mode: 'slayer', seed })}`)).match.settings.seed).toBe(seed);
});

test('the notice of a damaged link goes once the player moves on', async () => {
  const page = await follow('#replay=abc');
  expect(page.session.notice.value.text).toContain('damaged');
  expect((await page.start({ mode: 'duel' })).session.notice.value).toBeNull();
});

test('correcting a bad link leaves the player’s own settings alone', async () => {
  const { form, screen } = (await follow('?mode=hunt&rows=2&pits=1', withOwnHunt())).session;
  expect(screen.value).toBe('settings');
  form.edit({ rows: '9' });
  expect(form.resolved.value).toMatchObject({ problems: [], settings: { rows: 9, pits: 1 } });
  expect(form.remembered('hunt')).toEqual({ mode: 'hunt', rows: '5' });
});

test('Settings from a game shows that game, and goes back to it', async () => {
  const page = await withOwnHunt().start({ mode: 'hunt', cols: 6, wrap: 'on' });
  const { session, game } = page;
  openSettingsOf(game);
  expect(session.form.draft.value).toEqual({ mode: 'hunt', seed: 'test', cols: '6', wrap: 'on' });
  session.form.edit({ cols: '7' });
  expect(session.form.remembered('hunt')).toEqual({ mode: 'hunt', rows: '5' });
  session.openDialog({ kind: 'help' });
  const steps = [0, 1, 2].map(() => {
    session.stepBack();
    return [session.screen.value, session.game.value === game, session.steps.value];
  });
  expect(steps).toEqual([
    ['settings', false, 2],
    ['dungeon', true, 1],
    ['menu', false, 0],
  ]);
});

test('changes made from a game of the player’s own settings are remembered, without its seed', async () => {
  const { session, game } = await withOwnHunt().start({ mode: 'hunt', rows: 5 });
  openSettingsOf(game);
  session.form.edit({ cols: '7' });
  expect(session.form.remembered('hunt')).toEqual({ mode: 'hunt', rows: '5', cols: '7', seed: '' });
});

test('fighters made in the editor outlast a bout and a reload', () => {
  const texts = new Map();
  const own = { mode: 'duel', hero: 'Ada:8,3,30,5', foe: 'Troll:7,2,40,1', potions: '2' };
  const { session } = new Page({ texts });
  openOwnSettings(session, 'duel');
  session.form.replace(own);
  session.form.replace({ mode: 'duel', bout: '3' });
  const later = new Page({ texts }).session;
  openOwnSettings(later, 'duel');
  expect(later.form.ownMatch).toEqual(own);
});

test('the daily cave says how long is left, and what keeps the streak', async () => {
  const page = new Page({ date: '2027-03-05T20:30Z' });
  const at = (date) => tellDaily(page.session, Date.parse(date));
  expect(at('2027-03-05T20:30Z').deadline).toMatch(/^3 h 30 min left, until /);
  await startDaily(page.session);
  while (!page.match.view.ending) page.game.play([page.match.advisor.hint().action]);
  await page.stored();
  expect(at('2027-03-05T23:59Z')).toEqual({
    isOpen: false,
    hasStreak: true,
    standing: 'Done today · 1 day in a row',
    deadline: expect.stringMatching(/^Next in 1 min: win it by .* to keep your streak$/),
  });
  expect(at('2027-03-06T00:00Z')).toEqual({
    isOpen: true,
    hasStreak: true,
    standing: 'The same for everyone · 1 day in a row',
    deadline: expect.stringMatching(/^24 h 0 min left to keep your streak, until /),
  });
  expect(at('2027-03-07T00:00Z').standing).toBe('The same for everyone');
});
