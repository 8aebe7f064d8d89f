import { describe, expect, test } from 'vitest';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { writeActions } from '../../src/save/actions.ts';
import { place } from '../../src/text/words.ts';
import { perform, pickCell } from '../../src/web/input/commands.ts';
import { attempt, playCard } from '../../src/web/play/turns.ts';
import { GLANCE } from '../../src/web/state/attention.ts';
import { GAPS, Page } from './page.ts';

const FIXTURES = 'test/saves/fixtures/format-1';
const EMPTY = { mode: 'slayer', rows: 200, cols: 200 };
const RACE = { mode: 'hunt', players: 2, rows: 40, cols: 40, walls: 0, pits: 0, bats: 0, start: '20,20' };
const played = (page: Page) => writeActions(page.match.actions);
const bout = (number, still = false) => new Page({ still }).start({ mode: 'duel', bout: number });

describe.each([false, true])('with reduced motion %s', (still) => {
  describe.each(GAPS)('presses %i ms apart', (gap) => {
    test('all count on safe ground, by key and on the pad', async () => {
      const page = await new Page({ still }).start(EMPTY);
      page.press(['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowRight'], gap);
      page.tap(3, gap, true, () => perform(page.game, 'south'));
      expect(played(page)).toBe('eesesss');
    });

    test('all count in battle while the card stays as it was', async () => {
      expect(played((await bout(1, still)).press(['Digit1', 'Digit1', 'Digit1'], gap))).toBe('hhh');
    });

    test('count where the player turns to Guard against a blow that was foretold', async () => {
      const page = (await bout(3, still)).press(['Digit1', 'Digit1']);
      page.press(['Digit1', 'Digit2'], gap);
      expect(played(page)).toBe('hhhg');
    });

    test('never run through a new draft into the pit', async () => {
      const page = await new Page({ still }).open(`${FIXTURES}/draft-then-pit.json`);
      page.press(Array(6).fill('ArrowUp'), gap);
      expect(played(page)).toBe('n');
      expect(page.lastLine).toBe('That room may be dangerous. Look first, then press again.');
      expect(page.rest().press(['ArrowUp']).match.view.ending.outcome).toBe('pit');
    });

    test.each([false, true])('never land on a battle that they walked into, with a finger %s', async (finger) => {
      const page = await new Page({ still }).open('test/browser/games/dragon-ahead.json');
      page.press(['ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft']);
      const underThumb = () =>
        page.session.screen.value === 'battle' ? playCard(page.game, 'hit') : perform(page.game, 'north');
      page.tap(5, gap, finger, underThumb).rest();
      expect(page.match.view.battle).toMatchObject({ round: 0, foe: { name: 'Dragon' } });
      expect(page.question).toBeUndefined();
    });

    test('never reach the buttons of Game Over', async () => {
      const page = await bout(1, still);
      const reached = [];
      page.tap(40, gap, true, () => {
        if (page.session.screen.value === 'battle') playCard(page.game, 'hit');
        else reached.push(page.session.attention.knowsScene());
      });
      expect(page.match.view.ending.status).toBe('won');
      expect(new Set(reached)).toEqual(new Set([false]));
      page.rest().tap(1, gap, true, () => expect(page.session.attention.knowsScene()).toBe(true));
    });

    test('never play a fatal card unasked', async () => {
      const page = (await bout(3, still)).press(['Digit1', 'Digit1', 'Digit1']);
      page.press(Array(12).fill('Digit1'), gap);
      expect(page.match.view.ending).toBeNull();
      expect(page.question).toBe('This is fatal: the Ogre kills you.');
      expect(page.agree().match.view.ending.outcome).toBe('killed');
    });

    test('drink one potion', async () => {
      const page = (await bout(12, still)).press(['Digit1']);
      page.tap(3, gap, false, () => playCard(page.game, 'potion')).rest();
      expect(played(page)).toBe('hp');
    });

    test.each(['ArrowUp', 'KeyE'])('of %s never play the other player’s turn', async (code) => {
      const page = (await new Page({ still }).start(RACE)).press([code, code, code], gap);
      expect(page.match.actions).toHaveLength(1);
      expect(page.rest().press([code]).match.actions).toHaveLength(2);
    });
  });

  test('another key does not play the other player’s turn before it is shown', async () => {
    const page = (await new Page({ still }).start(RACE)).press(['ArrowUp', 'ArrowLeft'], 150);
    expect(played(page)).toBe('n');
    expect(page.lastLine).toBe('Player 2 plays now. Look first, then press again.');
  });

  test.each(GAPS.filter((gap) => gap < GLANCE))('a double click of %i ms is one click', async (gap) => {
    const page = await new Page({ still }).start(EMPTY);
    page.tap(2, gap, false, () => pickCell(page.game, heroOnTurn(page.match.view).at + 1)).rest();
    page.tap(2, gap, false, () => perform(page.game, 'south')).rest();
    expect(played(page)).toBe('es');
    const duel = await bout(1, still);
    expect(played(duel.tap(2, gap, false, () => playCard(duel.game, 'hit')))).toBe('h');
  });
});

