import { describe, expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { PRIZES } from '../../src/content/bestiary.ts';
import { TRIALS } from '../../src/content/trials.ts';
import { ROOM } from '../../src/core/cave/grid.ts';
import { pick, randomBelow, randomStream } from '../../src/core/random.ts';
import { BATS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { writeSave } from '../../src/save/file.ts';
import { readReplay, writeReplay } from '../../src/save/link.ts';
import { readLog, writeEntry } from '../../src/save/log.ts';
import { transcript } from '../cli/harness.ts';
import { OWL } from '../support/drawn-crowns.ts';
import { drawnDen, drawnGrotto, drawnRun, drawnTrial, FLASK, prizeRun, stakedRun } from '../support/drawn-floors.ts';
import { chooseOnFloor, hintedUntil, levelsOf } from '../support/floor-games.ts';
import { fixture, load, opened, reloaded } from '../support/saves.ts';
import { Table } from '../support/table.ts';
import { loadWith } from './editing.ts';

const GAMES = {
  trial: drawnTrial,
  den: drawnDen,
  grotto: drawnGrotto,
  run: drawnRun,
  staked: stakedRun,
  prize: prizeRun,
};

/** Saves a sound game after `spoil` has had its way, and loads it. */
function spoilt(game: keyof typeof GAMES, spoil) {
  const record = structuredClone(GAMES[game]().record());
  const { scenario, settings } = record;
  spoil({ ...scenario, scenario, settings, levels: levelsOf(scenario), hero: scenario.heroes[0] });
  return load(writeSave(record));
}

const { assign } = Object;
const lavish = { ...FLASK, effects: Array(2).fill({ hook: 'exact-focus', amount: 99 }) };
const swelling = { ...FLASK, effects: [{ hook: 'health', amount: 99, per: 'uncharted' }] };
const withCrowns =
  (half, hook, amount) =>
  ({ levels }) =>
    assign(levels[3].floor, { hoard: Array(3).fill({ ...OWL, [half]: { ...FLASK, effects: [{ hook, amount }] } }) });
const withOmen =
  (...effects) =>
  ({ floor }) =>
    assign(floor, { omen: { ...FLASK, effects } });

test.each(Object.keys(GAMES))('a sound %s opens', (game) => {
  expect(opened(spoilt(game, () => {})).record()).toEqual(GAMES[game]().record());
});

describe('a game on floors is refused when', () => {
  test.each([
    ['a floor wraps', 'trial', ({ cave }) => assign(cave, { wrap: true })],
    ['a floor has a tunnel', 'trial', ({ cave }) => assign(cave.cells, { 3: cave.cells[3] & ~ROOM })],
    ['a cell is of no known kind', 'trial', ({ cave }) => assign(cave.cells, { 9: 255 })],
    ['a wall has only one side', 'trial', ({ cave }) => assign(cave.cells, { 5: ROOM | 15 })],
    ['an exit leads over the edge of the cave', 'trial', ({ cave }) => assign(cave.cells, { 3: ROOM | 14 })],
    ['rock holds a hazard or a foe', 'trial', ({ hazards }) => assign(hazards, { 9: PIT })],
    ['a floor has bats', 'trial', ({ hazards }) => assign(hazards, { 3: BATS })],
    ['a floor hides nothing', 'trial', ({ hazards }) => hazards.fill(0)],
    ['it has the wrong number of Wumpuses', 'den', ({ hazards }) => assign(hazards, { 7: WUMPUS })],
    ['a safe room cannot be reached', 'trial', ({ hazards }) => assign(hazards, { 6: PIT })],
    ['the start, a thing or a carved room is not in a safe room', 'trial', ({ floor }) => floor.carved.push(2)],
    ['the start, a thing or a carved room is not in a safe room', 'trial', ({ floor }) => floor.carved.push(9)],
    [
      'the start, a thing or a carved room is not in a safe room',
      'run',
      ({ levels }) => levels[3].floor.carved.push(99),
    ],
    ['one room of a floor has two uses', 'run', ({ floor }) => floor.carved.push(10)],
    ['one room of a floor has two uses', 'run', ({ floor }) => floor.carved.push(6)],
    ['a monster of a floor does not stand in exactly one room', 'run', ({ occupants }) => assign(occupants, { 3: 1 })],
    ['a floor has the clues of a cave', 'trial', ({ scenario }) => assign(scenario, { clues: undefined })],
    ['a room shows more than 3 clues', 'trial', ({ clues }) => clues.sets[0].push('echo', 'glimmer', 'row-gale')],
    ['a room without a monster shows its hunger', 'trial', ({ clues }) => clues.sets[0].push('hunger')],
    ['a pool lies in rock', 'grotto', ({ cave }) => assign(cave.pools, { 9: 1 })],
    ['a pool’s count is not kept at its first room', 'grotto', ({ cave }) => assign(cave.pools, { 1: 1 })],
    ['a pool’s count is not kept at its first room', 'grotto', ({ cave }) => assign(cave, { pools: undefined })],
    ['a trial game has a cave for a floor', 'trial', ({ scenario }) => assign(scenario, { floor: undefined })],
    ['a floor is not played by one person', 'trial', ({ heroes, hero }) => heroes.push(hero)],
    ['the hero does not stand at the start of the floor', 'trial', ({ hero }) => assign(hero, { start: 1 })],
    ['its rules are not those of a trial game', 'trial', ({ rules }) => assign(rules, { losesWithoutArrows: true })],
    ['its rules are not those of a descent game', 'run', ({ rules }) => rules.battleActions.shift()],
    ['a trial holds monsters, things or doors', 'trial', ({ floor }) => floor.things.push({ kind: 'chest', room: 3 })],
    ['a fixed trial has settings of its own', 'trial', ({ settings }) => assign(settings, { grade: 2 })],
    ['the setting biome does not match the floor', 'trial', ({ settings }) => assign(settings, { trial: undefined })],
    ['its first floor is not number 1', 'run', ({ floor }) => assign(floor, { number: 2 })],
    ['a door does not lead to the floor below', 'run', ({ levels }) => levels[1].floor.doors.push(0)],
    ['a door does not lead to the floor below', 'run', ({ floor }) => floor.doors.push(7)],
    ['no door leads to a floor', 'run', ({ floor }) => floor.doors.pop()],
    ['a run holds a Wumpus', 'run', ({ hazards }) => assign(hazards, { 3: WUMPUS })],
    ['the stairs of a floor do not match its doors', 'run', ({ floor }) => floor.things.shift()],
    ['a guardian does not stand on the stairs', 'run', ({ floor }) => assign(floor.things[0], { room: 6 })],
    ['a floor has two chests', 'run', ({ floor }) => floor.things.push({ kind: 'chest', room: 3 })],
    ['a chest offers no charm', 'run', ({ floor }) => assign(floor, { charms: [] })],
    ['a brazier stands above the last floor', 'run', ({ floor }) => floor.things.push({ kind: 'brazier', room: 3 })],
    ['a sentry or the final foe can be sneaked past', 'staked', ({ foes }) => assign(foes[0], { wariness: 2 })],
    ['a monster that is no sentry has a stake', 'staked', ({ foes }) => assign(foes[1], { stake: foes[0].stake })],
    ['a monster that is no sentry has a stake', 'staked', ({ foes }) => assign(foes[0], { role: undefined })],
    [
      'a floor has two sentries with a stake',
      'staked',
      ({ foes, occupants }) => assign(occupants, { 3: foes.push(foes[0]) }),
    ],
    ['a charm gives a foe health', 'staked', ({ foes }) => assign(foes[0].stake, { charm: swelling })],
    ['it can give more than 400 Focus', 'staked', ({ foes }) => assign(foes[0].stake, { charm: lavish })],
    [
      'it can give more than 400 Focus',
      'staked',
      ({ scenario, foes, levels }) => {
        assign(scenario.run, { charms: [{ ...FLASK, effects: [{ hook: 'mercy', amount: 99 }] }] });
        assign(levels[1].foes[0], { stake: assign(foes[0].stake, { focus: 99 }) });
      },
    ],
    ['a sentry gives up a relic', 'prize', ({ foes }) => assign(foes[0].stake.prize, { kind: 'shield' })],
    ['a sentry gives up both Focus and a prize', 'prize', ({ foes }) => assign(foes[0].stake, { focus: 1 })],
    ['its potions or arrows do not stop at 9', 'prize', ({ foes }) => assign(foes[0].stake.prize, { upTo: undefined })],
    ['a pair is not of two monsters', 'run', ({ foes }) => assign(foes[0], { role: 'paired' })],
    ['its floors do not end at one final foe', 'run', ({ foes }) => assign(foes[0], { victory: 'slew-dragon' })],
    ['its floors do not end at one final foe', 'run', ({ levels }) => assign(levels[3].foes[0], { victory: null })],
    ['its foes are not those of a run', 'run', ({ foes }) => assign(foes[0], { demands: ['sword'] })],
    ['a relic is not won once on every way down', 'run', ({ levels }) => assign(levels[2].foes[1], { prize: null })],
    ['a relic is not won once on every way down', 'run', ({ levels }) => levels[3].foes[0].demands.push('shield')],
    ['a foe can have more than 250 health', 'run', ({ levels }) => assign(levels[3].foes[0], { health: 251 })],
    ['it can give more than 400 Focus', 'run', ({ floor }) => floor.charms.push(lavish)],
    ['a foe can have more than 130 health', 'run', ({ foes }) => assign(foes[0], { trait: swelling })],
    [
      'the battles of a floor are too large for the hints to search',
      'run',
      ({ scenario, levels, hero }) => {
        assign(scenario.run.skill, { cost: 1 });
        assign(scenario.run, { charms: [{ ...FLASK, effects: [{ hook: 'exact-focus', amount: 30 }] }] });
        assign(hero, { potions: 9 });
        assign(levels[3].foes[0], { health: 250, pattern: Array(8).fill('strike') });
      },
    ],
    ['a monster that must be fought has a ransom', 'run', ({ foes }) => assign(foes[0], { ransom: PRIZES.health })],
    [
      'a relic is a ransom',
      'run',
      ({ foes }) => assign(foes[0], { role: undefined, wariness: 3, ransom: PRIZES.sword }),
    ],
    ['a trial has a hoard', 'trial', ({ floor }) => assign(floor, { hoard: [OWL] })],
    ['a hoard lies above the last floor', 'run', ({ floor }) => assign(floor, { hoard: [OWL] })],
    ['a charm, trait, omen or crown lessens what cannot be lessened', 'run', withCrowns('curse', 'skill-toll', -1)],
    ['a charm, trait, omen or crown lessens what cannot be lessened', 'run', withCrowns('boon', 'defense', -1)],
    ['a foe can have more than 250 health', 'run', withCrowns('curse', 'health', 99)],
    ['it can give more than 400 Focus', 'run', withCrowns('boon', 'pit-focus', 99)],
    ['a trial has an omen', 'trial', ({ floor }) => assign(floor, { omen: FLASK })],
    ['a charm, trait, omen or crown lessens what cannot be lessened', 'run', withOmen({ hook: 'arrow', amount: -9 })],
    [
      'a charm, trait, omen or crown lessens what cannot be lessened',
      'run',
      ({ scenario }) => assign(scenario.run, { charms: [{ ...FLASK, effects: [{ hook: 'arrow', amount: -9 }] }] }),
    ],
    [
      'it can give more than 400 Focus',
      'run',
      withOmen({ hook: 'pit-focus', amount: 99 }, { hook: 'pit-focus', amount: 99 }),
    ],
    [
      'it can give more than 400 Focus',
      'run',
      withOmen({ hook: 'kill-focus', amount: 99 }, { hook: 'kill-focus', amount: 99 }),
    ],
    ['a foe can have more than 250 health', 'run', withOmen({ hook: 'health', amount: 2, per: 'focus' })],
    ['a foe can have more than 250 health', 'run', withOmen({ hook: 'health', amount: 30, per: 'opened' })],
    ['a charm gives a foe health', 'run', ({ floor }) => floor.charms.push(swelling)],
    ['its hero has more than 9 arrows', 'run', ({ hero }) => assign(hero, { arrows: 10 })],
    ['its potions or arrows do not stop at 9', 'run', ({ foes }) => assign(foes[1].prize, { upTo: undefined })],
  ])('%s', (cause, game, spoil) => {
    expect(spoilt(game, spoil)).toEqual({ error: `This saved game is damaged: ${cause}.` });
  });

  test.each([
    ['trial', drawnTrial({ map: `\n@-O${'-.'.repeat(8)}\n` }), {}],
    ['run, before anything is unpacked', drawnRun(), { 'scenario.floors.2.cave.rows': 1000 }],
  ])('a floor is too large in a %s', (_, game, changes) => {
    expect(loadWith(writeSave(game.record()), changes).error).toMatch('a floor is larger than 9×9');
  });

  test.each([
    [drawnRun, { mode: 'trial', seed: 's', trial: 1 }, 'its rules are not those of a trial game'],
    [drawnTrial, { mode: 'descent', seed: 's', hero: 'knight', rank: 0 }, 'its rules are not those of a descent game'],
    [drawnTrial, { mode: 'slayer', seed: 's', rows: 3, cols: 4, health: 5 }, 'a cave has a floor’s plan'],
    [drawnRun, { mode: 'descent', seed: 's', hero: 'knight', rank: 40 }, 'uses "40" in settings.rank'],
  ])('its settings are of another game: %#', (game, settings, cause) => {
    expect(loadWith(writeSave(game().record()), { settings }).error).toMatch(cause);
  });
});

test.each([
  [{ 'scenario.floors.0.foes.0.role': 'sentry' }, 'a cave has a monster with a role or a trait'],
  [{ 'scenario.floors.0.foes.0.wariness': 2 }, 'a cave has a monster to sneak past'],
  [{ 'scenario.floors.0.foes.0.stake': { charm: FLASK, focus: 4 } }, 'a cave has a monster with a stake'],
  [{ 'scenario.run': JSON.parse(writeSave(drawnRun().record())).scenario.run }, /larger than 9×9|the rules of a run/],
  [{ 'scenario.rules.battleActions.5': 'skill' }, 'a cave has a skill'],
  ...['i01', 'c01', 'x01', 'o0', 'v', 't', 'k'].map((actions) => [{ actions }, 'action 1 is against the rules']),
])('a cave with what only floors have is refused: %#', (changes, cause) => {
  expect(loadWith(fixture('format-2/quest.json'), changes).error).toMatch(cause);
});

test('a cave with the clues of a floor is refused', () => {
  const loaded = loadWith(fixture('format-2/silent-rooms.json'), { 'scenario.floors.0.clues.sets.0': ['row-gale'] });
  expect(loaded.error).toMatch('a cave has the clues of a floor');
});

test.each([1, 999])('a stored trial %i opens as stored, whatever that trial is today', (trial) => {
  const game = drawnTrial().after('c02');
  const match = opened(loadWith(writeSave(game.record()), { 'settings.trial': trial }));
  expect(match.restarted().record().scenario).toEqual(game.record().scenario);
});

describe('a log of a run', () => {
  function logged() {
    const game = drawnRun();
    game.marks.set(2, 'deadly');
    const first = writeEntry(game, 0, [], writeSave(game.record()));
    hintedUntil(game, ({ view }) => view.floor.number === 2).marks.set(3, 'safe');
    return { game, log: [first, writeEntry(game, 0, [3])] };
  }

  test('has only the marks of the present floor, and no undo back up the stairs', () => {
    const { game, log } = logged();
    for (const match of [opened(readLog(log)), reloaded(game)]) {
      expect([...match.marks]).toEqual([[3, 'safe']]);
      expect(match.undo()).toBe('final');
    }
  });

  test('is refused if it goes back up them', () => {
    const { log } = logged();
    expect(readLog([...log, { ...log[1], kept: 1, actions: '' }]).error).toMatch('cannot be read');
  });
});

test('a whole Descent fits a replay link', { timeout: 120_000 }, () => {
  const game = hintedUntil(Table.generated({ mode: 'descent', rank: 5 }));
  expect(opened(readReplay(writeReplay(game.record()))).view.ending).toMatchObject({ status: 'won' });
});

test('a game with one figure changed is refused, or else plays in every client', { timeout: 120_000 }, async () => {
  const random = randomStream(process.env.SEED ?? '1', 'spoil');
  const figuresIn = (part): [object, string][] =>
    Object.entries(part).flatMap(([key, value]): [object, string][] => {
      if (typeof value === 'number' || typeof value === 'boolean') return [[part, key]];
      return value && typeof value === 'object' ? figuresIn(value) : [];
    });
  let played = 0;
  for (let attempt = 0; attempt < 600; attempt++) {
    const loaded = spoilt(
      pick(random, ['trial', 'den', 'grotto', 'run', 'run', 'run', 'staked', 'prize']),
      ({ scenario }) => {
        const [part, key] = pick(random, figuresIn(scenario));
        part[key] = typeof part[key] === 'boolean' ? !part[key] : randomBelow(random, pick(random, [3, 12, 100]));
      },
    );
    if ('error' in loaded) continue;
    const { match } = loaded;
    played++;
    for (let turn = 0; turn < 60 && !match.view.ending; turn++) {
      const { events } = match.play(chooseOnFloor(match, random));
      if (turn % 5 === 0) expect(stateLine(match, { events, hint: match.hint() })).not.toMatch(/undefined|NaN/);
    }
    expect(await transcript(match, 'foes|hint|hint|look 0,0|resign')).not.toMatch(/undefined|NaN/);
  }
  expect(played).toBeGreaterThan(50);
});

test('every fixed trial opens again', () => {
  for (let trial = 1; trial <= TRIALS.length; trial++) {
    const game = Table.generated({ mode: 'trial', trial });
    expect(reloaded(game).record()).toEqual(game.record());
  }
});
