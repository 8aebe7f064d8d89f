import { expect, test } from 'vitest';
import { HERO_KINDS, PRIZES } from '../../src/content/bestiary.ts';
import { SENTRY_CHARMS } from '../../src/content/descent.ts';
import { BANES } from '../../src/content/powers.ts';
import { pick, randomStream } from '../../src/core/random.ts';
import { FIGURE_RAISED, withPrize } from '../../src/core/rules/prizes.ts';
import { sentryRoom, watchedRooms } from '../../src/core/view/sentries.ts';
import { storyOf } from '../../src/core/view/stories.ts';
import { drawRun } from '../../src/generate/descent.ts';
import { dealCharms } from '../../src/generate/descent-charms.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { dragonMargin } from '../../src/play/fights.ts';
import { Match } from '../../src/play/match.ts';
import { tellHint } from '../../src/text/hints.ts';
import { witLabel } from '../../src/text/sentries.ts';
import { prizeName } from '../../src/text/words.ts';
import { levelsOf } from '../support/floor-games.ts';
import { charm, orc, run } from './table.ts';

// The sentry at 0,1 counts the pit at 0,2 and the room at 1,1.
const POST = `
  @-a-O
  | | |
  ?-.-S
`;
const post = (foe = {}, options = {}) =>
  run(POST, {
    foes: { a: orc({ role: 'sentry', stake: { charm: charm('deep-flask'), focus: 4 }, ...foe }) },
    ...options,
  });
const WIT_PRIZES = ['potion', 'health', 'arrows', 'defense', 'speed', 'strength'];
const MERCY = charm('peace-offering').effects[0].amount;
const charmsOf = ({ hero }) => hero.charms.map(({ id }) => id);

test('a sentry that is beaten gives its charm and its clue, and no Focus', () => {
  const table = post().play('enter 0,1; hit; hit; hit');
  expect(table.told).toContain('You take the Deep Flask.');
  table.play('enter 1,1; chart 0,2');
  expect([charmsOf(table), table.hero.focus, table.clues('0,1')]).toEqual([['deep-flask'], 1, 'draft 1']);
  expect(storyOf(table.view)).toMatchObject({ outwitted: null, charm: null });
});

test.each(['enter 1,1; chart 0,2', 'chart 0,2; enter 1,1', 'enter 0,1; hit; run; chart 0,2; enter 1,1'])(
  'a sentry gives up its Focus and its room with its last hidden room: %s',
  (commands) => {
    const moves = commands.split('; ');
    const table = post().play(moves.slice(0, -1).join(';'));
    expect(watchedRooms(table.view, sentryRoom(table.view))).toHaveLength(1);
    expect(table.play(moves.at(-1)).told).toContain('You outwit the Orc. It yields 4 Focus');
    expect([charmsOf(table), table.hero.focus, table.clues('0,1')]).toEqual([[], 5, 'draft 1']);
    expect([sentryRoom(table.view), storyOf(table.view).outwitted?.name]).toEqual([undefined, 'Orc']);
  },
);

const prizePost = (prize, hero = {}) => post({ stake: { charm: charm('deep-flask'), focus: 0, prize } }, { hero });

test.each([
  [{ kind: 'potion', amount: 1, upTo: 3 }, { potions: 2 }],
  [{ kind: 'arrows', amount: 4, upTo: 9 }, { arrows: 9 }],
  [
    { kind: 'health', amount: 10 },
    { health: 40, maxHealth: 40 },
  ],
  [{ kind: 'defense', amount: 1 }, { defense: 3 }],
  [{ kind: 'speed', amount: 3 }, { speed: 7 }],
  [{ kind: 'strength', amount: 1 }, { strength: 6 }],
])('a sentry may give up a prize instead of Focus, which a replay takes back: %j', (prize, raised) => {
  const figures = { potions: 1, arrows: 7, health: 30, defense: 2, speed: 4, strength: 5 };
  const table = prizePost(prize, figures).play('chart 0,2');
  const before = { ...table.hero };
  expect(table.play('enter 1,1').hero).toEqual({ ...before, ...raised, at: table.hero.at });
  table.match.stepBack();
  expect(table.hero).toEqual(before);
});

test('a sentry that is beaten keeps its prize', () => {
  const table = prizePost({ kind: 'arrows', amount: 4, upTo: 9 }, { arrows: 1 });
  table.play('enter 0,1; hit; hit; hit; enter 1,1; chart 0,2');
  expect([charmsOf(table), table.hero.arrows]).toEqual([['deep-flask'], 1]);
});

