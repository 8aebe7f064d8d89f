import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { KeptGames } from '../../src/cli/kept-games.ts';
import { writeSave } from '../../src/save/file.ts';
import { Table } from '../support/table.ts';
import { scratchFolder } from './harness.ts';
import { COMMAND, Home, Seat } from './seat.ts';

const DUEL = '--text --mode duel --hero Ada:8,3,300,5 --foe Troll:7,2,400,1';

async function offered(home: Home): Promise<string[]> {
  const seat = await home.sit();
  const games = seat.screen.match(/(?<=C\d+\) .*)\d+ actions?/g) ?? [];
  await seat.leave();
  return games;
}

describe('at a keyboard', () => {
  test.each([
    ['quit', (seat) => seat.leave()],
    ['Ctrl-C', (seat) => seat.leave('\x03')],
    ['Ctrl-D', (seat) => seat.leave('\x04')],
    ['new', (seat) => seat.type('new|duel|2')],
    ['restart', (seat) => seat.type('restart')],
    ['a kill', (seat) => seat.pty.kill('SIGKILL')],
  ])('a game outlasts %s, with its hints and undos', async (_, drop) => {
    const home = new Home();
    const first = await home.sit(DUEL);
    await first.type('hit|hit|guard|undo|hint');
    const turn = (await first.type('look')).replace('look\n', '');
    await drop(first);
    const second = await home.sit();
    expect(second.screen).toMatch(/C1\) Duel: Own match, 2 actions, .*\nWhich game\? \[C1\]/);
    expect(await second.type('')).toContain(turn);
    expect(await second.type('resign|y')).toContain('Assisted: 1 hint and 1 undo.');
  });

  test('other games and loaded ones stand beside it, but not those that are over or unplayed', async () => {
    const home = new Home();
    await (await home.sit(DUEL)).type('hit|save game.json');
    await (await home.sit('--load game.json')).type('hit|hit');
    await (await home.sit('--text --mode slayer')).type('hint');
    await (await home.sit(DUEL)).type('hit|undo');
    const ended = await home.sit(DUEL);
    await ended.type('hit|hit|resign|y');
    expect(await offered(home)).toEqual(['3 actions', '1 action']);
    await ended.type('undo');
    expect(await offered(home)).toEqual(['2 actions', '3 actions', '1 action']);
  });

  test('older games are listed on request', async () => {
    const home = new Home();
    await (await home.sit(DUEL)).type(`guard${'|restart|hit'.repeat(6)}`);
    const seat = await home.sit();
    expect(await seat.type('c7')).toMatch(/No such game.*C5\)[^\n]*\n +Type more to list 2 older games/s);
    expect(await seat.type('more|continue 7')).toContain('400/400');
  });

  test('two terminals that play on the same game each keep theirs', async () => {
    const home = new Home();
    const one = await home.sit(DUEL);
    await one.type('hit');
    const other = await home.sit();
    await other.type('c|guard|guard');
    expect(await one.type('hit')).toContain('another terminal');
    expect(await offered(home)).toEqual(['2 actions', '3 actions']);
  });

  test('a damaged game is reported and left, and one cut short opens at its last whole action', async () => {
    const home = new Home();
    await (await home.sit(DUEL)).type('hit|hit');
    const [path] = home.keptFiles;
    const damaged = join(dirname(path), 'other.jsonl');
    writeFileSync(damaged, 'not a game\n');
    appendFileSync(path, '{"kept":2,"acti');
    const seat = await home.sit();
    expect(seat.screen).toContain('other.jsonl, which is left as it is. It is damaged.');
    await seat.type('c|hit|hit');
    expect(await offered(home)).toEqual(['4 actions']);
    expect(readFileSync(damaged, 'utf8')).toBe('not a game\n');
  });

  test('where keeping fails, that is said once, the game goes on, and what was kept still opens', async () => {
    const home = new Home();
    await (await home.sit(DUEL)).type('hit');
    const seat = await home.sitThrough('ulimit -f 1; game --text');
    expect(await seat.type('c|hit')).toMatch(/Cannot keep this game in .* File too large\. Type save FILE/);
    expect(await seat.type('hit')).not.toContain('Cannot keep');
    expect(await seat.leave()).not.toContain('is kept');
    expect(await offered(home)).toEqual(['1 action']);
    expect(readdirSync(dirname(home.keptFiles[0]))).toHaveLength(1);
  });

  test('an entry that only half fits is made good by the next action', async () => {
    const home = new Home();
    const seat = await home.sitThrough(`ulimit -f 4; game ${DUEL}`);
    let played = 1;
    while (!(await seat.type('guard')).includes('Cannot keep') && played < 100) played++;
    expect(await offered(home)).toEqual([`${played - 1} actions`]);
    expect(await seat.type('guard')).not.toContain('another terminal');
    expect(await offered(home)).toEqual([`${played + 1} actions`]);
  });

  test.each([
    ['with a hangup', ''],
    ['where the hangup does not reach the game', 'trap "" HUP;'],
  ])('closing the terminal is quiet, %s', async (_, trap) => {
    const home = new Home();
    const seat = await home.sitThrough(`${trap} (trap : HUP; game ${DUEL} 2>errors; echo $? >code); :`);
    await seat.type('hit');
    seat.pty.destroy();
    const read = (name) => (existsSync(join(home.folder, name)) ? readFileSync(join(home.folder, name), 'utf8') : '');
    await vi.waitFor(() => expect(read('code')).toMatch(/^(0|129)\n$/), { timeout: 60_000 });
    // A shell may add its own word for the signal.
    expect(read('errors').replace(/^Hangup.*\n/, '')).toBe('');
    expect(await offered(home)).toEqual(['1 action']);
  });

  test.each([
    ['alone', ''],
    ['under a launcher', `sh -c '"$@"; :' sh`],
  ])('Ctrl-Z and fg resume the game and the half-typed line, %s', async (_, launcher) => {
    const home = new Home();
    home.env.PS1 = 'shell: ';
    const seat = new Seat(home, 'sh', ['-i']);
    await seat.sees(/shell: $/);
    await seat.type(`${launcher} "${process.execPath}" "${COMMAND}" ${DUEL}|hit`);
    await seat.send('hi\x1a').sees(/shell: $/);
    await seat.send('fg\r').sees(/> hi$/);
    expect(await seat.type('t')).toContain('388/400');
    await seat.send('quit\r').sees(/shell: $/);
  });
});