test('the cards show the coming round from the moment that one is played', async () => {
  const { game } = (await bout(3)).press(['Digit1', 'Digit1', 'Digit1']).press(['Digit1'], 0);
  expect(game.director.busy).toBe(true);
  expect(game.director.coming.value.rounds.hit.hero.health).toBe(0);
});

test('a card that has just got worse waits for a glance', async () => {
  expect(played((await bout(3)).press(['Digit1', 'Digit1'], 200))).toBe('h');
  expect(played((await bout(3)).press(['Digit1', 'Digit1'], 400))).toBe('hh');
});

test('a potion that would heal nothing is refused, though the rules allow it', async () => {
  const page = (await bout(4)).press(['Digit3']).press(['KeyP']);
  expect(played(page)).toBe('');
  expect(page.lastLine).toBe('You are at full health already.');
  expect(page.match.step({ type: 'potion' })).toHaveProperty('events');
});

test('forfeiting, and resigning on a hint, ask first', async () => {
  const page = (await bout('classic')).press(['Digit5']);
  expect(page.question).toBe('Running away forfeits the duel.');
  page.session.closeDialog();
  expect(page.press(['KeyH', 'KeyH', 'KeyG']).question).toBe('This counts as a loss.');
  expect(played(page)).toBe('');
});

test('Do it asks before a room that is marked as deadly', async () => {
  const page = (await new Page().open(`${FIXTURES}/far-hint.json`)).press(['KeyH', 'KeyH']);
  page.match.marks.set(page.game.advice.value.hint.target, 'deadly');
  expect(page.press(['KeyG']).question).toMatch(/^Room \d+,\d+ is marked as deadly\.$/);
  expect(played(page)).toBe('');
  expect(page.agree().match.actions).toHaveLength(1);
});

test('marking does not carry over to the other player, and each is named in resigning', async () => {
  const page = (await new Page().start(RACE)).press(['KeyM', 'KeyE']);
  expect(page.game.marking.value).toBe(false);
  attempt(page.game, [{ type: 'resign' }]);
  expect(page.question).toBe('Player 2 gives up, and the other hunter plays on.');
  attempt(page.agree().game, [{ type: 'resign' }]);
  expect(page.agree().lastLine).toBe('Player 1 resigned. Player 2 resigned. Both hunters are out. The Wumpus wins.');
});

test('one gesture is one undo: Explore, Do it, and a far click', async () => {
  const page = await new Page().open(`${FIXTURES}/far-hint.json`);
  const { start } = page.match.view.heroes[0];
  const explored = played(page.press(['KeyE']));
  for (const gesture of [() => page.press(['KeyH', 'KeyH', 'KeyG']), () => pickCell(page.game, start)]) {
    gesture();
    expect(played(page.rest()).length).toBeGreaterThan(explored.length + 1);
    expect(played(page.press(['KeyZ']))).toBe(explored);
  }
  expect(played(page.press(['KeyZ']))).toBe('');
});

test('the log tells a far walk by its length and its end', async () => {
  const page = (await new Page().open(`${FIXTURES}/far-hint.json`)).press(['KeyE']);
  const { view, actions } = page.match;
  const before = actions.length;
  pickCell(page.game, view.heroes[0].start);
  expect(page.rest().game.director.log.value.map(({ text }) => text)).toContain(
    `You walk ${page.match.actions.length - before} rooms, to ${place(view, view.heroes[0].start)}.`,
  );
});

test('Explore that is hurried along is still one undo, beside a rival too', async () => {
  const page = (await new Page().start({ ...RACE, rival: 'on' })).press(['KeyE', 'KeyE'], 100).rest();
  expect(page.match.actions.length).toBeGreaterThan(4);
  expect(played(page.press(['KeyZ']))).toBe('');
});

test('a known way is one animation, however long', async () => {
  const page = (await new Page().start(EMPTY)).press(Array(150).fill('ArrowRight'));
  const walks = [];
  page.session.display.scenery.value = {
    perform: ({ type, steps }) => (type === 'moved' ? walks.push(steps.length) : 0),
  };
  pickCell(page.game, 0);
  expect(page.rest().match.view.heroes[0].at).toBe(0);
  expect(walks).toEqual([150]);
});
