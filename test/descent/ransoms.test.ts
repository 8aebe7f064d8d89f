import { expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { HERO_KINDS, PRIZES } from '../../src/content/bestiary.ts';
import { provenMoves } from '../../src/core/advise/floor-hints.ts';
import { mayAdviseSneak } from '../../src/core/advise/run-sneaks.ts';
import { Game } from '../../src/core/game.ts';
import { randomStream } from '../../src/core/random.ts';
import { foeRooms } from '../../src/core/view/floor.ts';
import { foeAt, isVisited } from '../../src/core/view/view.ts';
import { drawRun } from '../../src/generate/descent.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { tellHint } from '../../src/text/hints.ts';
import { tellStealth } from '../../src/text/stealth.ts';
import { levelsOf } from '../support/floor-games.ts';
import { orc, run } from './table.ts';

// The Orc's draft counts 0,2 and 1,1, and only 0,2 is proven by the carved 0 at 0,3.
const GATE = `
  @-a-.-!-S
    |     |
  # O # O-.
`;
const wary = (more = {}) => orc({ wariness: 3, prize: PRIZES.strength, ransom: PRIZES.defense, ...more });
const gate = (foe = {}, options = {}) => run(GATE, { foes: { a: wary(foe) }, floorFocus: 4, ...options });

test('a monster that is sneaked past and cornered yields its ransom, keeps its prize and frees its room', () => {
  const table = gate().play('sneak 0,1');
  expect(table.hero.defense).toBe(2);
  table.play('chart 1,1');
  expect(table.told).toContain(
    'You outwit the Orc. It yields +1 defense, and leaves. Its own prize is lost: +1 strength.',
  );
  expect(table.told).not.toContain('cornered');
  expect(table.hero).toMatchObject({ strength: 7, defense: 3, health: 40 });
  expect([table.visited, table.view.floor.beaten]).toEqual(['0,0 0,1 0,2 0,3', []]);
});

test('until it is cornered, it can still be fought for its prize', () => {
  const { hero } = gate().play('sneak 0,1; enter 0,1; hit; hit; hit; chart 1,1');
  expect(hero).toMatchObject({ strength: 8, defense: 2, health: 28 });
});

const RING = `
  @-a-O
  | | |
  ?-.-S
`;

test('one cornered by thought alone stays, to be fought at half health or sneaked past for its ransom', () => {
  const cornered = () => run(RING, { foes: { a: wary() }, floorFocus: 4 }).play('enter 1,1; chart 0,2');
  expect(tellStealth(cornered().view, 1).at(-1)).toContain('a sneak wins +1 defense at once');
  expect(cornered().play('enter 0,1; hit; hit').hero).toMatchObject({ strength: 8, defense: 2, health: 34 });
  expect(cornered().play('sneak 0,1').hero).toMatchObject({ strength: 7, defense: 3, focus: 2 });
});

test('a ransom drives off the other of a pair', () => {
  const foes = { a: wary({ role: 'paired' }), b: wary({ role: 'paired', name: 'Wolf' }) };
  const table = run('\n  b-@-a-O\n    |\n  # S # #\n', { foes, floorFocus: 4 }).play('sneak 0,2; chart 0,3');
  expect(table.told).toContain('The Wolf flees');
  expect([foeRooms(table.view), table.hero.defense]).toEqual([[table.at('1,1')], 3]);
});

test('a sneak past one that parts drives off the other, whose clue then helps to corner it', () => {
  const foes = { a: wary({ role: 'paired', parts: true }), b: wary({ role: 'paired', parts: true, name: 'Wolf' }) };
  const table = run('\n  b-@-a-O\n    |\n  # S # #\n', { foes, floorFocus: 4 });
  const { defense } = table.view.heroes[0];
  table.play('sneak 0,2');
  expect(table.told).toMatch(/Wolf flees/);
  expect(foeRooms(table.view).map((room) => foeAt(table.view, room).role)).toEqual(['paired', 'guardian']);
  expect(table.play('chart 0,3').view.heroes[0].defense).toBe(defense + 1);
});

test('a hint to sneak past one of a pair names the prize that it gives up', () => {
  const foe = wary({ role: 'paired', parts: true, prize: PRIZES.speed });
  const { view, match } = run('\n  O-b-@-a-O\n    |   |\n  # . # . #\n', {
    foes: { a: foe, b: foe },
    floorFocus: 4,
    below: [],
  });
  expect(tellHint(view, match.advisor.hint())).toMatch(
    /^Sneak past .* You give up \+3 speed from the Orc, its pair\.$/,
  );
});

test.each(['one', 'two', 'three'])('in the run %s, a sneak past either of a pair can win its ransom', (seed) => {
  const floors = layOutRun(seed, 0);
  const scenario = drawRun(floors, randomStream(seed, 'cast'), 'knight', 0);
  for (const [index, level] of scenario.run.levels.entries()) {
    const { start, stations } = floors[index + 1].layout;
    for (const room of stations.pair) {
      const heroes = [{ ...scenario.heroes[0], start }];
      const game = new Game({ ...scenario, ...level, run: { ...scenario.run, floorFocus: 99 }, heroes });
      const { view } = game;
      const ransoms = [];
      const tries = (action) => {
        const result = game.apply(action);
        ransoms.push(...(result.events ?? []).filter(({ type, at }) => type === 'outwitted' && at === room));
        return !('refusal' in result);
      };
      const others = () => [
        { type: 'choose', option: 0 },
        ...view.floor.things.flatMap(({ room: at }) =>
          foeAt(view, at) || isVisited(view, at) ? [] : { type: 'enter', at },
        ),
        ...foeRooms(view).flatMap((at) => (at !== room && stations.pair.includes(at) ? [] : { type: 'sneak', at })),
      ];
      while (ransoms.length === 0 && [...provenMoves(view, game.advisor.knowledge, 3), ...others()].some(tries));
      expect(ransoms).toHaveLength(1);
    }
  }
});

test('the hints never sneak past both of a pair', () => {
  const foe = wary({ role: 'paired', prize: PRIZES.speed });
  const table = run('\n  O-b-@-a-O\n', { foes: { a: foe, b: foe }, floorFocus: 9, below: [] });
  expect([1, 3].map((room) => mayAdviseSneak(table.view, room))).toEqual([true, true]);
  table.play('sneak 0,3');
  expect(mayAdviseSneak(table.view, 1)).toBe(false);
});

test('a ransom that does not fit is told as such', () => {
  const table = gate({ ransom: PRIZES.potion }, { hero: { potions: PRIZES.potion.upTo } }).play('sneak 0,1; chart 1,1');
  expect(table.told).toContain('a potion, which you have no room for');
});

test('the hints weigh the ransom and the Focus against the prize and the fight', () => {
  const hinted = (foe) => {
    const { view, match } = gate(foe);
    return tellHint(view, match.advisor.hint());
  };
  expect(hinted({ ransom: PRIZES.speed })).toMatch(/^Fight the Orc/);
  expect(hinted({ prize: PRIZES.speed })).toMatch(/^Sneak past the Orc .* it yields \+1 defense with no fight/);
});

test('the protocol shows the ransom', () => {
  const { floor } = JSON.parse(stateLine(gate().match, { events: [] }));
  expect(floor.things.find(({ stealth }) => stealth).stealth.ransom).toMatchObject({ kind: 'defense', amount: 1 });
});

test.each(HERO_KINDS)(
  'each prize monster of a %s’s run has a ransom of another kind, and no other foe has one',
  (hero) => {
    const scenario = drawRun(layOutRun('ransoms', 0), randomStream('ransoms', hero), hero, 0);
    const foes = levelsOf(scenario).flatMap(({ foes }) => foes);
    for (const { role, prize, ransom } of foes) {
      expect(ransom !== undefined).toBe(prize !== null && role !== 'guardian');
      if (ransom) expect(ransom.kind).not.toBe(prize.kind);
    }
    expect(new Set(foes.map(({ ransom }) => ransom?.kind)).size).toBeGreaterThan(3);
  },
);
