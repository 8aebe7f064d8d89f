import { afterEach, describe, expect, test, vi } from 'vitest';
import { EAST, WEST } from '../../src/core/cave/grid.ts';
import { Game } from '../../src/core/game.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { winsHunt } from '../../src/generate/proofs.ts';
import { Scout } from '../../src/generate/scout.ts';
import { cavesOf } from '../balance/checks.ts';
import { act, walkTo } from '../balance/guide.ts';
import { drawScenario, foe } from '../support/maps.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  { mode: 'hunt' },
  { mode: 'hunt', rows: 40, cols: 40, wrap: true },
  { mode: 'quest' },
  { mode: 'quest', rows: 40, cols: 40 },
  { mode: 'quest', rows: 8, cols: 8, walls: 49, monsters: 12 },
])('the proof that accepts a cave wins it, with every skipped walk walked: %j', (given) => {
  const [apply, skipTo] = [Game.prototype.apply, Game.prototype.skipTo];
  const logs = new Map<Game, unknown[]>();
  const log = (game, entry) =>
    logs
      .set(game, logs.get(game) ?? [])
      .get(game)
      .push(entry);
  vi.spyOn(Game.prototype, 'apply').mockImplementation(function (action) {
    log(this, action);
    return apply.call(this, action);
  });
  vi.spyOn(Game.prototype, 'skipTo').mockImplementation(function (room) {
    const skipped = skipTo.call(this, room);
    if (skipped) log(this, room);
    return skipped;
  });
  const caves = cavesOf(given, 4);
  vi.restoreAllMocks();

  const proofs = [...logs].filter(([game]) => game.view.ending);
  for (const cave of caves) {
    const [, proof] = proofs.findLast(([game]) => game.reveal().hazards === cave.hazards);
    const game = new Game(cave);
    for (const entry of proof) {
      if (typeof entry === 'number') expect(walkTo(game, (room) => room === entry)).toBe(true);
      else act(game, entry);
    }
    expect(game.view.ending.status).toBe('won');
  }
});

test('a hunt is not accepted if the rules do not end it in a win', () => {
  const scenario = drawScenario('@-o-W');
  const wins = (rules) => {
    const scout = new Scout({ ...scenario, rules });
    scout.follow([0, 1], () => false);
    return winsHunt(scout);
  };
  expect(wins(scenario.rules)).toBe(true);
  expect(wins({ ...scenario.rules, wumpusPrize: { kind: 'trophy', amount: 1 } })).toBe(false);
});

describe('skipping a walk', () => {
  const after = (drawing, ...dirs) => {
    const game = new Game(drawScenario(drawing, { foes: { g: foe() } }));
    for (const dir of dirs) act(game, { type: 'move', dir });
    return game;
  };

  test('reaches only a visited room with no foe, and never out of a battle', () => {
    const game = after('o-@-o-g-W', EAST, EAST);
    expect(game.skipTo(1)).toBe(false);
    act(game, { type: 'run' });
    expect([0, 3, 1].map((room) => game.skipTo(room))).toEqual([false, false, true]);
    expect(game.view.heroes[0].at).toBe(1);
  });

  test('is refused after meeting bats, and with two heroes, where no quiet walk may join the rooms', () => {
    expect(after('o-B-@-o', WEST).skipTo(2)).toBe(false);
    expect(after('@-P-2').skipTo(2)).toBe(false);
  });
});

test('a recount corrects the clues and what follows from them', () => {
  const scenario = drawScenario('o-@-P-W');
  const game = new Game(scenario);
  scenario.hazards[2] = 0;
  game.recount([2]);
  expect(cluesAt(game.view, 1).map(({ count }) => count)).toEqual([0, 0, 0]);
  expect(game.advisor.knowledge.isSafe(0)).toBe(true);
});
