import { describe, expect, test } from 'vitest';
import { tellHindsight } from '../../src/text/hindsight.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { REFUSALS } from '../../src/text/refusals.ts';
import { Table } from '../support/table.ts';
import { hunt, quest, race, slayer } from './games.ts';
import { command, lastReply, transcript } from './harness.ts';

async function actionsAfter(script, match = hunt()) {
  await transcript(match, script);
  return match.actions;
}

describe('a turn in the cave', () => {
  test.each(['M|south', 'm|S', 'move|2', 'M|1,0', 'm|(1, 0)', 'south', 'm s', '  GO   Down ', '1 0', 'm||s', 'Ｍ|ｓ'])(
    '%j moves south',
    async (script) => expect(await actionsAfter(script)).toEqual([{ type: 'move', dir: 2 }]),
  );

  test.each(['S|2|east', 's|2|1', 's|2|0,1', 's 2 east', 'shoot e 2', 's 2|e', 's east|2', 's 2 0,1', 's|0|ten|2|x|e'])(
    '%j shoots two rooms east',
    async (script) => expect(await actionsAfter(script)).toEqual([{ type: 'shoot', dir: 1, distance: 2 }]),
  );

  test.each(['x', '1', 'q', 'north', 'm|3', 'm|0,4', 's 10 east', 's 1 1', 's 1 north', 's e e', 's|1|back|1', 'p'])(
    '%j costs nothing',
    async (script) => expect(await actionsAfter(`${script}|look|east`)).toEqual([{ type: 'move', dir: 1 }]),
  );

  test('a long shot through a room with two ways to it asks for the direction', async () => {
    const loop = Table.drawn('@-o-W\n| | |\n+-+ P');
    expect(await actionsAfter('s 2 0,1|east', loop)).toEqual([{ type: 'shoot', dir: 1, distance: 2 }]);
  });

  test('notes stand beside the exits until they are turned off', async () => {
    expect(await lastReply(hunt(), 'south')).toMatch(/east +to 1,1 +Pit\?/);
    expect(await lastReply(hunt(), 'south|notes OFF|map')).not.toContain('P?');
    expect(await lastReply(hunt(), 'south|notes off')).toMatch(/east +to 1,1 +unvisited/);
  });

  test('a room known to be deadly asks first', async () => {
    expect(await lastReply(race('2'), 'south|west')).toBe('Room 1,0 holds a pit. Enter it anyway? (Y/N)\n');
    expect(await actionsAfter('south|west|no', race('2'))).toHaveLength(1);
    expect(await actionsAfter('south|west|Y', race('2'))).toHaveLength(2);
  });

  test('the question gives away nothing that the notes do not show', async () => {
    expect(await lastReply(Table.drawn('@-P-W'), 'notes full|east')).toContain('Enter it anyway?');
    expect(await lastReply(Table.drawn('@-P-W'), 'notes off|east')).toContain('bottomless pit');
  });

  test('so does a room that the player marked in the page', async () => {
    const match = hunt();
    match.marks.set(1, 'deadly');
    expect(await lastReply(match, 'east')).toContain('is marked as deadly');
  });

  test('the rival replies at once, and its move is told', async () => {
    const match = race('R');
    expect(await lastReply(match, 'east')).toMatch(/Ada walks east\.\nBo \w+s .*Ada’s turn/s);
    expect(match.actions).toHaveLength(2);
  });
});

