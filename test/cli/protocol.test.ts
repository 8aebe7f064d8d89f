import { expect, test } from 'vitest';
import { stateLine } from '../../src/cli/json/state.ts';
import { DIRECTION_NAMES } from '../../src/text/words.ts';
import { Table } from '../support/table.ts';
import { hunt, quest, race, slayer } from './games.ts';
import { command, parseLines, states, transcript } from './harness.ts';

const move = (dir) => ({ type: 'move', dir });

test('a state holds what a player sees, and no more', async () => {
  const [, state] = await states(hunt(), [move('south')]);
  const figures = { name: 'Knight', strength: 7, defense: 3, health: 40, maxHealth: 40, speed: 2 };
  expect(state).toEqual({
    status: 'playing',
    fair: false,
    assisted: false,
    player: 0,
    settings: hunt().settings,
    heroes: [{ ...figures, at: [1, 0], arrows: 3, potions: 2, items: [], out: null }],
    room: { at: [1, 0], draft: 1, wings: 0, stench: false, exits: { north: [0, 0], east: [1, 1], south: [2, 1] } },
    battle: null,
    actions: ['move', 'shoot'],
    events: [
      { type: 'moved', text: 'You walk south.', player: 0 },
      { type: 'sensed', text: 'A cold draft: 1 pit next to this room.', player: 0 },
    ],
  });
});

test('the end names the winner and reveals the cave', async () => {
  const end = (await states(hunt(), [move('south'), move('south'), { type: 'shoot', dir: 'east', distance: 2 }])).at(
    -1,
  );
  expect(end).toMatchObject({ status: 'won', outcome: 'slew-wumpus', winner: 0, actions: [] });
  expect(end.reveal).toEqual({ cells: ['6aec', '7879', '3ab8'], pits: [[1, 1]], bats: [[0, 2]], wumpus: [2, 3] });
});

test('a battle has a forecast for each legal action', async () => {
  const [, state] = await states(quest().after('eee'), [{ type: 'hit' }]);
  expect(state.actions).toEqual(['hit', 'guard', 'potion', 'shoot', 'run']);
  expect(state.battle).toEqual({
    foe: { name: 'Orc', strength: 5, defense: 1, health: 6, speed: 1 },
    next: 'strike',
    pattern: ['heavy', 'strike'],
    patternIndex: 1,
    prize: 'sword',
    dragon: false,
    forecast: {
      hit: { deal: 6, take: 0 },
      guard: { deal: 0, take: 1 },
      potion: { deal: 0, take: 2, heal: 7 },
      shoot: { deal: 6, take: 0 },
      run: { deal: 0, take: 0 },
    },
  });
});

test('a hint carries its proof, for all three hazards', async () => {
  const table = Table.drawn('+-@-+ W\n|   | |\no-P-o-o\n|   | |\n+-o-+ P').after('w n e');
  const [, { hint }] = await states(table, [{ type: 'hint' }]);
  expect(hint.proof.map(({ of, grade }) => `${of} ${grade}`)).toEqual(['pit 2', 'bats 0', 'wumpus 0']);
  expect(hint.proof[0]).toEqual({
    grade: 2,
    of: 'pit',
    clear: [[1, 3]],
    holds: [],
    text: expect.stringMatching(/^A \(room 1,0\) has one pit left/),
    clues: [
      { of: 'pit', at: [1, 0], rooms: JSON.parse('[[0,1],[1,1],[2,1]]'), count: 1 },
      { of: 'pit', at: [1, 2], rooms: JSON.parse('[[0,1],[1,3],[2,1],[1,1]]'), count: 1 },
    ],
  });
  expect((await states(quest().after('eee'), [{ type: 'hint' }]))[1].hint).not.toHaveProperty('proof');
});

test('a quest gives its landmarks, and says which are beaten', async () => {
  const match = Table.generated({ mode: 'quest', difficulty: 'easy' });
  const landmarks = () => JSON.parse(stateLine(match)).landmarks;
  expect(
    landmarks()
      .map(({ holds, beaten }) => `${holds} ${beaten}`)
      .sort(),
  ).toEqual(['dragon false', 'shield false', 'sword false']);
  while (!match.view.ending) match.play(match.advisor.hint().action);
  expect(landmarks()).toContainEqual({ at: JSON.parse(`[${match.at}]`), holds: 'dragon', beaten: true });
});

test('a duel has no room and no reveal, and Dragon Slayer takes wait', async () => {
  const [, fled] = await states(Table.generated({ mode: 'duel' }), [{ type: 'run' }]);
  expect(fled).toMatchObject({ status: 'lost', outcome: 'fled', room: null });
  expect(fled).not.toHaveProperty('reveal');
  expect((await states(slayer(), [move('east'), { type: 'wait' }]))[2].heroes[0].health).toBe(4);
});

test('the room is that of the player on turn', async () => {
  const [, state] = await states(race('2'), [move('east')]);
  expect(state).toMatchObject({ player: 1, room: { at: [1, 1] } });
});

