import { describe, expect, test } from 'vitest';
import { readFloorMap } from '../../src/content/floor-maps.ts';
import {
  areStairsWon,
  foeRooms,
  isCharted,
  isHidden,
  isJoined,
  roomsOf,
  shownClues,
} from '../../src/core/view/floor.ts';
import { foeAt, heroOnTurn, isVisited } from '../../src/core/view/view.ts';
import { trialOf } from '../../src/generate/trial.ts';
import { resolveSettings } from '../../src/modes/resolve.ts';
import { chord } from '../../src/play/chord.ts';
import { dragonMargin, fightAt, playOut, roundsByHand } from '../../src/play/fights.ts';
import { Match } from '../../src/play/match.ts';
import { pencilMarkAt } from '../../src/play/pencil.ts';
import { perilOf } from '../../src/play/perils.ts';
import { writeSave } from '../../src/save/file.ts';
import { TIPS } from '../../src/text/tips.ts';
import { cancel } from '../../src/web/input/commands.ts';
import { pressAtCursor } from '../../src/web/input/floor-commands.ts';
import { restartGame, resumeGame } from '../../src/web/play/launch.ts';
import { OpenGame } from '../../src/web/play/open-game.ts';
import { seedOf } from '../../src/web/play/saved-games.ts';
import { listen } from '../../src/web/play/telling.ts';
import { summaryOf } from '../../src/web/storage/summary.ts';
import { twinOf } from '../browser/plans.ts';
import { drawnGrotto, drawnRun, drawnTrial, FLASK, runScenario } from '../support/drawn-floors.ts';
import { Page } from './page.ts';

// The start shows 1, and the pit is at 0,1. Room 1,1 counts it too.
const MAP = `
  @-O-.-.
  | | | |
  .-.-.-O
  | | | |
  O-.-.-.
  | | | |
  .-.-O-.
`;
const [PIT, BELOW, MIDDLE] = [1, 4, 5];
const SENTRY = 6;
const RUN = { mode: 'descent', seed: 'run-3' };

async function onTrial(options = {}) {
  const { settings } = resolveSettings({ mode: 'trial', trial: 1 });
  const match = new Match(settings, trialOf(readFloorMap({ biome: 'hollow', grade: 1, map: MAP })));
  return new Page(options).open(new TextEncoder().encode(writeSave(match.record())));
}

let builtRun: Match;

/** A run played by the hints until `stop` holds. */
function runUntil(stop: (match: Match) => boolean): Match {
  builtRun ??= twinOf(RUN);
  const match = builtRun.restarted();
  while (!stop(match)) {
    if (match.view.ending) throw new Error('The run never got there');
    match.play(match.advisor.hint().action);
  }
  return match;
}

function onRun(stop: (match: Match) => boolean) {
  return new Page().open(new TextEncoder().encode(writeSave(runUntil(stop).record())));
}

function onDrawnRun(script: string, scenario = runScenario()) {
  return new Page().open(new TextEncoder().encode(writeSave(drawnRun(scenario).after(script).record())));
}

/** Rooms are 30 pixels apart, which is within the reach of a double click. */
function click(page: Page, room: number, { how = 'primary', gap = 2000, touch = false } = {}) {
  const { cols } = page.match.view;
  page.session.attention.press({ x: 30 * (room % cols), y: 30 * Math.floor(room / cols), finger: touch });
  page.game.floor.press(room, how, { touch });
  page.clock.wait(gap);
}

function played({ match }: Page) {
  return match.actions.map(({ type, at }) => `${type} ${at}`);
}

function beatableFoe({ view }: Match) {
  return foeRooms(view).find(
    (room) => !view.battle && !view.choice && isJoined(view, room) && fightAt(view, room).cost,
  );
}

function hear(page: Page) {
  const said: string[] = [];
  listen(page.game, (text) => said.push(text));
  return said;
}

