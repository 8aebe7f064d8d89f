import { expect, test } from 'vitest';
import { Table } from '../support/table.ts';
import { hunt, quest, race, slayer } from './games.ts';
import { transcript } from './harness.ts';

const ARMED_AT_THE_DRAGON = 'r|b|d|b|l|d';

// After a deliberate change of wording, `npx vitest run test/cli -u` writes the transcripts again.
test.each([
  ['slayer-walks-and-runs-away', slayer(), 'u|x|d|r|c|D|C|U|R|c', undefined],
  ['slayer-does-nothing-at-a-guard', slayer(2), 'r|a|A', 'killed'],
  ['slayer-dies-hitting-a-guard', slayer(1), 'r|b', 'killed'],
  ['slayer-does-nothing-unarmed', slayer(), 'd|d|a', 'killed'],
  ['slayer-hits-without-the-shield', slayer(), 'r|b|l|d|d|b', 'killed'],
  ['slayer-hits-without-the-sword', slayer(), 'd|r|b|l|d|B', 'killed'],
  ['slayer-does-nothing-armed', slayer(), `${ARMED_AT_THE_DRAGON}|a|a`, 'killed'],
  ['slayer-survives', slayer(), `${ARMED_AT_THE_DRAGON}|b`, 'slew-dragon'],
  ['slayer-dies-slaying', slayer(), `${ARMED_AT_THE_DRAGON}|a|b`, 'died-slaying'],
  ['hunt-bats', hunt({ batSeed: 'b12' }), 'M|east|M|east|M|west|M|east', 'pit'],
  ['hunt-pit', hunt(), 'M|2|M|1,1', 'pit'],
  ['hunt-eaten', hunt(), 'm|s|m|s|m|e|m|e', 'eaten'],
  ['hunt-kill', hunt(), 'M|1,0|M|2,1|M|2,2|map|S|1|2,3', 'slew-wumpus'],
  ['hunt-no-arrows', hunt(), 'S|1|east|s 2 east|s south 1', 'no-arrows'],
  ['hunt-two-players', race('2'), 'south|east|east|s 1 east', 'slew-wumpus'],
  ['quest', quest(), 'explore|2|1|hit|p|east|1', 'slew-dragon'],
  ['duel-classic', Table.generated({ mode: 'duel', bout: 'classic' }), '1|1|1|1|1', 'killed'],
])('%s', async (name, match, script, outcome) => {
  const text = await transcript(match, script);
  expect(match.view.ending?.outcome).toBe(outcome);
  await expect(text).toMatchFileSnapshot(`transcripts/${name}.txt`);
});
