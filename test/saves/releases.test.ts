import { afterEach, describe, expect, test, vi } from 'vitest';
import { fixture, opened } from '../support/saves.ts';
import { loadWith, upgraded } from './editing.ts';

const QUEST = upgraded('quest.json');
const DUEL = upgraded('duel.json');
const FLOOR = 'scenario.floors.0';

const asksForUpdate = (name: string) => ({
  error: `This game uses ${name}, which this Wyrmhollow does not know. Update to open it.`,
  needsUpdate: true,
});

describe('a game from a later release is refused by name', () => {
  test.each([
    ['settings.mode', 'voyage'],
    ['settings.difficulty', 'nightmare'],
    ['settings.hero', 'wizard'],
    ['scenario.rules.blows', 'dice'],
    ['scenario.rules.battleActions.5', 'parley'],
    ['scenario.rules.wumpusPrize.kind', 'amulet'],
    [`${FLOOR}.foes.1.prize.kind`, 'amulet'],
    [`${FLOOR}.foes.0.pattern.0`, 'bite'],
    [`${FLOOR}.foes.0.demands.2`, 'helm'],
    [`${FLOOR}.foes.0.victory`, 'escaped'],
  ])('for a new value of %s', (path, name) => {
    expect(loadWith(QUEST, { [path]: name })).toEqual(asksForUpdate(`"${name}" in ${path}`));
  });

  test.each([
    'settings',
    'scenario',
    'scenario.rules',
    'scenario.heroes.0',
    FLOOR,
    `${FLOOR}.cave`,
    `${FLOOR}.foes.1`,
    `${FLOOR}.foes.1.prize`,
    'marks',
  ])('for a new field of %s', (path) => {
    expect(loadWith(QUEST, { [`${path}.tides`]: [] })).toEqual(asksForUpdate(`"tides" in ${path}`));
  });

  test('for a new kind of clue', () => {
    const path = `${FLOOR}.clues.sets.2.0`;
    const loaded = loadWith(fixture('format-2/silent-rooms.json'), { [path]: 'rumble' });
    expect(loaded).toEqual(asksForUpdate(`"rumble" in ${path}`));
  });

  test('for a second floor, a new action or a new bout', () => {
    const [floor] = JSON.parse(QUEST).scenario.floors;
    expect(loadWith(QUEST, { 'scenario.floors.1': floor })).toEqual(asksForUpdate('more than one of scenario.floors'));
    expect(loadWith(QUEST, { actions: 'nz12' })).toEqual(asksForUpdate('the action "z"'));
    expect(loadWith(DUEL, { 'settings.bout': 99 })).toEqual(asksForUpdate('"99" in settings.bout'));
  });

  test('even where its new rules make it look damaged', () => {
    const changes = { [`${FLOOR}.hazards`]: undefined, 'scenario.heroes.0.potions': 50, 'scenario.rules.tides': 1 };
    expect(loadWith(QUEST, changes)).toEqual(asksForUpdate('"tides" in scenario.rules'));
  });

  test.each([
    ['settings.mode', 'voyage', '"voyage" in settings.mode'],
    ['scenario.rules.tides', true, '"tides" in scenario.rules'],
    ['scenario.foes.1.prize.kind', 'amulet', '"amulet" in scenario.foes.1.prize.kind'],
    ['actions', 'nz', 'the action "z"'],
  ])('even if it claims format 1: %s', (path, value, name) => {
    expect(loadWith(fixture('quest.json'), { [path]: value })).toEqual(asksForUpdate(name));
  });

  test('but a note beside the game is ignored', () => {
    expect(opened(loadWith(QUEST, { note: 'mine' })).actions).toHaveLength(109);
  });
});

test.each([
  [QUEST, 'settings.rows', 'x'],
  [QUEST, 'settings.difficulty', undefined],
  [QUEST, 'settings.mode', 7],
  [QUEST, 'scenario.floors', 'all'],
  [QUEST, `${FLOOR}.foes.1.prize.kind`, null],
  [QUEST, 'marks.deadly', [0.5]],
  [DUEL, 'settings.bout', 1.5],
  [fixture('duel.json'), 'settings.bout', 99],
  [fixture('duel.json'), 'settings.foe', 'Troll'],
])('a value that no release writes is damage (%#)', (file, path, value) => {
  const error = `This saved game is damaged: "${path}" is missing or not allowed.`;
  expect(loadWith(file, { [path]: value })).toEqual({ error });
});

describe('a game outlives changes to the tables', () => {
  afterEach(() => {
    vi.doUnmock('../../src/core/rules/scenario.ts');
    vi.resetModules();
  });

  test('its settings stay as stored, though they are out of range and untidy today', () => {
    const { settings } = opened(loadWith(QUEST, { 'settings.arrows': 150, 'settings.seed': ' Ｍisty ' }));
    expect(settings).toEqual({ ...JSON.parse(QUEST).settings, arrows: 150, seed: ' Ｍisty ' });
  });

  test('it opens once there is another relic', async () => {
    vi.resetModules();
    vi.doMock('../../src/core/rules/scenario.ts', async (original) => {
      const rules = await original();
      return { ...rules, RELICS: [...rules.RELICS, 'helm'], PRIZE_KINDS: [...rules.PRIZE_KINDS, 'helm'] };
    });
    const { readSave } = await import('../../src/save/file.ts');
    const helmed = QUEST.replace('"kind":"trophy"', '"kind":"helm"');
    for (const file of [fixture('quest.json'), QUEST]) {
      expect(opened(readSave(Buffer.from(file))).actions).toHaveLength(109);
    }
    // The reader under test does know the relic.
    expect(readSave(Buffer.from(helmed)).needsUpdate).toBeUndefined();
    expect(loadWith(helmed, {}).needsUpdate).toBe(true);
  });
});