describe('a press on a room', () => {
  test('enters it, and the other button charts it; with Chart chosen they swap', async () => {
    const page = await onTrial();
    click(page, BELOW);
    click(page, PIT, { how: 'secondary' });
    page.game.floor.pickTool('chart');
    click(page, 8);
    click(page, MIDDLE, { how: 'secondary' });
    expect(played(page)).toEqual(['enter 4', 'chart 1', 'chart 8', 'enter 5']);
  });

  test.each([20, 100, 200, 300])('twice in %i ms is one press, and no chord', async (gap) => {
    const page = await onTrial();
    for (const _ of [1, 2]) click(page, PIT, { how: 'secondary', gap });
    expect(page.lastLine).not.toMatch(/already/);
    click(page, BELOW);
    for (const _ of [1, 2]) click(page, MIDDLE, { gap });
    expect(played(page)).toEqual(['chart 1', 'enter 4', 'enter 5']);
    page.rest();
    click(page, MIDDLE);
    expect(played(page).slice(3).sort()).toEqual(['enter 6', 'enter 9']);
  });

  test('twice with Chart chosen does not enter the room that its slip has just shown', async () => {
    const page = await onTrial();
    page.game.floor.pickTool('chart');
    for (const _ of [1, 2]) click(page, BELOW, { gap: 150 });
    expect(played(page)).toEqual(['chart 4']);
  });

  test('that was refused does not swallow the other button on the same room', async () => {
    const page = await onTrial();
    click(page, 7, { gap: 150 });
    expect(page.game.director.log.value.at(-1)).toMatchObject({
      isRemark: true,
      text: expect.stringMatching(/^No passage/),
    });
    click(page, 7, { how: 'secondary' });
    expect(played(page)).toEqual(['chart 7']);
  });

  test.each([10, 100, 300])('is never lost %i ms after one on the next room, in mid-animation', async (gap) => {
    const page = await onTrial();
    page.session.display.scenery.value = { perform: () => 500 };
    for (const room of [BELOW, MIDDLE, 6, 10, 9]) click(page, room, { gap });
    expect(played(page)).toEqual(['enter 4', 'enter 5', 'enter 6', 'enter 10', 'enter 9']);
  });

  test('asks only against a red mark, alike for a pit and a safe room', async () => {
    for (const room of [PIT, BELOW]) {
      const page = await onTrial();
      click(page, room, { how: 'pencil' });
      click(page, room);
      expect(page.question).toBe('You marked that room in red.');
      expect(played(page)).toEqual([]);
      expect(played(page.agree())).toEqual([`enter ${room}`]);
    }
    const page = await onTrial();
    for (const _ of [1, 2]) click(page, PIT, { how: 'pencil', gap: 100 });
    expect(pencilMarkAt(page.match, PIT)).toBe('safe');
    page.rest();
    click(page, PIT, { how: 'secondary' });
    expect(played(page)).toEqual(['chart 1']);
  });

  test.each([{ touch: true, isOnClue: true }, { isOnClue: true }])(
    '%j first shows a pool, then plays the room of its number',
    async (way) => {
      const page = await new Page().start({ mode: 'trial', biome: 'grotto', size: 7, grade: 1 });
      const { view } = page.match;
      const { at } = shownClues(view).find((clue) => clue.kind === 'pool' && isHidden(view, clue.at));
      page.game.floor.pickTool('chart');
      const press = (gap: number) =>
        page.tap(1, gap, Boolean(way.touch), () => page.game.floor.press(at, 'primary', way));
      for (const _ of [1, 2]) press(150);
      expect([page.game.floor.pointed.value, played(page)]).toEqual([at, []]);
      page.rest();
      press(5000);
      expect(played(page)).toEqual([`chart ${at}`]);
    },
  );

  async function onPool(script: string) {
    const table = drawnGrotto().after(script);
    const page = await new Page().open(new TextEncoder().encode(writeSave(table.record())));
    const { at } = shownClues(page.match.view).find(({ kind }) => kind === 'pool');
    return { page, at, before: played(page) };
  }

  test('beside a pool’s number plays the room at once', async () => {
    const { page, at, before } = await onPool('c08');
    page.game.floor.pickTool('chart');
    click(page, at, { touch: true });
    expect(played(page)).toEqual([...before, `chart ${at}`]);
  });

  test('on the number of a pool whose pits are all charted enters its room at once', async () => {
    const table = drawnTrial({ biome: 'grotto', map: MAP, pools: '.... a... a... ....' }).after('c08');
    const page = await new Page().open(new TextEncoder().encode(writeSave(table.record())));
    page.game.floor.press(BELOW, 'primary', { touch: true, isOnClue: true });
    expect(played(page)).toEqual(['chart 8', `enter ${BELOW}`]);
  });

  test('that closes a dialog does not land on the board', async () => {
    const page = await onTrial();
    page.session.openDialog({ kind: 'pause' });
    page.rest().session.attention.press({ x: 30, y: 0, finger: false });
    page.session.closeDialog();
    page.clock.wait(120);
    click(page, PIT);
    expect(played(page)).toEqual([]);
  });
});

