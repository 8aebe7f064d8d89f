import { expect, test } from 'vitest';
import { impasseOf, provenMoves } from '../../src/core/advise/floor-hints.ts';
import { Game } from '../../src/core/game.ts';
import { randomStream } from '../../src/core/random.ts';
import { verdictsOfWholeBoard } from '../../src/core/reason/arrangements.ts';
import type { Grade } from '../../src/core/reason/proof.ts';
import { foeRooms, isJoined, pitsLeft } from '../../src/core/view/floor.ts';
import { sentryRoom } from '../../src/core/view/sentries.ts';
import { foeAt, isVisited } from '../../src/core/view/view.ts';
import { drawRun } from '../../src/generate/descent.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { standstillOf } from '../../src/play/standstill.ts';
import { tellImpasse } from '../../src/text/impasses.ts';
import { charm, run as drawnRun, orc } from './table.ts';

const SEEDS = ['riddle', 'second riddle'];
const runs = SEEDS.map((seed) => drawRun(layOutRun(seed, 0), randomStream(seed, 'cast'), 'barbarian', 0));
const floors = runs.flatMap((run, index) =>
  [run, ...run.run.levels].map((level) => ({
    title: `${SEEDS[index]}, floor ${level.floor.number}, ${level.floor.biome}`,
    scenario: {
      ...run,
      ...level,
      heroes: [{ ...run.heroes[0], strength: 200, health: 999, start: level.floor.start }],
    },
  })),
);

function beat(game: Game, at: number) {
  game.apply({ type: 'enter', at });
  while (game.view.battle) game.apply({ type: 'hit' });
}

/** Does all that steps up to this grade allow, and beats every monster but the sentry and the dragon. */
function playOut(game: Game, grade: Grade) {
  const { view, advisor } = game;
  for (;;) {
    if (view.choice) game.apply({ type: 'choose', option: 0 });
    const [move] = provenMoves(view, advisor.knowledge, grade);
    const foe = foeRooms(view).find((at) => isJoined(view, at) && at !== sentryRoom(view) && !foeAt(view, at).victory);
    const thing = view.floor.things.find(({ room }) => isJoined(view, room) && !isVisited(view, room));
    if (move) game.apply(move);
    else if (foe !== undefined) beat(game, foe);
    else if (thing) game.apply({ type: 'enter', at: thing.room });
    else return;
  }
}

test.each(floors)('only a chained step or the sentry leads on: $title', ({ scenario }) => {
  const [thinker, fighter] = [new Game(scenario), new Game(scenario)];
  for (const game of [thinker, fighter]) playOut(game, 2);
  expect(impasseOf(thinker.view, thinker.advisor.knowledge)).toBe('deep');
  const sentry = sentryRoom(thinker.view);
  expect(isJoined(thinker.view, sentry)).toBe(true);

  playOut(thinker, 3);
  expect([pitsLeft(thinker.view), sentryRoom(thinker.view)]).toEqual([0, undefined]);
  beat(fighter, sentry);
  playOut(fighter, 2);
  expect(pitsLeft(fighter.view)).toBe(0);
});

test('the map helps where a room out of reach must be safe, and a clue then proves a pit', () => {
  const map = (last: string) => `
    # @-a #
      | |
    # O ?${last}
  `;
  const standstill = (last: string) =>
    standstillOf(drawnRun(map(last), { biome: 'crystal', foes: { a: orc() } }).match);
  expect(['-C', ' #'].map(standstill)).toEqual(['map', 'total']);
});

test('a step that no hint tells is not called impossible: a sentry is never the only way to a safe room', () => {
  const map = `
    O-@-a
      | |
    # .-C
  `;
  const told = (a) => {
    const { match } = drawnRun(map, { biome: 'crystal', foes: { a } });
    return tellImpasse(match.view, standstillOf(match));
  };
  expect([orc({ role: 'sentry', stake: { charm: charm('war-drum'), focus: 1 } }), orc()].map(told)).toEqual([
    'Only a long, hard step proves more. To learn more, beat a monster.',
    'Nothing more can be proven. To learn more, beat a monster.',
  ]);
});

test.each(floors)('what the whole board settles is true: $title', ({ scenario }) => {
  const game = new Game(scenario);
  const verdicts = [...verdictsOfWholeBoard(game.view)];
  playOut(game, 2);
  verdicts.push(...verdictsOfWholeBoard(game.view));
  expect(verdicts.length).toBeGreaterThan(0);
  expect(verdicts.filter(({ room, holdsPit }) => holdsPit !== Boolean(scenario.hazards[room]))).toEqual([]);
});
