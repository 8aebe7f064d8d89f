import { BANES, CHARMS } from '../../src/content/powers.ts';
import { TRIALS } from '../../src/content/trials.ts';
import { scoreOf } from '../../src/play/runs.ts';
import { writeSave } from '../../src/save/file.ts';
import { CORNER_RULE, SNEAK_RULE } from '../../src/text/stealth.ts';
import { violationsOn } from './axe.ts';
import { type Given, hinted, twinOf } from './plans.ts';
import { expect, type Player, test } from './player.ts';

/** Opens the game as the hints would end it. */
async function finish(player: Player, match) {
  while (!match.view.ending) match.play(match.advisor.hint().action);
  await player.open(Buffer.from(writeSave(match.record())));
}

test('one press starts a run as the hero picked, and a rank is one press away', async ({ player, page }) => {
  await player.visit();
  await expect(player.button('Descent')).toBeFocused();
  await player.button('Ranger').click();
  await player.button('Rank 0').click();
  await page.getByRole('radio', { name: /^3\. / }).check();
  await player.button('Menu').click();
  await page.reload();
  await expect(player.button('Ranger')).toHaveAttribute('aria-pressed', 'true');
  await player.button('Descent').click();
  await player.sees('dungeon');
  for (const name of ['Menu', 'Copy link']) await player.button(name).click();
  await expect(page.getByRole('textbox')).toHaveValue(/mode=descent&seed=[\w-]+&hero=ranger&rank=3$/);
});

test('a solved trial names its idea, goes through its slips, and leads to the next', async ({ player, page }) => {
  const match = twinOf({ mode: 'trial', trial: 5 });
  const { hazards } = match.record().scenario;
  for (const at of hazards.keys())
    if (!hazards[at] && match.view.floor.slips.length < 2) match.play({ type: 'chart', at });
  await finish(player, match);
  await expect(page.getByRole('region', { name: 'The idea' })).toContainText(TRIALS[4].idea);
  await expect(page.getByText('2 slips')).toBeVisible();
  await player.button('Slip 1').click();
  await expect(player.button('Slip 1')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('region', { name: 'Hindsight' })).toBeVisible();
  await player.button('Next trial').click();
  await player.sees('dungeon');
  for (const name of ['Menu', 'Copy link']) await player.button(name).click();
  await expect(page.getByRole('textbox')).toHaveValue(/trial=6$/);
});

test('the map of trials shows a perfect one, and offers the next and endless floors', async ({ player, page }) => {
  const given: Given = { mode: 'trial', trial: 1 };
  await player.visit();
  await player.button('Trials').click();
  await expect(player.button(/^Play trial 1/)).toBeFocused();
  await player.press('Enter');
  await player.sees('dungeon');
  player.twin = twinOf(given);
  for (const { type, at } of hinted(given)) await player.click(at, type === 'chart' ? 'right' : 'left');
  await player.sees('game-over');
  await expect(page.getByText('★ Perfect ★')).toBeVisible();
  await player.button('Map of trials').click();
  await expect(player.button(/^Trial 1, .*: perfect$/)).toBeVisible();
  await expect(player.button(/^Trial 30, .*: unsolved$/)).toBeEnabled();
  await expect(player.button(/^Play trial 2/)).toBeFocused();
  await player.button(/^Endless floors/).click();
  for (const name of ['Old Mine', '8']) await page.getByRole('radio', { name, exact: true }).check();
  await expect(page.locator('.preview-caption')).toContainText('8 × 8');
});

test('a won run tells its floors, offers the next rank, and goes to the share sheet', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => {
      window.shared = text;
    };
  });
  await finish(player, twinOf({ mode: 'descent', seed: 'story' }));
  await expect(page.getByRole('list', { name: 'The run, floor by floor' }).getByRole('listitem')).toHaveCount(4);
  await expect(page.getByRole('region', { name: 'Score' })).toContainText(String(scoreOf(player.twin)));
  await expect(player.button('Try rank 1')).toBeFocused();
  expect(await violationsOn(page)).toEqual([]);
  await player.button('Share result').click();
  expect(await page.evaluate('window.shared')).toContain(`🐉 Score ${scoreOf(player.twin)}`);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the calendar keeps a day’s result, and a past day is practice', async ({ player, page }) => {
  const resign = async () => {
    await player.sees('dungeon');
    for (const name of ['Menu', 'Resign']) await player.button(name).click();
    await player.agree('mouse');
    await player.sees('game-over');
  };
  await page.clock.setFixedTime('2027-03-05T12:00:00Z');
  await player.visit();
  await player.button(/^Daily Descent/).click();
  await resign();
  for (const name of ['Menu', 'Calendar']) await player.button(name).click();
  await expect(player.button('5 March: lost, score 0')).toBeFocused();
  await expect(player.button(/^6 March/)).toBeDisabled();
  await player.button('Earlier month').click();
  await player.button('28 February: not played').click();
  await resign();
  await expect(page.getByText(/Practice · Seed daily-2027-02-28/)).toBeVisible();
});

test('the codex and How to play tell of sneaking and cornering', async ({ player, page }) => {
  await player.visit();
  await player.button('Codex').click();
  await page.getByRole('dialog').locator('label', { hasText: 'Monsters' }).click();
  await expect(page.getByRole('dialog')).toContainText(`${SNEAK_RULE} ${CORNER_RULE}`);
  await player.press('Escape');
  await player.button('How to play').click();
  await expect(page.getByRole('dialog')).toContainText(/Sneak past .* a monster for Focus/);
  await expect(page.getByRole('dialog')).toContainText(CORNER_RULE);
});

test('the codex names only what has been met', async ({ player, page }) => {
  await page.addInitScript(
    (id) => localStorage.setItem('wyrmhollow.codex', JSON.stringify({ charms: [id, '<b>'] })),
    CHARMS[1].id,
  );
  await player.visit();
  await player.button('Codex').click();
  await expect(page.getByRole('radio', { name: `Charms 1 of ${CHARMS.length + BANES.length}` })).toBeFocused();
  await expect(page.getByText(CHARMS[1].text)).toBeVisible();
  await expect(page.getByText('Not met yet')).toHaveCount(CHARMS.length + BANES.length - 1);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 427, height: 240 },
]) {
  test(`at ${viewport.width}×${viewport.height} every control can be reached, and none is covered`, async ({
    player,
    page,
  }) => {
    const covered = () =>
      page.evaluate(() =>
        [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, input')]
          .filter((control) => {
            control.scrollIntoView({ block: 'center' });
            const { left, right, y, height } = control.getBoundingClientRect();
            const onTop = document.elementFromPoint((left + right) / 2, y + height / 2);
            return left < 0 || right > innerWidth || !control.contains(onTop);
          })
          .map((control) => control.outerHTML),
      );
    await page.setViewportSize(viewport);
    await player.visit();
    expect(await covered()).toEqual([]);
    for (const [name, content] of [
      ['Trials', '.stone'],
      ['Codex', '.codex'],
      ['Calendar', '.day'],
      ['Rank 0', '.ranks'],
    ]) {
      await player.button(name).click();
      await page.waitForSelector(content);
      expect(await covered(), name).toEqual([]);
      if (viewport.width === 360) expect(await violationsOn(page), name).toEqual([]);
      await player.press('Escape');
    }
  });
}
