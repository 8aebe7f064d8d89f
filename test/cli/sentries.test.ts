import { expect, test } from 'vitest';
import { writeActions } from '../../src/save/actions.ts';
import { drawnTrial, prizeRun, stakedRun } from '../support/drawn-floors.ts';
import { lastReply, states, transcript } from './harness.ts';

test('a sentry that is outwitted reads as recorded', async () => {
  const script = 'mark 0,2 red|look 0,1|foes|e 0,1|run|chart all|e 1,1|f 1,3|chart all|chart 0,2|resign';
  await expect(await transcript(stakedRun(), script)).toMatchFileSnapshot('transcripts/floors/sentry.txt');
});

test('the story tells of a sentry that was beaten', async () => {
  expect(await transcript(stakedRun(), 'f 0,1|resign')).toContain('beat the Rat; won the sentry’s Duellist’s Spur;');
});

test.each(['chart all', 'C ALL', 'chart the rest', 'c|all'])(
  '%j charts the last pits as one gesture',
  async (script) => {
    const game = drawnTrial().after('i10');
    await transcript(game, script);
    expect([writeActions(game.actions), game.view.ending.outcome]).toEqual(['i10c02+c08', 'solved']);
    expect(await lastReply(game, 'undo')).toContain('Your last charting of 2 rooms is taken back.');
  },
);

test('the protocol tells a sentry’s stake, its rooms and what became of it', async () => {
  const stake = { charm: { name: 'Duellist’s Spur', text: 'Hurts.' }, focus: 4, prize: null };
  const sentryIn = ({ floor }) => floor.things.find(({ sentry }) => sentry === true);
  const [first, second, outwitted] = await states(stakedRun(), [
    { type: 'enter', at: [1, 1] },
    { type: 'chart', at: [0, 2] },
  ]);
  expect(sentryIn(first)).toMatchObject({ role: 'sentry', prize: null, stake });
  expect([first, second].map((state) => sentryIn(state).watches.join(' '))).toEqual(['0,2 1,1', '0,2']);
  expect(sentryIn(outwitted)).toBeUndefined();
  expect(outwitted.events).toContainEqual(expect.objectContaining({ type: 'outwitted', at: [0, 1] }));
  expect(outwitted.run.story).toMatchObject([{ outwitted: 'Rat', sentryCharm: null, beaten: [] }]);

  const [, battle, , beaten] = await states(stakedRun(), [
    { type: 'enter', at: [0, 1] },
    { type: 'hit' },
    { type: 'hit' },
  ]);
  expect(battle.battle.stake).toEqual(stake);
  expect(beaten.run.story).toMatchObject([{ outwitted: null, sentryCharm: 'Duellist’s Spur', beaten: ['Rat'] }]);
});

test('the terminal tells as much of a sentry’s prize as the hero can take', async () => {
  const told = await transcript(prizeRun(undefined, { arrows: 7 }), 'e 1,1|c 0,2|resign');
  expect(told).toContain('Or outwit it for 2 arrows (which fills your pack), by entering');
  expect(told).toContain('It yields 2 arrows, and leaves');
  expect(told).toContain('outwitted the sentry for 4 arrows;');
});

test('the protocol tells a sentry’s prize beside a Focus of 0', async () => {
  const [first, , last] = await states(prizeRun(undefined, { arrows: 1 }), [
    { type: 'enter', at: [1, 1] },
    { type: 'chart', at: [0, 2] },
  ]);
  const { stake } = first.floor.things.find(({ sentry }) => sentry === true);
  expect([stake.focus, stake.prize]).toEqual([0, { kind: 'arrows', amount: 4 }]);
  expect(last.events.find(({ type }) => type === 'outwitted').text).toContain('It yields 4 arrows');
});
