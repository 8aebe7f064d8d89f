import { describe, expect, test } from 'vitest';
import { MODE_IDS } from '../../src/modes/modes.ts';
import { sharedAction } from '../../src/play/played.ts';
import { readActions, writeActions } from '../../src/save/actions.ts';
import { MOST_SAVE_BYTES, readSave, writeSave } from '../../src/save/file.ts';
import { pack } from '../../src/save/packing.ts';
import { fixture, load, opened, reloaded } from '../support/saves.ts';
import { Table } from '../support/table.ts';
import { loadWith, upgraded } from './editing.ts';

function edited(mode: string, edit: (save) => unknown) {
  const save = JSON.parse(fixture(`${mode}.json`));
  edit(save);
  return load(JSON.stringify(save));
}

test('each action has its letter', () => {
  const actions = [
    ...[0, 1, 2, 3].map((dir) => ({ type: 'move', dir })),
    ...[0, 1, 2, 3].map((dir) => ({ type: 'shoot', dir, distance: 9 - dir })),
    ...['hit', 'guard', 'potion', 'shoot', 'run', 'wait', 'resign'].map((type) => ({ type })),
  ];
  expect(writeActions(actions)).toBe('neswN9E8S7W6hgpardq');
  expect(readActions('neswN9E8S7W6hgpardq')).toEqual(actions);
  expect(['N', 'N0', 'N10', 'n1', 'x', 'n e'].map(readActions)).toEqual(Array(6).fill(null));
});

test('a plus keeps an action in the gesture before it', () => {
  const actions = [
    { type: 'move', dir: 0 },
    { type: 'move', dir: 1, continues: true },
    { type: 'shoot', dir: 2, distance: 3, continues: true },
    { type: 'hit' },
  ];
  expect(writeActions(actions)).toBe('n+e+S3h');
  expect(readActions('n+e+S3h')).toEqual(actions);
  for (const [index, action] of readActions('n+e+S3h').entries()) expect(action).toBe(sharedAction(actions[index]));
  expect(['+', 'n+', '++n', 'N+1', '+N'].map(readActions)).toEqual(Array(5).fill(null));
});

