import { execFileSync } from 'node:child_process';
import { PIT } from '../../src/core/rules/scenario.ts';
import { actionsFor, LESSON, LESSON_STEPS, lessonMatch } from '../../src/play/lesson.ts';
import { writeSave } from '../../src/save/file.ts';
import { BY_MOUSE } from '../../src/text/gestures.ts';
import { lessonWords } from '../../src/text/lesson.ts';
import { DIRECTION_NAMES } from '../../src/text/words.ts';
import { after, firstExit, hinted, seedWhere, twinOf, walkInto } from './plans.ts';
import { expect, test } from './player.ts';

test('Dragon Slayer shows its fixed wording and takes its letters in either case', async ({ player, page }) => {
  const given = { mode: 'slayer', seed: 'misty-otter' };
  await player.start(given);
  await expect(player.log).toContainText('Oh no! A dragon is killing our sheep and scaring our villagers');
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText(
    'You are in cell 0,0 Your remaining health points are: 5 Shield acquired: no Sword acquired: no Where would you like to move now? Use L to move left',
  );
  const toFirstFoe = hinted(given, (twin) => twin.view.battle !== null);
  await player.play(toFirstFoe);
  await expect(page.getByText('What would you like to do: a) Do nothing b) Hit the enemy c) Run away')).toBeVisible();
  await expect(page.locator('.card')).toHaveCount(3);
  await player.play(hinted(given).slice(toFirstFoe.length));
  await expect(player.log).toContainText(
    'You have chosen to hit the dragon. The dragon hit you. You have defeated the dragon!Congratulations, you have survived this quest! Game over…',
  );
});

test('in Dragon Slayer one can save the village and die', async ({ player }) => {
  const given = { mode: 'slayer', seed: 'misty-otter', health: 4 };
  await player.start(given);
  await player.play(hinted(given));
  await expect(player.log).toContainText('You have saved the village but died in the process');
});

test('a bout shows exact forecasts, and is ticked once won', async ({ player, page }) => {
  await player.visit();
  await player.button('Duel').click();
  await page.getByRole('radio', { name: '2. Orc Par 12' }).check();
  await player.button('Start').click();
  await player.sees('battle');
  await expect(player.button('Hit')).toContainText('deal 5 take 4');
  await expect(player.button('Guard')).toContainText('deal 0 take 2');
  await expect(player.button('Potion')).toBeDisabled();
  await expect(page.getByText('Foe strikes first')).toBeVisible();
  await player.press('1', '1');
  await expect(page.getByRole('region', { name: 'The foe’s next move' })).toContainText('Heavy blow11 damage');
  await player.press('2', '1', '1');
  await player.endsWith('The duel is won');
  await expect(player.log).toContainText('You kept 12 health, which is par!');
  await player.button('Settings').click();
  await page.reload();
  await player.button('Duel').click();
  await expect(page.getByRole('radio', { name: '2. Orc Par 12 · won with 12' })).toBeChecked();
});

test('the classic match warns that it is lost, and running forfeits', async ({ player, page }) => {
  await player.start({ mode: 'duel', bout: 'classic' });
  await expect(player.log).toContainText('This match cannot be won.');
  await player.press('1', '1', '1', '1');
  await expect(page.getByRole('region', { name: 'Foe', exact: true })).toContainText('46 / 50');
  await player.press('5');
  await player.agree();
  await player.endsWith('You fled');
});

test('both fighters can be edited, and names stay text', async ({ player, page }) => {
  await player.visit();
  await player.button('Duel').click();
  await page.getByRole('radio', { name: 'Own match' }).check();
  await expect(page.getByText('This match cannot be won.')).toBeVisible();
  await player.field('Hero name').fill('<img src=x> Zoë');
  await player.field('Foe health').fill('0');
  await expect(page.getByRole('alert')).toHaveText('Health must be 1 to 9999.');
  await player.field('Foe health').fill('6');
  await player.field('Hero strength').fill('10');
  await expect(page.getByText('This match can be won.')).toBeVisible();
  await player.button('Start').click();
  await expect(page.getByRole('heading', { name: '<img src=x> Zoë' })).toBeVisible();
  await player.sees('battle');
  await player.press('1');
  await player.endsWith('The duel is won');
});

