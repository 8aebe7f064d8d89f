import { stepsToShow } from '../../src/core/advise/hint.ts';
import { missingRelics } from '../../src/core/rules/round.ts';
import { PIT } from '../../src/core/rules/scenario.ts';
import { cluesAt, warns } from '../../src/core/view/clues.ts';
import { exitsOf } from '../../src/core/view/options.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { fightsMet } from '../../src/play/fights.ts';
import { writeSave } from '../../src/save/file.ts';
import { tellStep } from '../../src/text/proofs.ts';
import { after, type Given, hinted } from './plans.ts';
import { expect, type Player, test } from './player.ts';

const HUNT = { mode: 'hunt', seed: 'misty-otter' };
const QUEST = { mode: 'quest', seed: 'misty-otter' };

function openWhere(player: Player, given: Given, stop) {
  return player.open(Buffer.from(writeSave(after(given, hinted(given, stop)).record())));
}

const stepsOf = (twin) => stepsToShow(twin.advisor.explainedHint());

/** The sprites that lie on each cell of the running scene's map. */
async function drawn(player: Player): Promise<(cell: number) => { frame: string; alpha: number; height: number }[]> {
  await player.camera();
  const sprites = await player.page.evaluate(() =>
    document
      .querySelector('#stage canvas')
      .game.scene.getScenes(true)[0]
      .children.list.filter(({ visible, texture }) => visible && texture?.key === 'sprites')
      .map(({ x, y, alpha, frame, displayHeight }) => ({ x, y, alpha, frame: frame.name, height: displayHeight })),
  );
  const { cols } = player.twin.view;
  return (cell) => sprites.filter(({ x, y }) => Math.floor(y / 96) * cols + Math.floor(x / 96) === cell);
}

const framesOf = (sprites) => sprites.map(({ frame }) => frame);

/** Each cell is within the hole that the panels leave, with no control over it. */
async function expectInPlainSight(player: Player, cells: number[]) {
  const area = await player.page.locator('.free-area').boundingBox();
  for (const cell of cells) {
    const { x, y } = await player.pointOf(cell);
    expect(x > area.x && x < area.x + area.width && y > area.y && y < area.y + area.height, `cell ${cell}`).toBe(true);
    expect(await player.page.evaluate(([left, top]) => document.elementFromPoint(left, top).tagName, [x, y])).toBe(
      'CANVAS',
    );
  }
}

test('a preset opens whole and legible, and Fit brings it back, in play and at Game Over', async ({ player }) => {
  await player.start({ ...HUNT, difficulty: 'hard' });
  const corners = [0, 15, 240, 255];
  await expectInPlainSight(player, corners);
  const whole = await player.camera();
  expect(whole.zoom * 96).toBeGreaterThan(40);
  await player.press('Equal', 'Equal', 'Equal');
  await player.button('Fit').click();
  expect(await player.camera()).toEqual(whole);
  await player.inMenu('Resign');
  await player.agree();
  await player.sees('game-over');
  await expectInPlainSight(player, corners);
});

test('a clue tints its rooms when pointed at or focused, and dims once marks account for it', async ({
  player,
  page,
}) => {
  const settledDraft = (twin) => {
    const [draft, ...others] = cluesAt(twin.view, heroOnTurn(twin.view).at).filter(warns);
    const open = draft?.rooms.filter((room) => twin.advisor.note(room, 'plain').maybe) ?? [];
    return draft?.hazard === PIT && others.length === 0 && open.length === draft.count && { draft, open };
  };
  await openWhere(player, HUNT, settledDraft);
  const { draft, open } = settledDraft(player.twin);
  const numeral = async () => (await drawn(player))(draft.at).find(({ frame }) => frame === `numeral-${draft.count}`);
  const tinted = async () => {
    const on = await drawn(player);
    return [...player.twin.view.cells.keys()].filter((cell) => framesOf(on(cell)).includes('scope-0'));
  };
  const rooms = draft.rooms.toSorted((a, b) => a - b);
  const { x, y } = await player.pointOf(draft.at);
  await page.mouse.move(x, y);
  expect(await tinted()).toEqual(rooms);
  await page.mouse.move(20, 20);
  expect(await tinted()).toEqual([]);
  await player.press('n');
  expect(await tinted()).toEqual(rooms);

  expect((await numeral()).alpha).toBe(1);
  for (const room of open) await player.click(room, 'right');
  expect((await numeral()).alpha).toBeLessThan(1);
  await expect(page.getByRole('list', { name: 'Left to mark' })).toContainText(
    `${player.twin.view.totals.pits - open.length} pits`,
  );
});