test('a hint can be sent back as it is, and undo takes it back', async () => {
  const match = hunt();
  const [first, hinted] = await states(match, [{ type: 'hint' }]);
  const [, moved, undone] = await states(match, [hinted.hint.action, { type: 'undo' }]);
  expect(moved.room.at).not.toEqual(first.room.at);
  expect(undone).toEqual({ ...first, assisted: true, events: [] });
});

test('settings fed back give the same game, and new starts from the defaults', async () => {
  const [first] = await states(Table.generated({ mode: 'hunt', rows: 5, wrap: true, start: '1,1' }), []);
  const lines = [first.settings, { mode: 'hunt' }].map((settings) => ({ type: 'new', settings }));
  const [, again, fresh] = await states(hunt(), lines);
  expect(again).toEqual(first);
  expect(fresh.settings).toMatchObject({ rows: 12, wrap: false });
});

test.each([
  ['', 'one JSON object'],
  ['[1]', 'one JSON object'],
  ['{"type":"move"', 'one JSON object'],
  ['{"type":"dance"}', '"type" must be'],
  ['{"type":"move","dir":0}', '"dir" must be'],
  ['{"type":"move","dir":"north"}', 'wall'],
  ['{"type":"shoot"}', 'direction and a distance'],
  ['{"type":"shoot","dir":"east"}', '"distance" must be'],
  ['{"type":"shoot","dir":"east","distance":1.5}', '1 to 9'],
  ['{"type":"shoot","dir":"east","distance":1.00000000000000000001}', '1 to 9'],
  ['{"type":"new","settings":{"rows":5.00000000000000000001}}', 'not "5.00000000000000000001"'],
  ['{"type":"new","settings":{"pits":1e-999}}', 'not "1e-999"'],
  ['{"type":"new","settings":{"start":[1,1.00000000000000000001]}}', '"settings" must be an object'],
  ['{"type":"hint","type":"resign"}', '"type" is given twice'],
  ['{"type":"hit"}', 'nothing to fight'],
  ['{"type":"undo"}', 'nothing to undo'],
  ['{"type":"new","mode":"duel"}', 'belongs inside "settings"'],
  ['{"type":"new","settings":[]}', '"settings" must be an object'],
  ['{"type":"new","settings":{"rows":2}}', 'rows must be 3 to 1000'],
  [`{"type":"new","settings":{"seed":${'['.repeat(30_000)}${']'.repeat(30_000)}}}`, '"settings" must be an object'],
  [`{"type":"resign"${' '.repeat(70_000)}}`, 'limit of 64 kB'],
])('refused line %# changes nothing', async (line, cause) => {
  const [first, ...rest] = await states(hunt(), [line]);
  expect(rest).toEqual([{ ...first, events: [], error: expect.stringContaining(cause) }]);
});

test('case, spaces, CRLF and a BOM change nothing', async () => {
  const clean = await states(hunt(), [{ type: 'shoot', dir: 'east', distance: 2 }]);
  expect(await states(hunt(), ['\ufeff {"Type":" SHOOT","DIR":"East","distance":"2"}\r'])).toEqual(clean);
});

test('escaped text reads back unchanged', async () => {
  const [seed, name] = ['a\x1b\x9b\u{1f409}', 'a\x1b\x9b\u202e\u{1f409}'];
  expect(parseLines((await command(['--json', '--seed', seed])).out)[0].settings.seed).toBe(seed);
  const [duel] = parseLines((await command(['--json', '--mode', 'duel', '--hero', `${name}:1,1,1,1`])).out);
  expect(duel.heroes[0].name).toBe(name);
});

test.each([{ mode: 'quest' }, { mode: 'hunt' }, { mode: 'hunt', rival: true }, { mode: 'duel', bout: 5 }])(
  'one seed and one list of actions end identically in text and protocol: %j',
  async (given) => {
    const [guide, text, protocol] = [1, 2, 3].map(() => Table.generated(given));
    const requests = [];
    while (!guide.view.ending && requests.length < 2000) {
      const { action } = guide.advisor.hint();
      guide.play(action);
      requests.push({ ...action, dir: DIRECTION_NAMES[action.dir] });
    }
    const typed = requests.map(({ type, distance, dir }) => [type, distance, dir].filter(Boolean).join(' '));
    await transcript(text, ['notes off', ...typed]);
    const last = (await states(protocol, requests)).at(-1);
    expect(last.status).not.toBe('playing');
    expect({ ...last, events: [] }).toEqual(JSON.parse(stateLine(text)));
    expect(text.actions).toEqual(protocol.actions);
  },
);

test.each(['12345678901234567890', '9007199254740993', '1e21', '1.10', '0.10000000000000000001', '-0', '1e999', '42'])(
  'the seed %s is used as it is written, and a size such as 5.0 is still a number',
  async (seed) => {
    const [, state] = await states(hunt(), [`{"type":"new","settings":{"mode":"hunt","rows":5.0,"Seed":${seed}}}`]);
    expect(state).toEqual(parseLines((await command(`--json --mode hunt --rows 5 --seed=${seed}`)).out)[0]);
  },
);
