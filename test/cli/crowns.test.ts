import { describe, expect, test } from 'vitest';
import { CROWN_POINTS } from '../../src/play/runs.ts';
import { writeActions } from '../../src/save/actions.ts';
import { REFUSALS } from '../../src/text/refusals.ts';
import { crownScenario, FOX, lairRun, OWL, openHoardScenario, TO_THE_LAST_STAIRS } from '../support/drawn-crowns.ts';
import { drawnRun } from '../support/drawn-floors.ts';
import { lastReply, states, transcript } from './harness.ts';

const TWO_CROWNS = 'i04 u0 i06 u1';
const EVERY_CROWN = `${TWO_CROWNS} i10 hh i11 u2`;
/** Charts a safe room. */
const SLIP = 'c03';

const atBrazier = (scenario?) => lairRun(scenario).after('i06');

/** What a script plays in a game, in the letters of a save. */
async function played(game, script: string): Promise<string> {
  const before = game.actions.length;
  await transcript(game, script);
  return writeActions(game.actions.slice(before));
}

describe('at the terminal', () => {
  test('a lair with a hoard reads as recorded', async () => {
    const game = drawnRun(crownScenario(undefined, { health: 45 })).after(TO_THE_LAST_STAIRS);
    const script = 'descend|crown owl|e 1,0|crown owl|c 0,2 2,0|e 1,2|crown|1|back|potion|e 1,3|fight|guard|hit|fight';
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
  ])('%j takes the second crown', async (script) => expect(await played(atBrazier(), script)).toBe('u1'));

  test.each([
    [
      'i06',
      'crown 0',
      '"0" is not a crown of this hoard. Give one number or name: 1) Owl’s Crown, 2) Fox’s Crown, 3) Lead',
    ],
    ['i06', 'crown 4', 'is not a crown'],
    ['i06', 'crown -1', 'is not a crown'],
    ['i06', 'crown .1', 'is not a crown'],
    ['i06', 'crown 1 2', 'is not a crown'],
    ['i06', 'crown|1,2', 'is not a crown'],
    ['i06', 'crown s', 'is not a crown'],
    ['i06', 'crown', 'Which crown? (1-3, or back)'],
    ['i06', 'crown|back|1', 'is not a room'],
    ['i06', 'hoard', 'as in: crown 1'],
    ['i04 u0 i06', 'crowns', 'as in: crown 2'],
    ['i04 u0 i06', 'crown owl', 'You wear that crown already.'],
    [EVERY_CROWN, 'crown', 'You wear every crown already.'],
    ...['', 'i06 u0', 'i06 c02'].flatMap((letters) =>
      ['crown', 'crown 2'].map((line) => [letters, line, REFUSALS['hoard-shut']]),
    ),
    ...['crown', 'crown 1', 'crowns', 'look'].map((line) => [`${SLIP} i06`, line, REFUSALS['hoard-sealed']]),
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

  test('the hoard is told in brief on arrival, and in full once at each brazier', async () => {
    const replies = (await transcript(lairRun(), 'c 0,2|e 1,0|look|potion|c 2,0|e 1,2')).split(/^> .*\n/m);
    const where = (words: string) => replies.flatMap((reply, index) => (reply.includes(words) ? index : []));
    expect(where('Type crowns')).toEqual([0]);
    expect(where('1) Owl’s Crown')).toEqual([2, 6]);
    expect(where('as in: crown 1')).toEqual([2, 6]);
    expect(where('Take a crown now')).toEqual([2, 3, 4, 6]);
  });

  test('a game that is opened at a fresh brazier tells the hoard in full', async () => {
    expect(await transcript(atBrazier(), [])).toContain('as in: crown 1');
  });

  test.each([
    [`${SLIP} i06`, 'sealed'],
    ['i04 i06 i10 hh i11 c02', 'no brazier is left'],
  ])('after %j, no crown is held out', async (letters, reason) => {
    const text = await transcript(lairRun().after(letters), 'crowns');
    expect(text).toContain(reason);
    expect(text).not.toMatch(/Next crown|forecasts|Take|, crown\?/);
  });

  test('a script’s line of rooms goes on past a brazier', async () => {
    expect(await played(lairRun(), 'enter 1,0 1,2|crown 1')).toBe('i04i06u0');
  });

  test('`open` lights no brazier', async () => {
    expect(await played(lairRun(), 'c 0,2 2,0|open 1,1')).toBe('c02c08');
  });

  test('a stored run whose hoard is always open gives crowns anywhere', async () => {
    expect(await played(lairRun(openHoardScenario()), 'crown 1|c 0,2|crown 2')).toBe('u0c02u1');
  });

  test.each(['f', 'fight', 'ff', 'arrows'])('%j finishes the dragon once it has made each move', async (line) => {
    const game = lairRun().after('c02 c08 i06 u0 p i07');
    expect(await lastReply(game, line)).toContain('2 more rounds');
    expect(await lastReply(game, `guard|${line}`)).toContain('1 more round');
    expect(game.view.battle.round).toBe(1);
    expect((await lastReply(game, 'hit')).match(/play it out.*/g)).toEqual([
      expect.stringContaining('all that you have'),
    ]);
    expect(await lastReply(game, line)).toContain('You beat the Dragon');
    expect(game.view.ending.status).toBe('won');
  });

  test('a dragon that cannot be beaten is not played out', async () => {
    const game = lairRun().after('i06 u2 p i07 hh');
    expect(await transcript(game, 'fight')).not.toContain('play it out');
    expect(await lastReply(game, 'fight')).toContain('Nothing wins from here');
    expect(game.view.battle.round).toBe(2);
  });

  test('curses show and hold only in the dragon’s battle', async () => {
    const against = (room: string) => transcript(lairRun().after(`${TWO_CROWNS} ${room}`), 'charms');
    const [rat, dragon] = [await against('i10'), await against('i07')];
    expect(rat).not.toContain('Curse');
    expect(rat).toContain('It costs 2 Focus.');
    expect(dragon).toContain('Curse of Calm: Guard does not stun the dragon.');
    expect(dragon).toContain('needs 4 Focus, and you have 2');
    expect(dragon).toContain('It costs 4 Focus.');
  });

  test('the list of monsters tells what a crown does to each', async () => {
    const text = await lastReply(atBrazier(), 'crown fox');
    expect(text).toMatch(/Dragon .*\n +Curse of Calm: .*\n.* Rat .*\n +Fox’s Crown: −1 strength\./);
  });

  test('neither a hint nor a Guard tells of a stun that a curse prevents', async () => {
    const guarded = (crown: string) => transcript(lairRun().after(`c02 c08 i06 ${crown} i07`), 'hint|hint|guard');
    expect(await guarded('')).toMatch(/stuns.*reels.*stunned/s);
    expect(await guarded('u1')).not.toMatch(/stuns|reels|stunned/);
  });

  test('in battle the hoard has no forecasts, since none can be taken', async () => {
    const text = await lastReply(lairRun().after('i06 u0 i07'), 'crowns');
    expect(text).toContain('Owl’s Crown (worn).');
    expect(text).not.toMatch(/to spare|short|forecasts|Take one/);
  });

  test('a lost run names its crowns, and scores none', async () => {
    const text = await lastReply(atBrazier(), 'crown 2|e 1,0|crown 1|resign');
    expect(text).toContain('You wore the Fox’s Crown and the Owl’s Crown, but only a win scores a crown.');
    expect(text).not.toContain('for 2 crowns');
  });

  test('a crown’s words from a save stay plain text', async () => {
    const words = { name: 'A\u001b[2Jb', text: 'C\u001b[2Jd' };
    const crown = { boon: { ...OWL.boon, ...words }, curse: { ...OWL.curse, ...words } };
    const text = await transcript(lairRun(crownScenario([crown])), 'e 1,2|crown 9|crown 1|e 1,3|resign');
    expect(text).toContain('You wore the A');
    expect(text).not.toContain('\u001b');
  });
});

describe('in the protocol', () => {
  test('the hoard’s forecast for a crown is the dragon’s once it is worn', async () => {
    const [before, after] = await states(atBrazier(), [{ type: 'crown', option: 1 }]);
    expect(before.floor.hoard[1]).toEqual({
      name: 'Fox’s Crown',
      boon: { name: 'Fox’s Crown', text: FOX.boon.text },
      curse: { name: 'Calm', text: FOX.curse.text },
      worn: false,
      forecast: { ...after.dragon.forecast, richestMargin: null },
    });
    expect(after.dragon.forecast.margin).toBeLessThan(before.dragon.forecast.margin);
    expect(after.floor.hoard.map(({ worn }) => worn)).toEqual([false, true, false]);
    expect(after.events).toMatchObject([{ type: 'crowned', text: expect.stringContaining('Fox’s Crown') }]);
  });

  test.each(['{"TYPE":" Crown ","Option":"1"}', '{"type":"crown","option":1.0}'])('%s takes a crown', async (line) => {
    expect((await states(atBrazier(), [line]))[1].floor.hoard[1].worn).toBe(true);
  });

  test.each([
    ['', undefined, '"option" must be a whole number'],
    ['', -1, '"option" must be a whole number'],
    ['', 0.5, '"option" must be a whole number'],
    ['', 3, 'not one of the options'],
    ['', 99, 'not one of the options'],
    ['', 0, REFUSALS['hoard-shut']],
    [`${SLIP} i06`, 0, REFUSALS['hoard-sealed']],
    ['i04 u0 i06', 0, 'You wear that crown already.'],
    ['i06 i10', 0, 'You are in a battle'],
  ])('after %j, option %j is refused', async (letters, option, reason) => {
    const [before, { error, ...after }] = await states(lairRun().after(letters), [{ type: 'crown', option }]);
    expect(error).toContain(reason);
    expect(after).toEqual(before);
  });

  test.each([
    ['', false, false],
    ['i06', true, false],
    ['i06 p', true, false],
    ['i06 c02', false, false],
    ['i06 u0', false, false],
    ['i06 i10', false, false],
    [`${SLIP} i06`, false, true],
  ])('after %j, the hoard is open: %j, and sealed: %j', async (letters, hoardOpen, hoardSealed) => {
    const [{ floor, actions }] = await states(lairRun().after(letters), []);
    expect(floor).toMatchObject({ hoardOpen, hoardSealed });
    expect(actions.includes('crown')).toBe(hoardOpen);
  });

  test('there is no hoard above the lair, and no forecast in battle', async () => {
    const [above] = await states(drawnRun(crownScenario()), []);
    expect(Object.keys(above.floor).filter((key) => key.startsWith('hoard'))).toEqual([]);
    expect((await states(atBrazier().after('i10'), []))[0].floor.hoard[0]).not.toHaveProperty('forecast');
  });

  test('the richest forecast counts the prizes left', async () => {
    const scenario = crownScenario();
    Object.assign(scenario.run.levels[2].foes.at(-1), { prize: { kind: 'strength', amount: 3 } });
    const { bestMargin, richestMargin } = (await states(lairRun(scenario), []))[0].floor.hoard[0].forecast;
    expect(richestMargin).toBeGreaterThan(bestMargin);
  });

  test('the skill’s cost is that of the present battle', async () => {
    const lines = await states(lairRun().after('i06 u0'), [{ type: 'enter', at: [1, 3] }, { type: 'run' }]);
    expect(lines.map(({ run }) => run.skill.cost)).toEqual([2, 4, 2]);
  });

  test('a bot that sends each hint back wins with a crown, and scores it', async () => {
    const game = lairRun().after('c02 c08');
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