test('the log keeps its latest line in sight when a hint takes its room', async ({ player }) => {
  await player.start(HUNT);
  await player.play(hinted(HUNT).slice(0, 20));
  await player.press('h');
  await expect(player.button(/^Show me/)).toBeVisible();
  await expect(player.log.locator('p').last()).toBeInViewport({ ratio: 0.9 });
});

for (const [width, height] of [
  [1280, 720],
  [360, 640],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test('a hint proves its move step by step, with every room in sight, also while aiming', async ({
      player,
      page,
    }) => {
      await openWhere(player, HUNT, (twin) => stepsOf(twin).some(({ grade }) => grade === 2));
      const { twin } = player;
      const steps = stepsOf(twin);
      const hint = page.getByRole('region', { name: 'Hint' });
      await player.press('h');
      await player.button('Show me').click();
      for (const step of steps) {
        await expect(hint).toContainText(tellStep(twin.view, step, { coordinates: false }));
        await expect(player.announcement).toContainText(tellStep(twin.view, step));
        const on = await drawn(player);
        for (const [letter, { at, open }] of step.clues.entries()) {
          if (at === undefined) continue;
          expect(framesOf(on(at))).toContain(`letter-${letter}`);
          for (const room of open) expect(framesOf(on(room))).toContain(`scope-${letter}`);
          await expectInPlainSight(player, [at, ...open]);
        }
        await player.button('Next').click();
      }
      await player.button('Back').click();
      await expect(hint).toContainText(`${steps.length}/${steps.length}`);
      await player.press('f');
      await expect(hint.locator('p')).toBeInViewport({ ratio: 1 });
      await player.press('Escape', 'h');
      const { moves } = twin.advisor.hint();
      await player.button('Do it').click();
      for (const dir of moves) twin.play({ type: 'move', dir });
      await player.isInTwinsRoom();
    });
  });
}

test('Game Over proves how the fatal room could have been known', async ({ player, page }) => {
  const provenPit = (twin) =>
    exitsOf(twin.view, heroOnTurn(twin.view).at).find(({ room }) => twin.advisor.note(room, 'full').certain === PIT);
  await openWhere(player, HUNT, provenPit);
  await player.play([{ type: 'move', dir: provenPit(player.twin).dir }]);
  const [step] = player.twin.hindsight().proof;
  await player.button('Show me how').click();
  await expect(page.getByRole('region', { name: 'Hindsight' })).toContainText(tellStep(player.twin.view, step));
  expect(framesOf((await drawn(player))(step.clues[0].at))).toContain('letter-0');
});

test('a Quest shows its landmarks and what each fight costs, and an easy one takes one press', async ({
  player,
  page,
}) => {
  await player.start(QUEST);
  const atStart = await drawn(player);
  expect(player.twin.view.landmarks).toHaveLength(3);
  for (const { room, holds } of player.twin.view.landmarks) {
    expect(framesOf(atStart(room))).toContain(holds === 'dragon' ? 'token-dragon' : `item-${holds}`);
  }

  const easyFight = ({ view }) => !view.battle && fightsMet(view).find(({ cost }) => cost > 0);
  await openWhere(player, QUEST, easyFight);
  const { room, foe, cost } = easyFight(player.twin);
  const { health } = heroOnTurn(player.twin.view);
  const worn = framesOf((await drawn(player))(room));
  expect(worn).toContain(`item-${foe.prize.kind}`);
  expect(
    worn
      .filter((frame) => frame.startsWith('glyph-'))
      .join('')
      .replaceAll('glyph-', ''),
  ).toBe(`−${cost}`);

  await player.press('o');
  await expect(page.getByRole('listitem').filter({ hasText: foe.name })).toContainText(`Costs ${cost} health`);
  await expect(page.getByRole('dialog')).toContainText(/Dragon.*With the sword and the shield, it/);
  await player.button(new RegExp(`^Go to the ${foe.name}`)).click();
  await player.button(`Fight it out for ${cost} health`).click();
  await player.sees('dungeon');
  const gain = foe.prize.kind === 'health' ? foe.prize.amount : 0;
  await expect(page.locator('.health-figure b')).toHaveText(String(health - cost + gain));
  await player.press('z');
  await expect(page.getByText(/^Round 1 /)).toBeVisible();
  expect(JSON.parse(String(await player.exported())).hints).toBe(0);
});

test('the dragon’s cost says that it needs the relics, until they are won', async ({ player, page }) => {
  const panel = page.getByRole('region', { name: 'Hero' });
  await player.start(QUEST);
  await expect(panel).toContainText(/With both relics: −\d+ health/);
  await openWhere(
    player,
    QUEST,
    ({ view }) => !view.battle && missingRelics(view.heroes[0], view.finalFoe).length === 0,
  );
  await expect(panel).toContainText(/Hit and Guard: −\d+ health/);
});
