import { describe, expect, test } from 'vitest';
import { CROWN_POINTS } from '../../src/play/runs.ts';
import { writeActions } from '../../src/save/actions.ts';
import { crownScenario, FOX, lairRun, OWL, TO_THE_LAST_STAIRS } from '../support/drawn-crowns.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { lastReply, states, transcript } from './harness.ts';

const EVERY_PIT_AND_BRAZIER = 'c02 c08 i06';

/** What a script plays in a game, in the letters of a save. */
async function played(game, script: string): Promise<string> {
  const before = game.actions.length;
  await transcript(game, script);
  return writeActions(game.actions.slice(before));
}

describe('at the terminal', () => {
  test('a lair with a hoard reads as recorded', async () => {
    const game = drawnRun(crownScenario(undefined, { health: 25 })).after(TO_THE_LAST_STAIRS);
    const script = 'descend|crown owl|c 0,2 2,0|e 1,2|crown|1|back|potion|e 1,3|guard|cleave|guard|hit';
    await expect(await transcript(game, `map off|${script}`)).toMatchFileSnapshot('transcripts/floors/crowns.txt');
  });

  test.each([
    'crown 2',
    ' CROWN  #2 ',
    'ｃｒｏｗｎ ２',
    'crown fox',
    'Crown Foxs',
    "crown FOX'S CROWN",
    'wear the Fox’s Crown.',
    'take crown 2',
    'crown|2',
    'take a crown|fox',
    'crown|7|crown 2',
  ])('%j takes the second crown', async (script) => expect(await played(lairRun(), script)).toBe('u1'));

  test.each([
    [
      '',
      'crown 0',
      '"0" is not a crown of this hoard. Give one number or name: 1) Owl’s Crown, 2) Fox’s Crown, 3) Lead',
    ],
    ['', 'crown 4', 'is not a crown'],
    ['', 'crown -1', 'is not a crown'],
    ['', 'crown .1', 'is not a crown'],
    ['', 'crown 1 2', 'is not a crown'],
    ['', 'crown|1,2', 'is not a crown'],
    ['', 'crown s', 'is not a crown'],
    ['', 'crown', 'Which crown? (1-3, or back)'],
    ['', 'crown|back|1', 'is not a room'],
    ['', 'hoard', 'as in: crown 1'],
    ['u0', 'crowns', 'as in: crown 2'],
    ['u0', 'crown owl', 'You wear that crown already.'],
    ['u0 u1 u2', 'crown', 'You wear every crown already.'],
    ['i06 i10', 'crown 1', 'You are in a battle'],
    ['q', 'crown 1', 'over'],
  ])('after %j, %j plays nothing, and says why', async (letters, script, reason) => {
    const game = lairRun().after(letters);
    const before = game.actions.length;
    expect(await lastReply(game, script)).toContain(reason);
    expect(game.actions).toHaveLength(before);
  });

  test.each(['crowns', 'crown', 'crown 1'])('above the lair, %j finds no hoard', async (line) => {
    expect(await lastReply(drawnRun(crownScenario()), line)).toContain('There is no hoard on this floor.');
  });

  test('a game that is opened in the lair tells the hoard, once', async () => {
    expect((await transcript(lairRun(), 'c 0,2|look')).match(/The hoard\./g)).toHaveLength(1);
  });

  test('curses show and hold only in the dragon’s battle', async () => {
    const against = (room: string) => transcript(lairRun().after(`u0 u1 i06 ${room}`), 'charms');
    const [rat, dragon] = [await against('i10'), await against('i07')];
    expect(rat).not.toContain('Curse');
    expect(rat).toContain('It costs 2 Focus.');
    expect(dragon).toContain('Curse of Calm: Guard does not stun the dragon.');
    expect(dragon).toContain('needs 4 Focus, and you have 2');
    expect(dragon).toContain('It costs 4 Focus.');
  });

  test('the list of monsters tells what a crown does to each', async () => {
    const text = await lastReply(lairRun(), 'crown fox');
    expect(text).toMatch(/Dragon .*\n +Curse of Calm: .*\n.* Rat .*\n +Fox’s Crown: −1 strength\./);
  });

  test('neither a hint nor a Guard tells of a stun that a curse prevents', async () => {
    const guarded = (crown: string) => transcript(lairRun().after(`c02 c08 i06 ${crown} i07`), 'hint|hint|guard');
    expect(await guarded('')).toMatch(/stuns.*reels.*stunned/s);
    expect(await guarded('u1')).not.toMatch(/stuns|reels|stunned/);
  });

  test('in battle the hoard has no forecasts, since none can be taken', async () => {
    const text = await lastReply(lairRun().after('u0 i06 i07'), 'crowns');
    expect(text).toContain('Owl’s Crown (worn).');
    expect(text).not.toMatch(/Wearing it now|forecasts|Take one/);
  });

  test('a lost run names its crowns, and scores none', async () => {
    const text = await lastReply(lairRun(), 'crown 2|crown 1|resign');
    expect(text).toContain('You wore the Fox’s Crown and the Owl’s Crown, but only a win scores a crown.');
    expect(text).not.toContain('for 2 crowns');
  });

  test('a crown’s words from a save stay plain text', async () => {
    const words = { name: 'A\u001b[2Jb', text: 'C\u001b[2Jd' };
    const crown = { boon: { ...OWL.boon, ...words }, curse: { ...OWL.curse, ...words } };
    const text = await transcript(lairRun(crownScenario([crown])), 'crown 9|crown 1|e 1,2|e 1,3|resign');
    expect(text).toContain('You wore the A');
    expect(text).not.toContain('\u001b');
  });
});