describe('the chord', () => {
  test('waits for the clue’s pits, and is one undo and one redo', async () => {
    const page = await onTrial();
    for (const room of [BELOW, MIDDLE, MIDDLE]) click(page, room);
    expect(page.lastLine).toMatch(/^Chart all/);
    click(page, PIT, { how: 'secondary' });
    click(page, MIDDLE);
    const chorded = played(page);
    expect(chorded).toHaveLength(5);
    expect(played(page.press(['KeyZ']))).toHaveLength(3);
    expect(played(page.press(['KeyY']))).toEqual(chorded);
    expect(played(page.press(['KeyZ']))).toHaveLength(3);
  });

  test.each(['hollow', 'crystal', 'mine', 'grotto', 'crypt', 'den'])('never slips in the %s', (biome) => {
    const match = twinOf({ mode: 'trial', biome, size: 6, grade: 1, seed: 'chord' });
    let chords = 0;
    while (!match.view.ending) {
      for (const room of roomsOf(match.view)) if (typeof chord(match, room) !== 'string') chords++;
      if (!match.view.ending) match.play(match.advisor.hint().action);
    }
    expect(chords).toBeGreaterThan(0);
    expect(match.view.floor.slips).toEqual([]);
  });

  test('leaves a room in which the Wumpus may be', () => {
    const map = '\n@-O-.\n| | |\n.-.-.\n| | |\nW-.-O\n';
    const match = new Match(
      twinOf({ mode: 'trial', trial: 1 }).settings,
      trialOf(readFloorMap({ biome: 'den', grade: 1, map })),
    );
    match.play({ type: 'chart', at: 1 });
    expect(chord(match, 0)).toBe('wumpus-near');
  });
});

describe('the keyboard', () => {
  test('acts only where the cursor has been seen, and with none picks the tool', async () => {
    const page = await onTrial();
    const { floor } = page.game;
    page.press(['KeyQ']);
    expect([floor.tool.value, played(page)]).toEqual(['chart', []]);
    cancel(page.session);
    pressAtCursor(floor, 'primary');
    expect([floor.tool.value, floor.cursor.value, played(page)]).toEqual(['enter', 0, []]);
    page.press(['ArrowUp', 'ArrowRight', 'KeyQ', 'KeyS', 'KeyM', 'KeyA', 'KeyE'], 30);
    expect(played(page)).toEqual(['chart 1', 'enter 4']);
    expect(pencilMarkAt(page.match, MIDDLE)).toBe('deadly');
  });

  test('has a screen reader hear each room, what its clue counts, and each result', async () => {
    const page = await onTrial();
    const said = hear(page);
    expect(said[0]).toMatch(/4 rows of 4\. Pits left 4 of 4\. You stand at 0,0.*Draft: Counts/);
    page.press(['ArrowRight']);
    expect(said.at(-1)).toBe('0,1: hidden, within reach.');
    page.press(['KeyQ']);
    expect(said.at(-1)).toContain('3 pits left');
    page.press(['KeyN', 'KeyV']);
    expect(said.at(-1)).toContain('The draft counts 2 rooms: hidden 1,0; charted 0,1. Passages lead east and south.');
  });
});