test('two players take turns, with the camera, and one plays on when the other is out', async ({ player, page }) => {
  const wide = { mode: 'hunt', players: 2, rows: 20, cols: 20, pits: 60 };
  const given = seedWhere(wide, (seeded) => walkInto(seeded, PIT).length === 2);
  await player.start(given);
  const [first, fatal] = walkInto(given, PIT);
  const home = await player.camera();
  await expect(page.getByText('Player 1’s turn')).toBeVisible();
  await player.play([first]);
  await expect(page.getByText('Player 2’s turn')).toBeVisible();
  await expect(player.log).toContainText(`Player 1 walks ${DIRECTION_NAMES[first.dir]}.`);
  expect(await player.camera()).not.toEqual(home);
  await expect(player.button('Undo')).toBeDisabled();
  await player.play([{ type: 'shoot', dir: firstExit(player.twin).dir, distance: 1 }]);
  await expect(page.getByRole('region', { name: 'Hero' })).toContainText(/Player 1\s*3 arrows\s*Player 2\s*2 arrows/);
  await player.play([fatal]);
  await expect(player.log).toContainText('Player 1 is out.');
  while (!player.twin.view.ending) await player.play([player.twin.advisor.hint().action]);
  await expect(player.log).toContainText('Player 2 wins the hunt.');
});

test('the computer rival wins the race against a player who dawdles', async ({ player }) => {
  const dawdling = (seeded) => {
    const twin = twinOf(seeded);
    const { dir, room } = firstExit(twin);
    const actions = [];
    while (!twin.view.ending && actions.length < 40) {
      const back = actions.length % 2 === 1;
      actions.push({ type: 'move', dir: back ? dir ^ 2 : dir });
      if ('refusal' in twin.play(actions.at(-1)) || (!back && twin.view.heroes[0].at !== room)) return [];
    }
    return twin.view.ending?.outcome === 'outraced' ? actions : [];
  };
  const given = seedWhere(
    { mode: 'hunt', rival: 'on', difficulty: 'easy', tunnels: 'off' },
    (seeded) => dawdling(seeded).length > 0,
  );
  await player.start(given);
  await player.play(dawdling(given));
  await player.endsWith('Outraced');
  await expect(player.log).toContainText('Rival shoots');
});

test('in a race, Explore stops as soon as anyone finds the stench', async ({ player }) => {
  const given = seedWhere({ mode: 'hunt', rival: 'on', pits: 0, bats: 0 }, (seeded) => {
    const twin = twinOf(seeded);
    for (;;) {
      const stench = twin
        .play({ type: 'move', dir: twin.advisor.exploration()[0] })
        .events.find((event) => event.clues?.some(({ kind, count }) => kind === 'stench' && count));
      if (stench) return stench.player === 1;
    }
  });
  await player.start(given);
  await player.press('e');
  await expect(player.announcement).toContainText(/Rival walks \w+\. A foul stench/);
  await player.camera();
  await expect(player.button('Shoot')).toBeVisible();
  await expect(player.log).not.toContainText('Rival shoots');
});

test('a first Quest opens with the guided cave, which can be finished or skipped', async ({ player, page }) => {
  await player.visit();
  await player.button('Quest').click();
  await player.sees('dungeon');
  await player.press('ArrowRight');
  await expect(player.log).toContainText('Follow the guide');
  player.twin = lessonMatch();
  for (const name of LESSON) {
    const step = LESSON_STEPS[name];
    if (name === 'compared') await page.reload();
    await expect(page.getByRole('region', { name: 'Lesson' })).toContainText(lessonWords(BY_MOUSE)[name]);
    await player.sees(player.twinScene());
    if (step.mark) await player.click(step.room, 'right');
    else await player.play(actionsFor(player.twin, step));
  }
  await player.endsWith('Lesson learned');
  await player.press('Enter');
  await expect(page.getByText('Find the sword and the shield')).toBeVisible();

  for (const name of ['Menu', 'How to play', 'Play the guided cave', 'Skip lesson']) await player.button(name).click();
  await expect(page.getByText('Find the sword and the shield')).toBeVisible();
});

