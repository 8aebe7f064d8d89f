import { describe, expect, test } from 'vitest';
import { ROOM } from '../../src/core/cave/grid.ts';
import { randomStream } from '../../src/core/random.ts';
import { BATS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { caveFault, LONGEST_TUNNEL } from '../../src/save/cave-faults.ts';
import { writeSave } from '../../src/save/file.ts';
import { drawScenario, foe } from '../support/maps.ts';
import { fixture, load, opened } from '../support/saves.ts';
import { playOut } from '../support/soak.ts';
import { legalSettings, Table } from '../support/table.ts';

const GAMES = {
  quest: {
    given: { walls: 3, pits: 1, bats: 1, monsters: 0 },
    drawing: `
      @-+-s
      |   |
      t-B-W
      |   |
      d-o P`,
    foes: {
      s: foe({ prize: { kind: 'sword', amount: 2 } }),
      t: foe({ prize: { kind: 'shield', amount: 1 } }),
      d: foe({ demands: ['sword', 'shield'], victory: 'slew-dragon' }),
    },
  },
  hunt: {
    given: { walls: 4, pits: 0, bats: 6, rival: true },
    drawing: `
      @-B-B
      |
      R-B-B
      |
      +-B-X`,
  },
};

/** Saves a sound game after `spoil` has had its way, and loads it. Cells count row by row from 0 to 8. */
function spoilt(mode, spoil) {
  const { given, drawing, foes } = GAMES[mode];
  const settings = legalSettings({ mode, rows: 3, cols: 3, ...given });
  const scenario = structuredClone(drawScenario(drawing, { foes }));
  spoil({ ...scenario, cells: scenario.cave.cells, settings });
  return load(writeSave({ settings, scenario, actions: [], undos: 0, hints: 0, marks: new Map() }));
}

const set = (part, key, value) => (game) => {
  game[part][key] = value;
};
const change = (part, index, changes) => (game) => Object.assign(game[part][index], changes);
const both =
  (...spoilers) =>
  (game) => {
    for (const spoil of spoilers) spoil(game);
  };
const [N, E, S, W] = [1, 2, 4, 8];

describe('a scenario is refused when', () => {
  test.each([
    ['a cell is of no known kind', set('cells', 0, 255)],
    ['a wall has only one side', set('cells', 7, ROOM | W | E)],
    ['an exit leads over the edge of the cave', set('cells', 0, ROOM | N | E | S)],
    ['an exit leads over the edge of the cave', both(set('cells', 6, ROOM | N | E | W), set('cells', 8, ROOM | N | E))],
    ['a tunnel does not have exactly two exits', set('cells', 7, W)],
    ['a tunnel does not have exactly two exits', set('cells', 3, N | E | S)],
    ['part of the cave cannot be reached', both(set('cells', 6, ROOM | N), set('cells', 7, ROOM))],
    ['a hazard is of no known kind', set('hazards', 7, 8)],
    ['a tunnel holds a hazard or a foe', set('hazards', 1, PIT)],
    ['a tunnel holds a hazard or a foe', set('occupants', 1, 1)],
    ['a foe stands in a room with a hazard', set('hazards', 2, BATS)],
    ['a room holds a foe that is not listed', set('occupants', 7, 4)],
    ['the Wumpus is in a pit', set('hazards', 5, WUMPUS | PIT)],
    ['it has the wrong number of Wumpuses', set('hazards', 7, WUMPUS)],
    ['it has the wrong number of Wumpuses', set('hazards', 5, 0)],
    ['a player does not start in a room', change('heroes', 0, { start: 1 })],
    ['a player does not start in a room', change('heroes', 0, { start: 9 })],
    ['a start room is not empty', change('heroes', 0, { start: 4 })],
    ['a start room is not empty', change('heroes', 0, { start: 2 })],
    ['the first player is the computer', change('heroes', 0, { computer: true })],
    ['its rules are not those of a quest game', set('rules', 'battleActions', ['guard'])],
    ['its rules are not those of a quest game', set('rules', 'blows', 'traded')],
    ['its rules are not those of a quest game', set('rules', 'wumpusPrize', null)],
    ['its foes are not those of a quest game', change('foes', 2, { victory: null, demands: [] })],
    ['its foes are not those of a quest game', change('foes', 0, { victory: 'slew-dragon' })],
    ['its foes are not those of a quest game', change('foes', 0, { demands: ['sword'] })],
    ['its foes are not those of a quest game', set('occupants', 3, 1)],
    ['a foe has more than 130 health', change('foes', 0, { health: 131 })],
    ['a foe has more than 0 health', change('heroes', 0, { strength: 0 })],
    ['its potions or arrows do not stop at 9', set('rules', 'wumpusPrize', { kind: 'potion', amount: 99 })],
  ])('%s (%#)', (cause, spoil) => {
    expect(spoilt('quest', spoil)).toEqual({ error: `This saved game is damaged: ${cause}.` });
  });

  test.each([
    ['two players start in one room', change('heroes', 1, { start: 0 })],
    ['its rules are not those of a hunt game', change('heroes', 1, { arrows: 0 })],
    ['its rules are not those of a hunt game', set('rules', 'losesWithoutArrows', false)],
    ['the setting rival does not match the cave', change('heroes', 1, { computer: false })],
    ['the setting players does not match the cave', ({ heroes }) => heroes.pop()],
    // Bats everywhere would leave them nowhere to set a hero down.
    ['a start room is not empty', ({ hazards }) => hazards.fill(BATS, 0, 6)],
  ])('in a hunt, %s (%#)', (cause, spoil) => {
    expect(spoilt('hunt', spoil)).toEqual({ error: `This saved game is damaged: ${cause}.` });
  });

  test.each(
    Object.entries({
      rows: 4,
      cols: 4,
      wrap: true,
      walls: 2,
      tunnels: false,
      pits: 0,
      bats: 2,
      monsters: 1,
      start: '2,1',
    }),
  )('the setting %s does not match it', (name, value) => {
    expect(spoilt('quest', set('settings', name, value)).error).toContain(`the setting ${name} does not match`);
  });

  test('lasting prizes could raise the hero without end', () => {
    const record = Table.generated({ monsters: 40, fair: false }).record();
    const foes = record.scenario.foes.map((holder) =>
      holder.prize?.upTo ? { ...holder, prize: { kind: 'health', amount: 99 } } : holder,
    );
    const { error } = load(writeSave({ ...record, scenario: { ...record.scenario, foes } }));
    expect(error).toContain('too many lasting prizes');
  });

  test('a duel with arrows and a pattern has the figures of a duel without', () => {
    const save = JSON.parse(fixture('duel.json'));
    save.scenario.foes[0].health = 9999;
    expect(load(JSON.stringify(save)).error).toContain('a foe has more than 130 health');
  });

  test('it is all tunnel, or holds a loop of tunnel that no room joins', () => {
    const loop = [E | S, W | S, N | E, N | W];
    expect(caveFault({ rows: 2, cols: 2, wrap: false, cells: Uint8Array.from(loop) })).toBe('the cave has no room');
    const cells = Uint8Array.of(...loop, ROOM | E, ROOM | W);
    expect(caveFault({ rows: 3, cols: 2, wrap: false, cells })).toBe('part of the cave cannot be reached');
  });

  test('a tunnel is so long that replaying would crawl', () => {
    const withTunnel = (length) => () => drawScenario(`@${'-+'.repeat(length)}-W`);
    expect(withTunnel(LONGEST_TUNNEL)).not.toThrow();
    expect(withTunnel(LONGEST_TUNNEL + 1)).toThrow('a tunnel is longer than 250 cells');
  });
});

describe('an odd but lawful scenario plays, with hints and undos', { timeout: 30_000 }, () => {
  const everyFoe = (changes) => both(...[0, 1, 2].map((index) => change('foes', index, changes)));

  test.each([
    ['bats in every room but the starts', 'hunt', () => {}],
    ['foes that can neither hurt nor be hurt', 'quest', everyFoe({ strength: 0, defense: 9999 })],
    ['foes that only brace', 'quest', everyFoe({ health: 130, pattern: ['brace'] })],
    ['a hero too weak to hit', 'quest', change('heroes', 0, { strength: 1 })],
    [
      'the longest battles',
      'quest',
      both(
        everyFoe({
          health: 130,
          strength: 4,
          defense: 6,
          pattern: Array(2).fill(['heavy', 'strike', 'brace', 'wind-up']).flat(),
        }),
        change('heroes', 0, { health: 9999, potions: 9, arrows: 199 }),
      ),
    ],
  ])('%s', (_, mode, spoil) => {
    const match = opened(spoilt(mode, spoil));
    playOut(match, randomStream('odd', 'player'), undefined, 30);
    expect(match.actions.length + match.undos).toBeGreaterThan(5);
  });
});