test('each new rule has a card of its own, which outlasts moves and a reload until it is put away', async () => {
  const texts = new Map();
  const open = () => new Page({ texts }).start({ mode: 'trial', trial: 26 });
  const first = await open();
  for (const _ of [1, 2]) first.game.play([first.match.advisor.hint().action]);
  expect(first.game.teacher.teaching.value).toEqual({ rule: 'draft' });
  cancel((await open()).session);
  expect((await open()).game.teacher.teaching.value).toEqual({ rule: 'reek' });
});

test('a rule’s card that is not put away gives way to the next rule, and the last stays while its subject does', async () => {
  const { game, match } = await new Page().start({ mode: 'trial', trial: 26 });
  const rules = [1, 2, 3, 4, 5, 6, 7].map(() => {
    game.teacher.catchUp();
    return game.teacher.teaching.value.rule;
  });
  expect(rules.join(' ')).toBe('draft draft reek reek reek reek reek');
  while (match.view.wumpus === 'alive') game.play([match.advisor.hint().action]);
  expect([match.view.ending, game.teacher.showsRule]).toEqual([null, false]);
});

test.each([
  ['a trial', { mode: 'trial', trial: 2 }],
  ['the first floor of a run', { mode: 'descent', seed: 'taught' }],
])('a rule whose card is never put away is known once %s is won', async (_, given) => {
  const texts = new Map();
  const { game, match } = await new Page({ texts }).start(given);
  expect(game.teacher.teaching.value).toEqual({ rule: 'draft' });
  const { number } = match.view.floor;
  while (!match.view.ending && match.view.floor.number === number) game.play([match.advisor.hint().action]);
  const den = await new Page({ texts }).start({ mode: 'trial', trial: 26 });
  expect(den.game.teacher.teaching.value).toEqual({ rule: 'reek' });
});

test('a first press on a room out of reach brings a tip', async () => {
  const page = await onTrial();
  page.game.teacher.dismiss();
  click(page, 15);
  expect(page.game.teacher.teaching.value.id).toBe('reach');
});

test('a slip is final, and can be looked into with no hint counted', async () => {
  const page = await onTrial();
  const said = hear(page);
  click(page, PIT, { how: 'secondary' });
  click(page, 15, { how: 'pencil' });
  click(page, BELOW, { how: 'secondary' });
  page.press(['KeyG']);
  expect(page.game.hindsight.value.room).toBe(BELOW);
  expect(page.game.hindsight.value.proof).not.toEqual([]);
  expect(said.at(-1)).toContain('could have known');
  page.press(['KeyZ', 'KeyY']);
  expect([played(page), page.match.hints, [...page.match.marks]]).toEqual([
    ['chart 1', 'chart 4'],
    0,
    [[15, 'deadly']],
  ]);
});

test('a new action ends what could be redone, and a redo leaves the game assisted', async () => {
  const page = await onTrial();
  click(page, BELOW);
  click(page, MIDDLE);
  page.press(['KeyZ', 'KeyZ', 'KeyY']);
  expect([played(page), page.match.assisted]).toEqual([['enter 4'], true]);
  click(page, PIT, { how: 'secondary' });
  expect(page.press(['KeyY']).lastLine).toBe('There is nothing to redo.');
});