describe('in the protocol', () => {
  test('the hoard’s forecast for a crown is the dragon’s once it is worn', async () => {
    const [before, after] = await states(lairRun(), [{ type: 'crown', option: 1 }]);
    expect(before.floor.hoard[1]).toEqual({
      name: 'Fox’s Crown',
      boon: { name: 'Fox’s Crown', text: FOX.boon.text },
      curse: { name: 'Calm', text: FOX.curse.text },
      worn: false,
      forecast: after.dragon.forecast,
    });
    expect(after.dragon.forecast.margin).toBeLessThan(before.dragon.forecast.margin);
    expect(after.floor.hoard.map(({ worn }) => worn)).toEqual([false, true, false]);
    expect(after.events).toMatchObject([{ type: 'crowned', text: expect.stringContaining('Fox’s Crown') }]);
  });

  test.each(['{"TYPE":" Crown ","Option":"1"}', '{"type":"crown","option":1.0}'])('%s takes a crown', async (line) => {
    expect((await states(lairRun(), [line]))[1].floor.hoard[1].worn).toBe(true);
  });

  test.each([
    ['', undefined, '"option" must be a whole number'],
    ['', -1, '"option" must be a whole number'],
    ['', 0.5, '"option" must be a whole number'],
    ['', 3, 'not one of the options'],
    ['', 99, 'not one of the options'],
    ['u0', 0, 'You wear that crown already.'],
    ['i06 i10', 0, 'You are in a battle'],
  ])('after %j, option %j is refused', async (letters, option, reason) => {
    const [before, { error, ...after }] = await states(lairRun().after(letters), [{ type: 'crown', option }]);
    expect(error).toContain(reason);
    expect(after).toEqual(before);
  });

  test('`crown` is an action just while one can be taken', async () => {
    const games = [
      drawnRun(crownScenario()),
      ...['u0 u1', 'u0 u1 u2', 'i06 i10'].map((played) => lairRun().after(played)),
    ];
    const lines = await Promise.all(games.map(async (game) => (await states(game, []))[0]));
    expect(lines.map(({ actions }) => actions.includes('crown'))).toEqual([false, true, false, false]);
    expect(lines[0].floor).not.toHaveProperty('hoard');
    expect(lines[3].floor.hoard[0]).not.toHaveProperty('forecast');
  });

  test('the skill’s cost is that of the present battle', async () => {
    const lines = await states(lairRun().after('u0 i06'), [{ type: 'enter', at: [1, 3] }, { type: 'run' }]);
    expect(lines.map(({ run }) => run.skill.cost)).toEqual([2, 4, 2]);
  });

  test('a bot that sends each hint back wins with a crown, and scores it', async () => {
    const game = lairRun().after(EVERY_PIT_AND_BRAZIER);
    let state = { status: 'playing' };
    while (state.status === 'playing') {
      const [, { hint }] = await states(game, [{ type: 'hint' }]);
      [, state] = await states(game, [hint.action]);
      expect(state.error).toBeUndefined();
    }
    expect(state.status).toBe('won');
    expect(state.floor.hoard.map(({ worn }) => worn)).toEqual([true, false, false]);
    expect(await transcript(game, [])).toContain(`${CROWN_POINTS} for 1 crown`);
  });
});