describe('a file loads the same', () => {
  const text = fixture('hunt.json');
  const indented = JSON.stringify(JSON.parse(text), null, 2);

  test.each([
    ['with a byte order mark', `\ufeff${text}`],
    ['indented', indented],
    ['with CRLF and blank lines', `\r\n${indented.replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['with fields that it does not know', text.replace('{', '{"note":"mine",')],
  ])('%s', (_, changed) => {
    expect(opened(load(changed)).record()).toEqual(opened(load(text)).record());
  });
});

test('the bats fly the same when the accents of their seed were taken apart', () => {
  const { rides } = opened(load(fixture('hunt.json').normalize('NFD'))).view;
  expect(rides.map(({ to }) => to)).toEqual([57, 61]);
});

test('a game keeps the figures that it was saved with, whatever the balance is now', () => {
  const { view } = opened(
    edited('duel', (save) => Object.assign(save.scenario.foes[0], { name: 'Drake', health: 60 })),
  );
  expect(view.battle).toMatchObject({ foe: { name: 'Drake' }, foeHealth: 43 });
});

test('a record that stops on the rival’s turn gets the rival’s reply', () => {
  const match = opened(edited('hunt', (save) => Object.assign(save, { actions: 's' })));
  expect([match.actions.length, match.view.player]).toEqual([2, 0]);
});

test('a finished game loads finished, and its end can be undone', () => {
  const match = reloaded(Table.generated({ mode: 'duel' }).after('hr'));
  expect(match.view.ending.outcome).toBe('fled');
  expect([match.undo(), match.view.ending]).toEqual([null, null]);
});

test.each(MODE_IDS)('a game of %s is written again just as it was read', (mode) => {
  const game = Table.generated({ mode });
  expect(writeSave(reloaded(game).record())).toBe(writeSave(game.record()));
});

test.each([
  ['sets', [[]], 'a room shows clues that are not listed'],
  ['setOf', pack(new Uint8Array(3)), 'the map of the cave cannot be read'],
])('clues with bad %s are refused', (field, value, cause) => {
  const loaded = loadWith(fixture('format-2/silent-rooms.json'), { [`scenario.floors.0.clues.${field}`]: value });
  expect(loaded).toEqual({ error: `This saved game is damaged: ${cause}.` });
});

test('a 1000x1000 game is saved and loaded', { timeout: 30_000 }, () => {
  const game = Table.generated({ mode: 'slayer', rows: 1000, cols: 1000 }).after('esesn');
  expect(reloaded(game).view.heroes[0].at).toBe(1002);
});

describe('a refusal names its cause', () => {
  test.each([
    ['', 'not complete JSON'],
    [fixture('quest.json').slice(0, 500), 'cut short'],
    ['null', 'not a saved game of Wyrmhollow'],
    ['{"version":1}', 'not a saved game of Wyrmhollow'],
    ['['.repeat(200_000), 'not a saved game of Wyrmhollow'],
    ['{"format":"wyrmhollow","version":3,"all":"different"}', 'saved in format 3, by a newer Wyrmhollow'],
  ])('text %#', (text, cause) => {
    expect(load(text).error).toContain(cause);
  });

  test('bytes that are not UTF-8', () => {
    expect(readSave(Buffer.from(fixture('hunt.json'), 'latin1')).error).toContain('UTF-8');
  });

  test.each([
    ['settings.seed', undefined, '"settings.seed" is missing or not allowed'],
    ['settings.rows', 2, '"settings.rows" is missing or not allowed'],
    ['settings.players', 2, '"settings.players" is missing or not allowed'],
    ['settings.arrows', 0, '"settings.arrows"'],
    ['settings.difficulty', undefined, '"settings.difficulty"'],
    ['scenario.cave.rows', 1e9, '"scenario.cave.rows"'],
    ['scenario.cave.rows', 9, 'the map of the cave cannot be read'],
    ['scenario.hazards', '!', 'the map of the cave cannot be read'],
    ['scenario.occupants', pack(new Uint8Array(5_000_000)), 'the map of the cave cannot be read'],
    ['scenario.foes.0.pattern', [], '"scenario.foes.0.pattern"'],
    ['scenario.foes.0.health', 0, '"scenario.foes.0.health"'],
    ['scenario.foes.0.strength', 1e300, '"scenario.foes.0.strength"'],
    ['scenario.foes.0.kind', '../x"><b>', '"scenario.foes.0.kind"'],
    ['scenario.foes.1.prize.amount', -1, '"scenario.foes.1.prize.amount"'],
    ['scenario.heroes', [], '"scenario.heroes"'],
    ['scenario.heroes.0.potions', 9999, '"scenario.heroes.0.potions"'],
    ['scenario.heroes.0.start', 0.5, '"scenario.heroes.0.start"'],
    ['undos', -1, '"undos"'],
    ['marks.safe', [64], 'a mark lies outside the cave'],
    ['actions', 'nN0', 'an action is of no known kind'],
    ['actions', 'n+s', '"actions"'],
    ['actions', 'nsd', 'action 3 is against the rules'],
    ['actions', 'qn', 'action 2 is against the rules'],
  ])('a bad %s (%#)', (path, value, cause) => {
    const { error } = loadWith(fixture('quest.json'), { [path]: value });
    expect(error).toMatch(/^This saved game is damaged: /);
    expect(error).toContain(cause);
  });
});

describe('limits', { timeout: 30_000 }, () => {
  test('64 MB is read, and a byte more is not', () => {
    const bytes = Buffer.alloc(MOST_SAVE_BYTES + 1, ' ');
    bytes.write(fixture('duel.json'));
    expect(readSave(bytes).error).toContain('limit of 64 MB');
    expect(opened(readSave(bytes.subarray(0, 64 * 1024 * 1024))).actions).toHaveLength(4);
  });

  test.each(['n', 'N1', '+n', '+N1'])('2,000,000 actions such as %s are replayed, and one more is not', (code) => {
    const withActions = (count) => loadWith(upgraded('duel.json'), { actions: code.repeat(count) });
    expect(withActions(2_000_000).error).toContain('action 1 is against the rules');
    expect(withActions(2_000_001).error).toContain('limit of 2,000,000 actions');
  });
});