test('redo brings the rival’s replies back with the player’s moves', async () => {
  const page = await new Page().start({ mode: 'hunt', rival: 'on', difficulty: 'easy' });
  page.press(['KeyH', 'KeyH', 'KeyG']);
  const actions = [...page.match.actions];
  expect(actions.length).toBeGreaterThan(1);
  expect(page.press(['KeyZ', 'KeyY']).match.actions).toEqual(actions);
});

test.each([
  ['slow', 750],
  ['normal', 500],
  ['fast', 250],
])('at %s speed an animation of 500 ms takes %i', async (speed, length) => {
  const page = await onTrial();
  page.session.preferences.change({ speed });
  page.session.display.scenery.value = { perform: ({ type }, pace) => (type === 'entered' ? 500 * pace : 0) };
  click(page, BELOW, { gap: length - 1 });
  expect(page.game.director.busy).toBe(true);
  page.clock.wait(1);
  expect(page.game.director.busy).toBe(false);
});

test('at instant speed nothing is waited for', async () => {
  const page = await onTrial();
  page.session.preferences.change({ speed: 'instant' });
  page.session.display.scenery.value = { perform: () => 500 };
  page.game.floor.press(BELOW, 'primary');
  expect(page.game.director.busy).toBe(false);
});

describe('in a run', () => {
  test('a finger’s first tap on a monster is a look, and a double tap starts no battle', async () => {
    const page = await onRun((match) => beatableFoe(match) !== undefined);
    const room = beatableFoe(page.match);
    for (const _ of [1, 2]) click(page, room, { touch: true, gap: 150 });
    expect([page.game.floor.studied.value, page.match.view.battle]).toEqual([room, null]);
    page.rest();
    click(page, room, { touch: true });
    expect(page.session.screen.value).toBe('battle');
  });

  test('a fight is fought out for what its badge said, and is final', async () => {
    const page = await onRun((match) => beatableFoe(match) !== undefined);
    const { view } = page.match;
    const room = beatableFoe(page.match);
    const { cost } = fightAt(view, room);
    page.game.floor.putCursor(room);
    const earlier = page.game.director.log.value.at(-1).id;
    page.press(['Digit7', 'KeyZ']);
    expect(foeRooms(view)).not.toContain(room);
    const lines = page.game.director.log.value.filter(({ id }) => id > earlier);
    expect(lines[0].text).toMatch(new RegExp(`^You beat the .* in \\d+ rounds, for ${cost} health\\.$`));
    expect(lines.filter(({ event }) => ['dealt', 'foe-acted'].includes(event?.type))).toEqual([]);
    expect(page.lastLine).toMatch(/final/);
  });

  test.each([
    ['on the board', ['Digit8']],
    ['in the battle', ['KeyE', 'Digit8']],
  ])('a fight is fought out with Focus %s, for what was offered', async (_, keys) => {
    const page = await onDrawnRun('c02 c08');
    const { cost, focus } = fightAt(page.match.view, SENTRY).withFocus;
    page.game.floor.putCursor(SENTRY);
    page.press(keys);
    expect(foeRooms(page.match.view)).not.toContain(SENTRY);
    expect(heroOnTurn(page.match.view)).toMatchObject({ health: 40 - cost, focus: 2 - focus });
    expect(focus).toBe(2);
  });

  test('by touch, a monster’s cost fights only at a second press, made after a look and without straying', async () => {
    const page = await onDrawnRun('');
    const { floor } = page.game;
    const pressCost = () => floor.pressCost(SENTRY, { touch: true });
    page.tap(2, 150, false, pressCost).rest();
    floor.hover(0);
    expect(played(page.tap(1, 2000, false, pressCost))).toEqual([]);
    expect(foeRooms(page.tap(1, 2000, false, pressCost).match.view)).not.toContain(SENTRY);
  });

  test.each([
    [3, false],
    [2, true],
  ])('with %i times its cost in health, one click on it leaves a monster standing: %s', async (times, stands) => {
    const page = await onDrawnRun('');
    const { view } = page.match;
    Object.assign(heroOnTurn(view), { health: times * fightAt(view, SENTRY).cost });
    page.tap(1, 2000, false, () => page.game.floor.pressCost(SENTRY));
    expect(foeRooms(view).includes(SENTRY)).toBe(stands);
  });

  test('with no Focus to spend, that key plays nothing and says why', async () => {
    const page = await onDrawnRun('c02');
    page.game.floor.putCursor(SENTRY);
    expect(page.press(['Digit8']).lastLine).toMatch(/^Your Focus would save no health/);
    expect(page.press(['KeyE', 'Digit8']).lastLine).toMatch(/^Your Focus would save no health/);
    expect(played(page)).toEqual(['chart 2', 'enter 6']);
  });

  test('the sixth key plays the sixth card, and nothing on the board', async () => {
    const page = await onDrawnRun('c02 c08');
    page.game.floor.putCursor(SENTRY);
    page.press(['Digit6', 'KeyE', 'Digit6']);
    expect(page.match.actions.slice(2).map(({ type }) => type)).toEqual(['enter', 'skill']);
  });

  test('a fatal skill is asked about by its name', async () => {
    const scenario = runScenario();
    scenario.heroes[0].health = 1;
    const page = await onDrawnRun('c02 c08', scenario);
    page.game.floor.putCursor(SENTRY);
    expect(page.press(['KeyE', 'Digit6']).session.dialog.value.title).toBe('Cleave anyway?');
  });

  test('the dragon’s room is asked about only when the fight cannot be won', () => {
    const isNext = ({ view, advisor }: Match) => foeAt(view, advisor.hint().action.at)?.victory;
    const match = runUntil(isNext);
    const entry = [match.advisor.hint().action];
    expect(perilOf(match, entry, 'off')).toBeNull();
    Object.assign(heroOnTurn(match.view), { health: 1, potions: 0, focus: 0 });
    expect(perilOf(match, entry, 'off')).toEqual({ kind: 'outmatched', margin: dragonMargin(match.view) });
  });

  test('no key plays out the dragon’s battle at first', async () => {
    const page = await onRun(({ view }) => Boolean(view.battle?.foe.victory));
    const { length } = page.match.actions;
    expect(page.press(['Digit7', 'Digit8', 'Digit9']).match.actions).toHaveLength(length);
    expect(page.lastLine).toBe(`Fight ${roundsByHand(page.match.view)} more rounds, then you may finish it at once.`);
  });

  const hasSeenEachMove = ({ view: { battle } }: Match) =>
    Boolean(battle?.foe.victory && battle.round === battle.foe.pattern.length);

  test('then the seventh key finishes it', async () => {
    const page = await onRun(hasSeenEachMove);
    expect(page.press(['Digit7']).match.view.ending.outcome).toBe('slew-dragon');
  });

  test('but not when nothing wins', async () => {
    const page = await onRun(hasSeenEachMove);
    const { length } = page.match.actions;
    Object.assign(heroOnTurn(page.match.view), { health: 1, potions: 0, focus: 0, arrows: 0, strength: 0 });
    expect(page.press(['Digit7']).match.actions).toHaveLength(length);
    expect(page.lastLine).toBe('Nothing wins from here. Undo takes back a round.');
  });

  test('in a battle that only spending wins, the seventh key takes the first way on offer', async () => {
    const scenario = runScenario();
    scenario.foes[0].defense = scenario.heroes[0].strength;
    const page = await onDrawnRun('i06', scenario);
    const [plain, skilled] = [playOut(page.match), playOut(page.match, { withArrows: true })];
    expect(plain).toBeNull();
    expect(page.press(['Digit7']).match.actions.at(-1)).toMatchObject(skilled.actions.at(-1));
    expect(foeAt(page.match.view, SENTRY)).toBeFalsy();
  });

  test.each(['', 'i06'])('after %j, the ninth key fights it out with arrows', async (script) => {
    const scenario = runScenario();
    scenario.foes[0].defense = 4;
    const page = await onDrawnRun(script, scenario);
    page.game.floor.pointAt(SENTRY);
    expect(heroOnTurn(page.press(['Digit9']).match.view)).toMatchObject({ arrows: 0, health: 36 });
    expect(foeAt(page.match.view, SENTRY)).toBeFalsy();
  });

  test('many trades take one line of the log', async () => {
    const scenario = runScenario();
    scenario.run.charms = [FLASK];
    const page = await onDrawnRun('c02 c08', scenario);
    for (const room of [SENTRY, 7]) page.tap(1, 5000, false, () => page.game.floor.fightOut(room));
    const { length } = page.game.director.log.value;
    page.tap(1, 5000, false, () => page.game.floor.trade(2));
    expect(page.game.director.log.value.slice(length).map(({ text }) => text)).toEqual([
      'You trade 2 Focus for 6 health.',
    ]);
  });

  test('no tip is used up behind the note of a slip', async () => {
    const page = await onDrawnRun('c02');
    page.game.teacher.dismiss();
    page.game.teacher.dismiss();
    const { tipsSeen } = page.session.preferences.value;
    click(page, 3, { how: 'secondary' });
    expect([page.game.floor.hasSlipped.value, page.session.preferences.value.tipsSeen]).toEqual([true, tipsSeen]);
    click(page, 8, { how: 'secondary' });
    expect(page.session.preferences.value.tipsSeen).toHaveLength(tipsSeen.length + 1);
  });

  test('the log of an opened game ends with its last move', async () => {
    expect((await onDrawnRun('c02 c08')).lastLine).toMatch(/^You chart a pit in room 2,0/);
  });

  test('the press that ends a battle does not land on the board', async () => {
    const page = await onRun(({ view, advisor }) => view.battle && advisor.hint().reason.actions?.length === 1);
    const room = roomsOf(page.match.view).find(
      (at) => !isVisited(page.match.view, at) && !isCharted(page.match.view, at),
    );
    page.session.attention.press({ x: 0, y: 0, finger: false });
    page.game.play([page.match.advisor.hint().action]);
    const { length } = page.match.actions;
    for (let presses = 0; presses < 12; presses++) {
      page.clock.wait(250);
      page.session.attention.press({ x: 0, y: 0, finger: false });
      page.game.floor.press(presses % 2 ? room : 0, 'secondary');
    }
    expect([page.session.screen.value, page.match.actions.length]).toEqual(['dungeon', length]);
  });

  test('a double click on the chest picks no charm', async () => {
    const page = await onRun(({ advisor }) => advisor.hint().reason.counsel?.kind === 'chest');
    const { at } = page.match.advisor.hint().action;
    page.tap(1, 200, false, () => page.game.floor.press(at, 'primary'));
    page.tap(1, 200, false, () => page.game.floor.choose(0));
    expect(page.match.view.choice.of).toBe('charm');
    const { options } = page.match.view.choice;
    const held = heroOnTurn(page.match.view).charms;
    page.rest().press(['Digit2']);
    expect(heroOnTurn(page.match.view).charms).toEqual([...held, options[1]]);
  });

  test('the stairs name what would be left, and their key never goes down by itself', async () => {
    const page = await onRun(({ view }) => areStairsWon(view));
    const { view } = page.match;
    const left = perilOf(page.match, [{ type: 'descend' }], 'off');
    expect(left?.pits ?? 0).toBe(view.totals.pits - roomsOf(view).filter((room) => isCharted(view, room)).length);
    page.press(['KeyT']);
    expect([page.game.floor.atStairs.value, view.floor.number, view.choice]).toEqual([true, 1, null]);
  });

  test('a reload on the second floor brings back the log and that floor’s marks alone', async () => {
    const page = await onRun(({ view }) => view.choice?.of === 'door');
    page.match.marks.set(0, 'safe');
    page.press(['Digit1']);
    const { view } = page.match;
    const room = roomsOf(view).findLast((at) => view.known[at] === 0);
    click(page, room, { how: 'pencil' });
    const descent = page.game.director.log.value.find(({ event }) => event?.type === 'descended').text;
    await page.stored();
    await resumeGame(page.session, page.game.autosave.id.value);
    expect(page.match.view).not.toBe(view);
    expect([...page.match.marks]).toEqual([[room, 'deadly']]);
    expect(page.game.director.log.value.map(({ text }) => text)).toContain(descent);
    restartGame(page.game);
    expect([page.match.view.floor.number, page.match.marks.size]).toEqual([1, 0]);
  });

  test('a replay seeks back and forth across floors', () => {
    const recorded = runUntil(({ view }) => view.floor.number === 2);
    const { replay, match, floor } = new OpenGame(new Page().session, recorded.restarted(), {
      kind: 'replay',
      recorded,
    });
    replay.seek(replay.length);
    expect(match.view.known).toEqual(recorded.view.known);
    floor.hover(48);
    replay.seek(0);
    expect([match.view.floor.number, floor.pointed.value]).toEqual([1, null]);
  });

  test('a first run meets each tip once, one at a time, and a second none of them', () => {
    const { session } = new Page();
    // This rank is sure to have silent rooms.
    const hushed = twinOf({ ...RUN, rank: 2 });
    const taught = (): string[] => {
      const game = new OpenGame(session, hushed.restarted(), { kind: 'kept', autosave: null });
      const ids: string[] = [];
      game.teacher.teaching.subscribe((shown) => shown?.id && shown.id !== ids.at(-1) && ids.push(shown.id));
      while (!game.match.view.ending) {
        if (game.teacher.showsRule) game.teacher.dismiss();
        else game.play([game.match.advisor.hint().action]);
      }
      return ids;
    };
    const first = taught();
    const everyRun = TIPS.map(({ id }) => id).filter(
      (id) => !['shoot', 'chart', 'enter', 'monster', 'skill', 'sentry', 'last-pits'].includes(id),
    );
    expect(first).toEqual(expect.arrayContaining(everyRun));
    // One that a more urgent tip cuts short may come again.
    const urgency = (id: string) => TIPS.toReversed().findIndex((tip) => tip.isUrgent && tip.id === id);
    const whole = first.filter((id, index) => urgency(first[index + 1]) <= urgency(id));
    expect(new Set(whole).size).toBe(whole.length);
    expect(taught().filter((id) => whole.includes(id))).toEqual([]);
  }, 60_000);
});

test('recalling the log plays again only the last actions of a long game', () => {
  const match = twinOf({ mode: 'hunt', difficulty: 'easy', bats: 0, seed: 'long' });
  const { action } = match.advisor.hint();
  match.play(action);
  const back = [0, 1, 2, 3].find((dir) => match.view.trodden[heroOnTurn(match.view).at] & (1 << dir));
  for (let walks = 0; walks < 500; walks++) for (const move of [{ type: 'move', dir: back }, action]) match.play(move);
  const before = [match.actions.length, heroOnTurn(match.view).at];
  let turns = 0;
  match.recall(40, () => turns++);
  expect([turns, match.actions.length, heroOnTurn(match.view).at]).toEqual([40, ...before]);
  expect(before[0]).toBe(1001);
});

test.each([
  [{ mode: 'duel', bout: 2 }, null],
  [{ mode: 'trial', trial: 2 }, null],
  [{ mode: 'trial', size: 6, grade: 1 }, 'seed otter'],
])('the list of saved games gives %o the seed %s', (given, told) => {
  const summary = summaryOf(twinOf({ ...given, seed: 'otter' }), { id: 'a', played: 0, daily: null });
  expect(seedOf(summary)).toBe(told);
});
