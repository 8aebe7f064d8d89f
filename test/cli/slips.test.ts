import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSave } from '../../src/save/file.ts';
import { lairRun } from '../support/drawn-crowns.ts';
import { stakedRun } from '../support/drawn-floors.ts';
import { Table } from '../support/table.ts';
import { slayer } from './games.ts';
import { lastReply, states, transcript } from './harness.ts';
import { Home } from './seat.ts';

const PAIR = '--text --mode hunt --seed pair --players 2';

function sitAt(match) {
  const home = new Home();
  writeFileSync(join(home.folder, 'game.json'), writeSave(match.record()));
  return home.sit('--load game.json');
}

test.each([
  ['--mode duel --bout classic', '1|1|1|1', '1', 'This is fatal: the Dragon kills you. Hit anyway?', 'Slain in battle'],
  ['--mode duel --bout 2', 'look', '5', 'Running away forfeits the duel. Forfeit?', 'You fled'],
  ['--mode slayer', 'look', 'resign', 'This counts as a loss. Resign?', 'Game over'],
])('%s asks before the last line of %s, %s', async (flags, before, line, question, ending) => {
  const seat = await new Home().sit(`--text ${flags}`);
  expect(await seat.type(`${before}|${line}`)).toContain(`${question} (Y/N)`);
  expect(await seat.type(line)).toMatch(/Answer Y or N|\(Y\/N\)/);
  expect(await seat.type('n')).not.toContain(ending);
  expect(await seat.type(`${line}|y`)).toContain(ending);
});

test('Dragon Slayer asks before a fatal blow, and before no other', async () => {
  const seat = await sitAt(slayer(2));
  expect(await seat.type('r|a')).not.toContain('(Y/N)');
  expect(await seat.type('b')).toContain('both fall. Hit anyway? (Y/N)');
});

test('a last arrow that cannot hit asks first', async () => {
  const match = Table.generated({ mode: 'hunt', arrows: 1, tunnels: false, walls: 0 });
  const { action } = match.advisor.hint();
  match.play(action);
  const seat = await sitAt(match);
  expect(await seat.type(`s 1 ${['south', 'west', 'north', 'east'][action.dir]}`)).toContain('Shoot anyway? (Y/N)');
});

test('a potion that would heal nothing is neither offered nor drunk', async () => {
  const seat = await new Home().sit('--text --mode duel --hero Ada:8,3,30,5 --potions 1');
  expect(seat.screen).not.toContain('Potion');
  expect(await seat.type('3')).toContain('You are at full health already.');
  expect(await seat.type('1')).toContain('3) Potion (1)');
});

test('with two players, resigning and the ending say who', async () => {
  const seat = await new Home().sit(PAIR);
  expect(await seat.type('resign')).toContain('Resign as Player 1?');
  expect(await seat.type('y')).toContain('Player 1 is out, having resigned.');
  expect(await seat.type('resign|y')).toContain('Player 1 resigned. Player 2 resigned.');
});

test('lines typed ahead do not play the other player’s turn, or a round that was not shown', async () => {
  const pair = await new Home().sit(PAIR);
  expect(await pair.type('m 1\rm 1')).toMatch(/Player 2’s turn.*Ignored 1 line typed before you saw this/s);
  const duel = await new Home().sit('--text --mode duel --hero Ada:8,3,30,5 --foe Troll:7,2,40,1');
  expect(await duel.type('1\r1\r\r1')).toMatch(/34\/40.*Ignored 2 lines/s);
  expect(await duel.leave('1\r1\rsave game.json\rquit\r')).toMatch(/28\/40.*Ignored 1 line.*Saved to/s);
});

test('they walk on through quiet rooms, and stop at a battle', async () => {
  const seat = await sitAt(slayer());
  const screen = await seat.type('d\ru\rr\rb');
  expect(screen).toMatch(/A monster is guarding it.*Ignored 1 line/s);
  expect(screen).not.toContain('defeated');
});

test('and at a new clue', async () => {
  const seat = await new Home().sit(`--load ${process.cwd()}/test/saves/fixtures/format-1/draft-then-pit.json`);
  const screen = await seat.type('n\rn\rn');
  expect(screen).toMatch(/draft.*Ignored/s);
  expect(screen).not.toContain('Lost to the pit');
});

test('undo takes back a whole explore, but in the protocol one action', async () => {
  const [typed, sent] = [1, 2].map(() => Table.drawn('@-o-o-o-o-W').after('e'));
  await transcript(typed, 'explore|undo');
  expect([typed.at, typed.undos]).toEqual(['0,1', 1]);
  expect(await lastReply(sent, 'explore')).toContain('Explored for 3 moves');
  await states(sent, [{ type: 'undo' }]);
  expect(sent.at).toBe('0,3');
});

test('the last room that a sentry watches is asked about', async () => {
  const seat = await sitAt(stakedRun().after('i05'));
  expect(await seat.type('chart 0,2')).toMatch(/Duellist’s Spur.*4 Focus.*Outwit it\? \(Y\/N\)/s);
  expect(await seat.type('n')).not.toContain('You outwit');
  await seat.type('chart 0,2');
  expect(await seat.type('y')).toContain('You outwit the Rat');
});

test('a crown is asked about only if even the best forecast with it is short', async () => {
  const seat = await sitAt(lairRun().after('i04'));
  expect(await seat.type('crown lead')).toMatch(/Lead Crown.*\d+ health short.*Take it anyway\? \(Y\/N\)/s);
  expect(await seat.type('n')).toContain('You wear no crown.');
  expect(await seat.type('crown owl')).toContain('You take the Owl’s Crown.');
  expect(await seat.type('enter 1,2|crown|3|y')).toContain('You take the Lead Crown.');
});

test('a line of rooms stops at a brazier that opens the hoard', async () => {
  const seat = await sitAt(lairRun());
  expect(await seat.type('enter 1,0 1,2')).toMatch(/1 room of your line unplayed.*as in: crown 1/s);
  expect(await seat.type('crown 1')).toContain('You take the Owl’s Crown.');
});

test('a line of rooms goes on past a brazier once the hoard is sealed', async () => {
  const seat = await sitAt(lairRun().after('c03'));
  expect((await seat.type('enter 1,0 1,2')).match(/You light a brazier/g)).toHaveLength(2);
});

test('a move typed ahead of a brazier does not shut the hoard', async () => {
  const seat = await sitAt(lairRun());
  await seat.send('enter 1,0\rchart 0,2\r').sees(/Ignored 1 line.*\n> $/s);
  expect(await seat.type('crown 1')).toContain('You take the Owl’s Crown.');
});
