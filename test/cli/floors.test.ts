import { describe, expect, test } from 'vitest';
import { KeptGames } from '../../src/cli/kept-games.ts';
import { writeActions } from '../../src/save/actions.ts';
import { drawnDen, drawnGrotto, drawnRun, drawnTrial, runScenario } from '../support/drawn-floors.ts';
import { opened } from '../support/saves.ts';
import { command, lastReply, scratchFolder, states, transcript } from './harness.ts';

const TO_THE_STAIRS = 'chart 0,2 2,0|fight 1,2|fight 1,3';

async function played(game, script: string): Promise<string> {
  await transcript(game, script);
  return writeActions(game.actions);
}

test('a trial reads as recorded', async () => {
  const script = 'look 0,1|mark 0,2|hint|hint|c 0 2|chart 2,2|open 1,2|e 2,2 2,3|c 2,0';
  const game = drawnGrotto();
  Object.assign(game.settings, { trial: undefined, biome: 'grotto', size: 4, grade: 1 });
  await expect(await transcript(game, script)).toMatchFileSnapshot('transcripts/floors/trial.txt');
});

test('a run reads as recorded', async () => {
  const script = 'c 0,2 2,0|e 1,2|1|undo|cleave|f 1,3|e 2,2|flask|descend|2|doors|charms|c 1,2|c 0,3|e 2,0';
  await expect(await transcript(drawnRun(), script)).toMatchFileSnapshot('transcripts/floors/run.txt');
});