test('one seed and one list of actions end identically in the page, the text client and the protocol', async ({
  player,
}) => {
  const given = { mode: 'quest', seed: 'three-ways', difficulty: 'easy' };
  const actions = hinted(given);
  await player.start(given);
  await player.play(actions);
  expect(String(await player.exported())).toBe(writeSave(after(given, actions).record()));
  const inPage = await player.log.locator('p').allTextContents();

  const flags = Object.entries(given).flatMap(([name, value]) => [`--${name}`, value]);
  const run = (client: string, lines: string[]) =>
    execFileSync(process.execPath, ['dist/cli/wyrmhollow.js', client, ...flags], {
      input: lines.join('\n'),
      encoding: 'utf8',
    });
  const named = actions.map((action) => ('dir' in action ? { ...action, dir: DIRECTION_NAMES[action.dir] } : action));
  const states = run(
    '--json',
    named.map((action) => JSON.stringify(action)),
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(states.at(-1)).toMatchObject({ status: 'won', outcome: 'slew-dragon' });
  expect(states.flatMap(({ events }) => events.map(({ text }) => text)).slice(-inPage.length)).toEqual(inPage);

  const typed = named.map((action) => [action.type, action.distance, action.dir].filter(Boolean).join(' '));
  const printed = run('--text', typed);
  let position = 0;
  for (const line of inPage) {
    position = printed.indexOf(line, position);
    expect(position, line).toBeGreaterThan(-1);
  }
});

test('the editor shows no match for a bad fighter, keeps "1,5" as typed, and foretells a draw', async ({
  player,
  page,
}) => {
  const preview = page.getByRole('region', { name: 'The match' });
  await player.visit();
  await player.button('Duel').click();
  await page.getByRole('radio', { name: 'Own match' }).check();
  await player.field('Hero name').fill('');
  await expect(preview).toHaveText('Correct the marked field to see this match.');
  await player.field('Hero name').fill('Ada');
  await player.field('Hero strength').fill('');
  await player.field('Hero strength').pressSequentially('1,5');
  await expect(player.field('Hero strength')).toHaveValue('1,5');
  await expect(page.getByRole('alert')).toHaveText('Strength must be 0 to 9999.');
  await expect(preview).not.toContainText('can be won');

  await player.field('Hero strength').fill('1');
  await player.field('Hero defense').fill('9');
  await expect(preview).toContainText('a draw at once');
  await player.button('Start').click();
  await player.endsWith('A draw');
  await expect(player.button('Settings')).toBeFocused();
  await expect(player.button(/^Restart/)).toBeHidden();
});

test('Next bout follows only a win, and Settings then shows that bout', async ({ player, page }) => {
  await player.start({ mode: 'duel', bout: 1 });
  await player.play([{ type: 'run' }]);
  await expect(player.button('Next bout')).toBeHidden();
  await player.press('z');
  await player.sees('battle');
  await player.press('1', '1', '1');
  for (const name of ['Next bout', 'Menu', 'Settings']) {
    await player.button(name).click();
    if (name === 'Next bout') await player.sees('battle');
  }
  await expect(page.getByRole('radio', { name: /^2\. Orc/ })).toBeChecked();
});

for (const [ending, health, title, words, figure] of [
  ['survives', 5, 'The dragon is slain', 'you have survived this quest', 'dragon'],
  ['dies slaying', 4, 'A hero’s end', 'saved the village but died', 'dragon'],
  ['falls to a guard', 1, 'Slain in battle', 'The monster hit you', 'orc|goblin'],
]) {
  test(`Dragon Slayer stages the ending in which the knight ${ending}`, async ({ player, page }) => {
    const given = { mode: 'slayer', seed: 'misty-otter', health };
    const actions = hinted({ ...given, health: 5 });
    await player.start(given);
    while (!player.twin.view.ending) await player.play([actions[player.twin.actions.length]]);
    await player.endsWith(title);
    await expect(page.locator('.verdict')).toContainText(words);
    const pictures = await page.evaluate(() =>
      String(
        document
          .querySelector('#stage canvas')
          .game.scene.getScene('game-over')
          .children.list.map((child) => child.texture?.key),
      ),
    );
    expect(pictures).toMatch(new RegExp(`figures/(${figure}).*figures/knight`));
  });
}