test('the ripple leaves a sentry’s last room to the player', () => {
  const foes = { a: orc({ role: 'sentry', stake: { charm: charm('deep-flask'), focus: 4 } }) };
  const table = run('\n  @-a # #\n  | |\n  .-.-.-O\n', { foes });
  expect([table.visited, sentryRoom(table.view)]).toEqual(['0,0 1,0', 1]);
  expect([table.play('enter 1,1').visited, table.hero.focus]).toEqual(['0,0 0,1 1,0 1,1 1,2', 4]);
});

test('a replay steps back to before a sentry was outwitted', () => {
  const table = post().play('enter 1,1; chart 0,2');
  table.match.stepBack();
  expect([sentryRoom(table.view), table.hero.focus]).toEqual([1, 0]);
});

test('a sentry that kills as it dies gives no charm', () => {
  const table = post({ health: 5, trait: { effects: [{ hook: 'last-blow', amount: 1 }] } }, { hero: { health: 6 } });
  expect([table.play('enter 0,1; hit').view.ending?.outcome, charmsOf(table)]).toEqual(['killed', []]);
});

test.each([
  ['enter 1,1; chart 0,2', 5 + MERCY],
  ['enter 1,1', MERCY],
  ['enter 0,1; hit; hit; hit; enter 1,1', 0],
])('the Peace Offering pays for a sentry that was not killed: %s', (commands, focus) => {
  const table = post({}, { charms: ['peace-offering'] }).play(`${commands}; enter 1,2; hit; descend`);
  expect(table.hero.focus).toBe(focus);
});

test.each([
  ['cheap', 5, 'Fight the Orc in room 0,1: by a rough reckoning its Echo Shield is worth more'],
  ['dear', 25, 'Fight the Orc in room 1,0 for the stairs'],
])('once counting runs out, the hints weigh a %s sentry', (_, health, advice) => {
  const foes = { a: orc({ role: 'sentry', health, stake: { charm: charm('echo-shield'), focus: 4 } }) };
  const { match } = run('\n  @-a-.\n  |   |\n  S-.-O\n', { foes });
  expect(tellHint(match.view, match.hint())).toContain(advice);
});

test('over random runs, a sentry gives just what its offer said, and the forecast follows', () => {
  const floors = layOutRun('stakes', 0);
  const given = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const random = randomStream(`${seed}`, 'stakes');
    const drawn = structuredClone(drawRun(floors, random, HERO_KINDS[seed % 3], 0, 100));
    for (const { stake } of levelsOf(drawn).flatMap(({ foes }) => foes.filter((foe) => foe.stake))) {
      // A charm with no effect is never worth a fight.
      Object.assign(stake, {
        charm: { ...stake.charm, effects: [] },
        focus: 0,
        prize: PRIZES[pick(random, WIT_PRIZES)],
      });
    }
    const match = new Match({ mode: 'descent', seed: '', hero: 'knight', rank: 0 }, drawn);
    const { view } = match;
    while (!view.ending && !view.battle?.foe.victory) {
      const before = { ...view.heroes[0] };
      const { events } = match.play(match.advisor.hint().action);
      const [outwitted, another] = events.filter(({ type }) => type === 'outwitted');
      // A charted pit, a blow or a ransom may change the hero in the same move.
      if (!outwitted?.foe.stake || another || events[0].type !== 'entered') continue;
      const { stake } = outwitted.foe;
      const figure = FIGURE_RAISED[stake.prize.kind];
      const gained = { ...stake.prize, amount: view.heroes[0][figure] - before[figure] };
      expect([outwitted.prize, prizeName(gained)]).toEqual([gained, witLabel(stake, before)]);
      expect(dragonMargin(view)).toBe(dragonMargin({ ...view, heroes: [withPrize(before, stake.prize)] }));
      given.add(stake.prize.kind);
    }
  }
  expect(given).toEqual(new Set(WIT_PRIZES));
}, 60_000);

test('no run deals a charm twice, and the lair’s sentry wears one that helps against the dragon', () => {
  for (let seed = 0; seed < 200; seed++) {
    const hero = HERO_KINDS[seed % 3];
    const hoards = dealCharms(randomStream(`${seed}`, 'charms'), hero, new Set());
    const stakes = hoards.map(({ stake }) => stake);
    expect(stakes.filter(({ charm }) => !SENTRY_CHARMS[hero].includes(charm.id))).toEqual([]);
    expect(stakes.filter(({ prize }, depth) => depth > 0 && prize?.kind === stakes[depth - 1].prize?.kind)).toEqual([]);
    const ids = hoards.flatMap(({ chest, stake }) => [...chest, stake.charm]).map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([13, 13]);
    expect(BANES).toContain(stakes[3].charm);
    expect(hoards[0].chest.some(({ effects }) => effects[0].per)).toBe(true);
  }
});