describe('at the terminal', () => {
  test.each(['chart 0,2', 'C 0 2', 'c0,2', ' Chart  (0, 2) ', 'chart [0,2]', 'ｃ ０,２', 'c: 0;2', 'c|0,2', '0,2|c'])(
    '%j charts room 0,2',
    async (script) => expect(await played(drawnTrial(), script)).toBe('c02'),
  );

  test.each([
    ['enter 0,4', '0,4 is off the board, which runs from 0,0 to 2,3.'],
    ['chart 0,2 7,7', '7,7 is off the board'],
    ['enter 2,1', 'That is solid rock.'],
    ['enter 0,3', 'No passage joins'],
    ['chart 1,2', 'been in that room'],
    ['enter -1,2', 'is not a room'],
    ['enter 12', 'is not a room'],
    ['shoot 0,2', 'There is no Wumpus'],
    ['north', 'is not a choice'],
    ['constructor 0,2', 'is not a choice'],
    ['0,2', 'Enter, chart or look at 0,2?'],
    ['mark 0,0', 'Only a hidden room'],
    ['open 0,1', 'Chart all of that clue’s pits first'],
    ['mark 0,2 red|enter 0,2', 'Enter it anyway?'],
    ['descend', 'This floor has no stairs.'],
  ])('%j plays nothing, and says why', async (script, reason) => {
    const game = drawnTrial();
    expect(await lastReply(game, script)).toContain(reason);
    expect(game.actions).toEqual([]);
  });

  test.each(['focus 1,2', 'ff 1 2', 'e 1,2|ff'])('%j fights it out with Focus', async (script) => {
    const game = drawnRun().after('c02 c08');
    expect(await lastReply(game, script)).toContain('You beat the Rat in 1 round, for 2 health and 2 Focus.');
    expect(game.actions.at(-1).type).toBe('skill');
  });

  test('the dragon’s battle tells its forecast, and is not played out from its start', async () => {
    const scenario = runScenario();
    scenario.run.levels[2].foes[0].strength = 14;
    const game = drawnRun(scenario);
    const text = await transcript(
      game,
      `${TO_THE_STAIRS}|descend|1|${TO_THE_STAIRS}|descend|e 1,2|f 1,3|ff 1,3|e 1,3|f|ff|fa`,
    );
    expect(text).toMatch(/From here: a win, with \d+ health more than needed\./);
    expect(text).toMatch(/1,3 Dragon +\d+ health more than needed/);
    expect(text.match(/The dragon is fought round by round/g)).toHaveLength(2);
    expect(text.match(/^Fight 1 more round/gm)).toHaveLength(3);
    expect(text.slice(text.indexOf('From here'))).not.toContain('play it out');
    expect(game.view.battle.round).toBe(0);
  });

  test.each(['arrows 1,2', 'fa 1 2', 'e 1,2|fa'])('%j fights it out with arrows', async (script) => {
    const scenario = runScenario();
    scenario.foes[0].defense = 4;
    expect(await lastReply(drawnRun(scenario), script)).toContain('in 2 rounds, for 4 health and 2 arrows.');
  });

  test.each([
    [
      3,
      1,
      'You can win only by drinking first. Running away is free, and a potion drunk outside battle costs no round.',
    ],
    [1, 0, 'Anything but running is fatal. Running away is free.'],
    [40, 1, undefined],
  ])('a battle entered with %i health and %i potions tells of any way out', async (health, potions, advice) => {
    const scenario = runScenario();
    scenario.foes[0].strength = 9;
    const game = drawnRun(scenario);
    Object.assign(game.view.heroes[0], { health, potions });
    const text = (await transcript(game, 'e 1,2')).replaceAll('\n', ' ');
    expect(text.match(/(You can win only by drinking first|Anything but running is fatal)\. [^.]*\./)?.[0]).toBe(
      advice,
    );
  });

  test('a monster that would kill shows what it would cost', async () => {
    const scenario = runScenario();
    Object.assign(scenario.heroes[0], { health: 3, potions: 0 });
    const text = await transcript(drawnRun(scenario), 'ff 1,2');
    for (const part of ['G!4', 'would cost 4, and kill you', 'would save no health']) expect(text).toContain(part);
  });

  test('a slip drops the rest of its line', async () => {
    const game = drawnTrial();
    expect(await lastReply(game, 'chart 0,2 0,3 2,0')).toContain('That leaves 1 room of your line unplayed.');
    expect(writeActions(game.actions)).toBe('c02c03');
  });

  test('marks go round, or are named', async () => {
    const game = drawnTrial();
    await transcript(game, 'm 0,2 0,3 2,0|m 0,3|mark off 2,0|mark 1,3 green');
    expect(Object.fromEntries(game.marks)).toEqual({ 2: 'deadly', 3: 'safe', 7: 'safe' });
  });

  test('the Wumpus is shot by its room', async () => {
    expect(await lastReply(drawnDen(), 'shoot 0,3')).toContain('the Wumpus is dead');
  });

  test.each(['2', 'choose 2', "duellist's spur", 'Duellist’s Spur'])('%j takes the second charm', async (answer) => {
    const game = drawnRun();
    await transcript(game, `${TO_THE_STAIRS}|enter 2,2|${answer}`);
    expect(game.hero.charms.map(({ id }) => id)).toEqual(['spur']);
  });

  test('a rule is told when it is first met, and once', async () => {
    const screen = await transcript(drawnRun(), `${TO_THE_STAIRS}|descend|1|restart`);
    expect(screen.match(/^(Draft|Glimmer) \(.\)/gm)).toEqual(['Draft (~)', 'Glimmer (*)']);
  });

  test('names from a file cannot drive the terminal', async () => {
    const scenario = runScenario();
    const { floor, foes, run } = scenario;
    Object.assign(foes[0], { trait: { ...floor.charms[1] } });
    for (const named of [
      ...floor.charms,
      ...foes,
      foes[0].trait,
      run.skill,
      ...run.levels.flatMap((level) => level.foes),
    ]) {
      Object.assign(named, { name: '\x1b[2J', text: '\x1b[2J' });
    }
    const script = 'foes|look 1,2|c 0,2 2,0|e 1,2|hint|hint|6|f 1,3|e 2,2|hint|hint|1|charms|t|d|hint|hint|1|resign';
    const game = drawnRun(scenario);
    expect(await transcript(game, script)).not.toContain('\x1b');
    expect(game.view.floor.number).toBe(2);
  });

  test.each([
    ['5|2', /Trials: Trial 2/],
    ['trials|Mine, 6, 1', /Mine 6×6, grade 1/],
    ['5|cave 6 1', /Biome must be/],
    ['5||resign|next', /The game is over/],
  ])('the opening questions take %j', async (script, shown) => {
    expect((await command('--text', `${script.replaceAll('|', '\r\n')}\r\n`)).out).toMatch(shown);
  });

  test('a kept game keeps its marks', () => {
    const [kept, game] = [new KeptGames(scratchFolder()), drawnTrial()];
    const steps = [
      () => {},
      () => game.marks.set(2, 'deadly'),
      () => game.marks.set(3, 'safe'),
      () => game.marks.delete(2),
    ];
    for (const step of steps) {
      step();
      kept.keep(game);
    }
    expect([...opened(kept.open(kept.list()[0])).marks]).toEqual([[3, 'safe']]);
  });
});