test('pipes and the protocol write nothing', async () => {
  const home = new Home();
  const { stdout } = spawnSync(process.execPath, [COMMAND, ...DUEL.split(' ')], { env: home.env, input: 'hit\n' });
  expect(String(stdout)).toContain('394/400');
  const bot = new Seat(home, process.execPath, [COMMAND, '--json', '--mode', 'duel']);
  await bot.send('{"type":"hit"}\r').sees(/"status".*"status"/s);
  expect(readdirSync(home.folder)).toEqual([]);
});

test.each([
  { mode: 'quest', rows: 200, cols: 200, fair: false },
  { mode: 'hunt', rival: true },
])('each action adds a few bytes to the log, which opens as the same game: %j', (given) => {
  const kept = new KeptGames(scratchFolder());
  const match = Table.generated(given);
  match.marks.set(3, 'deadly');
  const sizes = [];
  kept.keep(match);
  for (const isUndo of [false, false, true, false]) {
    if (isUndo) match.undo();
    else match.play(match.hint().action);
    expect(kept.keep(match)).toBe(null);
    sizes.push(statSync(kept.list()[0].path).size);
  }
  expect(sizes[3] - sizes[0]).toBeLessThan(300);
  expect(JSON.parse(writeSave(kept.open(kept.list()[0]).match.record()))).toEqual(
    JSON.parse(writeSave(match.record())),
  );
});