describe('commands', () => {
  const prompts = [
    ['a turn', hunt, 'look'],
    ['a move', hunt, 'm'],
    ['a distance', hunt, 's'],
    ['an aim', hunt, 's|1'],
    ['a confirmation', () => race('2'), 'south|west'],
    ['a battle', quest, 'explore'],
    ['Dragon Slayer', slayer, 'r'],
    ['the end', hunt, 'resign'],
  ];
  test.each(prompts)('help, map, restart and quit work at %s', async (_, game, script) => {
    expect(await lastReply(game(), `${script}|HELP`)).toContain('save FILE             save the game');
    expect(await lastReply(game(), `${script}|map`)).toContain('[ ] visited');
    expect(await lastReply(game(), `${script}|restart`)).toBe(`\n${await transcript(game(), [])}`);
    expect(await transcript(game(), `${script}|quit|help`)).toMatch(/> quit\n$/);
  });

  test('a hint nudges first, then tells, and counts once', async () => {
    const match = hunt().after('s');
    const hint = match.advisor.explainedHint();
    const replies = (await transcript(match, 'hint|hint')).split('> hint\n');
    expect(replies[1]).toContain(tellNudge(match.view, hint));
    expect(replies[2]).toContain(tellHint(match.view, hint));
    expect(match.hints).toBe(1);
    expect(await lastReply(match, 'resign')).toContain('Assisted: 1 hint and 0 undos.');
  });

  test('the second hint gives the proof step by step, and then the move', async () => {
    const match = Table.drawn('@-o-P\n|   |\no-o-o\n    |\nW-o-o').after('e w s e e');
    expect(await lastReply(match, 'hint|hint')).toMatch(
      /^1\. A \(room 0,1\) .*\n2\. A \(room 1,2\) .*\nGo south to room 2,2/,
    );
  });

  test('foes lists each monster met and the dragon, and is no hint', async () => {
    const match = quest().after('eee');
    const reply = await lastReply(match, 'foes');
    expect(reply).toMatch(
      /^Orc in room \S+: costs 4 health\. Prize: the sword\.\n {2}strength 5, .*; pattern: heavy blow, strike$/m,
    );
    expect(reply).toMatch(/^Dragon, once you have the sword.*: costs/m);
    expect(match.assisted).toBe(false);
  });

  test('a fight is played out by one word, and undo says that it takes all of it back', async () => {
    const match = quest().after('eee');
    expect(await lastReply(match, 'fight')).toContain(
      'You beat the Orc in 3 rounds, for 4 health.\nYou gain the sword',
    );
    expect(await lastReply(match, 'undo')).toContain('Your last fight of 3 rounds is taken back.');
    expect(await lastReply(quest(), 'explore|undo')).toMatch(/Your last walk of \d+ moves is taken back/);
    expect(await lastReply(quest(), 'east|undo')).toContain('Your last action is taken back.');
    expect(await lastReply(Table.generated({ mode: 'duel' }), 'f')).toContain('A bout is a puzzle');
    expect(await lastReply(Table.generated({ mode: 'duel', bout: 'classic' }), 'f')).toContain('cannot win');
  });

  test('in Dragon Slayer a hint names the key', async () => {
    expect(await lastReply(slayer(), 'r|hint|hint')).toContain('Type B.');
  });

  test('a loss shows hindsight, and can be undone', async () => {
    const match = hunt();
    expect(await lastReply(match, 'south|east')).toContain(tellHindsight(match.view, match.hindsight()));
    expect(await lastReply(match, 'undo')).toContain('You are in room 1,0');
    expect(await lastReply(race('2'), 'east|undo')).toContain(REFUSALS['undo-between-humans']);
  });

  test('explore stops at a monster, at a stench, and where thought is needed', async () => {
    expect(await lastReply(quest(), 'explore')).toContain('You face the Orc');
    const stinking = Table.drawn('o-o-o-o-@-o-W').after('w');
    stinking.do('e');
    await transcript(stinking, 'explore');
    expect(stinking.at).toBe('0,5');
    expect(await lastReply(Table.drawn('@-o-P-W'), 'explore|explore')).toContain(
      'No plainly safe room is within reach',
    );
  });

  test('explore stops short of a room marked as deadly, and a visited one is entered without a question', async () => {
    const match = Table.drawn('@-o-o-o-W');
    match.marks.set(0, 'deadly').set(2, 'deadly');
    expect(await lastReply(match, 'explore')).toContain('one that you marked as deadly');
    expect(match.at).toBe('0,1');
    expect(await lastReply(match, 'west')).toContain('You walk west.');
  });

  test('a duel shows that a potion at full health heals nothing, and offers no map at its end', async () => {
    const duel = Table.generated({ mode: 'duel', hero: 'Ada:8,3,30,5', potions: 1 });
    expect(await lastReply(duel, 'look')).toContain('Potion (1)  heal 0, take 4');
    expect(await lastReply(duel, 'run')).toMatch(/^\nYou fled\n.*Type undo, restart, new, save FILE or quit\.\n$/s);
  });

  test('explore takes one move where another human is waiting', async () => {
    expect(await actionsAfter('east|east|explore', race('2'))).toHaveLength(3);
  });

  test('the map keeps its secrets until the end', async () => {
    expect(await lastReply(hunt(), 'map')).not.toMatch(/\( [PBW] \)/);
    expect((await lastReply(hunt(), 'resign|map')).match(/\( [PBW] \)/g)).toEqual(['( B )', '( P )', '( W )']);
  });

  test('a large map is a window, which slides round a wrapped cave', async () => {
    const large = Table.generated({ mode: 'hunt', rows: 60, cols: 60, wrap: true, fair: false });
    const lines = (await lastReply(large, 'resign|map 30,0')).split('\n');
    expect(lines[1].trim().split(/ +/).join(' ')).toBe('52 53 54 55 56 57 58 59 0 1 2 3 4 5 6 7');
    expect(lines.filter((line) => /^ \d\d /.test(line))).toHaveLength(16);
  });
});

describe('colour', () => {
  const screen = { isTTY: true, columns: 60, hasColors: () => true };
  test.each([
    ['a terminal', { screen }, true],
    ['a terminal under NO_COLOR', { screen, env: { NO_COLOR: '1' } }, false],
    ['a pipe', { env: { FORCE_COLOR: '1' } }, false],
  ])('on %s', async (_, options, coloured) => {
    expect((await transcript(hunt(), 'south|map', options)).includes('\x1b[')).toBe(coloured);
  });

  test('lines fit a narrow terminal', async () => {
    const text = await transcript(Table.generated({}), 'resign', { screen, env: { NO_COLOR: '1' } });
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(60);
  });
});

test.each([
  ['--mode', 'hunt', '--rows', '5', '--seed', 'a\x1b[2J\x9b\u202e'],
  ['--mode', 'duel', '--hero', 'A\x1b[2J:9,9,9,9', '--foe', '\x9b\u202eB:1,1,1,1'],
])('a player’s text cannot drive the terminal: %s %s', async (...flags) => {
  for (const client of ['--text', '--json']) {
    const { code, out } = await command([client, ...flags], 'hint\nhint\n\x1b[2J\n1\nresign\n');
    expect(code).toBe(0);
    expect(out.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});