describe('in the protocol', () => {
  const at = (type: string, row: number, col: number) => ({ type, at: [row, col] });

  test('a floor shows its shape, its things and its clues', async () => {
    const [, state] = await states(drawnRun(), [at('chart', 0, 2)]);
    expect(state).toMatchObject({ room: null, choice: null, score: 10, actions: ['enter', 'chart'] });
    expect(state.heroes[0]).toMatchObject({ focus: 1, ropes: 1, charms: [] });
    expect(state.floor).toMatchObject({
      number: 1,
      biome: 'hollow',
      cells: ['6eac', '7bed', '1039'],
      pits: 2,
      slips: 0,
    });
    expect(JSON.stringify([state.floor.visited, state.floor.charted])).toBe('[[[0,0],[0,1],[1,0],[1,1]],[[0,2]]]');
    expect(state.floor.things).toMatchObject([
      { kind: 'stairs', at: [1, 3] },
      { kind: 'chest', at: [2, 2] },
      { kind: 'monster', at: [1, 2], sentry: true, name: 'Rat', cost: 4, hides: [{ of: 'pit', kind: 'draft' }] },
      { kind: 'monster', at: [1, 3], role: 'guardian', prize: { kind: 'potion', amount: 1 } },
    ]);
    expect(state.floor.things[2].hides[0]).not.toHaveProperty('count');
    expect(state.floor.clues.filter(({ carved }) => carved)).toMatchObject([{ of: 'pit', at: [1, 1], count: 0 }]);
  });

  test.each([[[0, 2]], [['0', ' 2']], ['0,2']])('%j is room 0,2', async (room) => {
    const [, { floor }] = await states(drawnTrial(), [{ type: 'Chart', AT: room }]);
    expect(floor.charted).toEqual([[0, 2]]);
  });

  test('a pool’s clue has no room of its own', async () => {
    const [{ floor }] = await states(drawnGrotto(), []);
    const pools = floor.clues.filter((clue) => !('at' in clue));
    expect(pools.map(({ rooms, count }) => JSON.stringify([rooms, count]))).toEqual(['[[[0,2],[0,3],[1,2],[1,3]],1]']);
  });

  test.each([
    [at('enter', 0, 4), 'off the board'],
    [at('chart', 1, -2), 'off the board'],
    [at('chart', 3, 0), 'off the board'],
    [at('enter', 2, 1), 'solid rock'],
    [at('enter', 0, 3), 'No passage joins'],
    [at('chart', 0, 1.5), '"at" must be'],
    [{ type: 'chart', at: [0, 2, 1] }, '"at" must be'],
    [{ type: 'chart', at: 2 }, '"at" must be'],
    [{ type: 'enter' }, '"at" must be'],
    [{ type: 'choose' }, '"option" must be'],
    [{ type: 'choose', option: 0 }, 'nothing to choose'],
    [{ type: 'descend' }, 'guardian holds the stairs'],
    [{ type: 'move', dir: 'east' }, 'no walking'],
  ])('%j is refused at no cost', async (request, reason) => {
    const [before, { error, ...after }] = await states(drawnRun(), [request]);
    expect(error).toContain(reason);
    expect(after).toEqual({ ...before, events: [] });
  });

  test('the skill has a forecast, and a choice leaves nothing else to do', async () => {
    const fight = [at('enter', 1, 2), { type: 'skill' }, at('enter', 2, 2), { type: 'descend' }];
    const lines = await states(drawnRun().after('c02 c08'), [...fight, { type: 'choose', option: 0 }]);
    expect(lines[1].battle.forecast.skill).toEqual({ deal: 12, take: 2, heal: 0, focus: 0 });
    expect(lines[3]).toMatchObject({ actions: ['choose'], choice: { of: 'charm', options: [{ name: 'Flask' }, {}] } });
    expect(lines[4].error).toBe('You must choose first.');
    expect(lines[5]).toMatchObject({ choice: null, heroes: [{ charms: ['Flask'] }] });
  });

  test.each([
    [drawnTrial, { outcome: 'solved', perfect: false }],
    [drawnDen, { outcome: 'solved', floor: { wumpus: 'dead' } }],
    [drawnRun, { outcome: 'slew-dragon', floor: { number: 3 }, score: expect.any(Number) }],
  ])('hints can be sent as they are, to the end: %#', async (draw, end) => {
    const game = draw();
    while (!game.view.ending) {
      const [, { hint }] = await states(game, [{ type: 'hint' }]);
      const [, { error }] = await states(game, [hint.action]);
      expect(error).toBeUndefined();
    }
    expect(await states(game, [])).toMatchObject([end]);
  });
});
