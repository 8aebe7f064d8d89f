import { describe, expect, test } from 'vitest';
import { chord } from '../../src/play/chord.ts';
import { fightAt } from '../../src/play/fights.ts';
import { perilOf } from '../../src/play/perils.ts';
import { standstillOf } from '../../src/play/standstill.ts';
import { writeActions } from '../../src/save/actions.ts';
import { writeSave } from '../../src/save/file.ts';
import { tellCounsel } from '../../src/text/counsel.ts';
import { tellFoeFacts } from '../../src/text/floor-rooms.ts';
import { tellPeril } from '../../src/text/perils.ts';
import { tellStake } from '../../src/text/sentries.ts';
import { tellRunResult } from '../../src/text/shared-results.ts';
import { TIPS } from '../../src/text/tips.ts';
import { afterEvent, snapshotOf } from '../../src/web/play/snapshot.ts';
import { listen } from '../../src/web/play/telling.ts';
import { drawnDen, drawnRun, drawnTrial, prizeRun, stakedRun, stakedScenario } from '../support/drawn-floors.ts';
import { Page } from './page.ts';

const SENTRY = 1;
const ONLY_PITS_LEFT = 'i05 i07 h h';

const open = (game, page = new Page()) => page.open(new TextEncoder().encode(writeSave(game.record())));
const tipOf = ({ game }: Page) => game.teacher.teaching.value?.id;

function hear(page: Page) {
  const said: string[] = [];
  listen(page.game, (text) => said.push(text));
  return said;
}

describe('a sentry with a stake', () => {
  test.each([
    ['takes two presses on its cost', stakedRun, SENTRY, [false, true]],
    ['unlike one with none', drawnRun, 6, [true]],
  ])('%s', async (_, game, room, fought) => {
    const page = await open(game());
    const presses = fought.map(() => {
      page.clock.wait(2000);
      page.session.attention.press({ x: 0, y: 0, finger: false });
      page.game.floor.pressCost(room);
      return page.match.view.floor.beaten.length > 0;
    });
    expect(presses).toEqual(fought);
  });

  test('is told to a screen reader with its offers and its rooms, on the board and in battle', async () => {
    const page = await open(stakedRun());
    const said = hear(page);
    const offers =
      'Beat it for its clue and the Duellist’s Spur: Hurts. Only guarding a heavy blow stuns. Cleave counts as a Hit. Or outwit it for 4 Focus, by entering or charting 2 more rooms: 0,2 and 1,1.';
    page.game.floor.putCursor(5);
    expect(said.at(-1)).toBe('1,1: hidden, within reach, watched by the sentry.');
    page.game.floor.putCursor(SENTRY);
    expect(said.at(-1)).toContain(offers);
    page.press(['KeyE']);
    expect(said.at(-1)).toMatch(/^You enter room 0,1/);
    expect(said.at(-1)).toContain(offers);
  });

  test('has its tip cut another short, which then comes again', async () => {
    const page = await open(stakedRun());
    page.game.teacher.dismiss();
    const first = tipOf(page);
    expect(first).toBe('enter');
    page.game.play([{ type: 'chart', at: 8 }]);
    expect(tipOf(page)).toBe('stake');
    page.game.teacher.dismiss();
    page.game.play([{ type: 'chart', at: 10 }]);
    expect(tipOf(page)).toBe(first);
  });

  test('has a tip of its own, and a sentry with none keeps the old one', () => {
    const tips = (match) =>
      TIPS.flatMap(({ id, tell }) => (/stake|sentry/.test(id) && tell(match.view, match) ? id : []));
    expect([tips(stakedRun()), tips(drawnRun())]).toEqual([['stake'], ['sentry']]);
  });

  test('is named among what the stairs would leave behind', () => {
    const match = stakedRun().after(ONLY_PITS_LEFT);
    const { warning } = tellPeril(match.view, perilOf(match, [{ type: 'descend' }], 'off'));
    expect(warning).toContain('the sentry’s Duellist’s Spur or 4 Focus');
  });

  test('puts its charm in the codex, though it leaves with it', async () => {
    const page = await open(stakedRun().after('i05'));
    page.game.play([{ type: 'chart', at: 2 }]);
    expect(page.session.codex.met.value.charms).toEqual(['spur']);
  });

  test.each([
    ['i05 c02 q', '🟨⬛⬛⬛⬛ ⚔️0 🧠'],
    ['i01 h h q', '⬛⬛⬛⬛⬛ ⚔️1'],
  ])('shows in a shared result: %s', (script, line) => {
    expect(tellRunResult(stakedRun().after(script), null)[1]).toBe(line);
  });
});

describe.each([
  [1, '4 arrows', 'It yields 4 arrows, and', 5],
  [8, '1 arrow (which fills your pack)', 'It yields 1 arrow, and', 9],
  [9, 'nothing (no room for 4 arrows)', 'It yields 4 arrows, which you have no room for, and', 9],
])('a sentry’s 4 arrows, to a hero with %i', (arrows, offered, logged, held) => {
  const game = () => prizeRun(undefined, { arrows });

  test('are offered alike by its card, its tip, the hints and the stairs', () => {
    const match = game();
    const { view } = match;
    const told = [tellStake(view, SENTRY)[1], TIPS.find(({ id }) => id === 'stake').tell(view, match)];
    const { foe } = fightAt(view, SENTRY);
    const bout = { ...view.heroes[0], price: 0 };
    for (const counsel of [{ about: 'fight', why: 'charm' }, { about: 'flight' }])
      told.push(tellCounsel(view, { target: null }, { ...counsel, foe, bout }));
    told.push(tellPeril(view, perilOf(match.after(ONLY_PITS_LEFT), [{ type: 'descend' }], 'off')).warning);
    for (const words of told) {
      expect(words).toContain(offered);
      expect(words).not.toContain('0 Focus');
    }
  });

  test('come to just that, in the log and on the panels', async () => {
    const page = await open(game().after('i05'));
    const said = hear(page);
    page.game.play([{ type: 'chart', at: 2 }]);
    expect(said.at(-1)).toContain(logged);

    const match = game().after('i05');
    const before = snapshotOf(match.view);
    const shown = match.play({ type: 'chart', at: 2 }).events.reduce(afterEvent, before);
    expect(shown.heroes[0]).toMatchObject({ arrows: held, focus: 1 });
    expect(match.view.heroes[0]).toMatchObject({ arrows: held, focus: 1 });
  });
});

describe('the last room that a sentry watches', () => {
  function press(page: Page, deed: () => void) {
    page.clock.wait(2000);
    page.session.attention.press({ x: 0, y: 0, finger: false });
    deed();
  }

  test.each([
    ['chart', 'outwit', 'i05c02'],
    ['enter', 'outwit', 'i05i02'],
    ['chart', 'fight', 'i05i01'],
  ] as const)('is asked about, right or wrong: %s, then %s', async (type, answer, actions) => {
    const page = await open(stakedRun().after('i05'));
    press(page, () => page.game.floor.act(2, type));
    expect([page.game.floor.outwitting.value, page.match.actions.length]).toEqual([{ type, at: 2 }, 1]);
    press(page, () => page.game.floor.answerSentry(answer));
    expect([page.game.floor.outwitting.value, writeActions(page.match.actions)]).toEqual([null, actions]);
  });

  test('is not asked about once that is turned off', async () => {
    const page = await open(stakedRun().after('i05'));
    page.session.preferences.change({ asksBeforeOutwitting: false });
    press(page, () => page.game.floor.act(2, 'chart'));
    expect(page.match.view.heroes[0].focus).toBe(5);
  });

  test('is left by a chord', () => {
    const match = stakedRun().after('c02 c08');
    expect([chord(match, 4), match.actions.length]).toEqual(['watched', 2]);
  });
});

describe('a run', () => {
  const withHero = (figures: object, script = '') => {
    const scenario = stakedScenario();
    Object.assign(scenario.heroes[0], figures);
    return drawnRun(scenario).after(script);
  };

  test.each([
    [{ health: 2, potions: 0 }, '', 'lost'],
    [{}, '', 'total'],
    [{ health: 6, potions: 0 }, 'i05 c08 c10 i01 h h c02', 'lost'],
    [{ health: 6, potions: 1 }, 'i05 c08 c10 i01 h h c02', null],
    [{ health: 2, potions: 0 }, 'i05 c02 c08 c10', 'lost'],
    [{}, 'i05 c02 c08 c10', null],
    [{ health: 5, potions: 0 }, 'i05 c08 c10 i07 h h c02', null],
  ])('with %j after %j stands at %s, and takes no hint to say so', (figures, script, standstill) => {
    const match = withHero(figures, script);
    expect([standstillOf(match), match.hints]).toEqual([standstill, 0]);
  });

  test('tells what arrows would make of a fight, and calls it deadly only if nothing wins', () => {
    const factsWith = (figures: object) => {
      const { view } = withHero({ health: 3, potions: 0, strength: 12, ...figures });
      return tellFoeFacts(view, fightAt(view, SENTRY)).join(' ');
    };
    expect(factsWith({ arrows: 2 })).toBe('Would cost 4 health with Hit and Guard alone. With 1 arrow: 2 health.');
    expect(factsWith({ arrows: 0 })).toBe('Would cost 4 health with Hit and Guard alone, which would kill you.');
    const { view } = withHero({ health: 6, arrows: 0 }, 'i01 h h');
    expect(tellFoeFacts(view, fightAt(view, 7))).toContain(
      'You can win only by drinking first: outside battle, a potion costs no round.',
    );
  });
});

describe('the last pits', () => {
  test('are offered, and charted by one key in one line of the log', async () => {
    const page = await open(stakedRun().after(ONLY_PITS_LEFT));
    const said = hear(page);
    expect(said.at(-1)).toContain('Those that the sentry watches are left to you. Press L');
    expect(TIPS.find(({ id }) => id === 'last-pits').tell(page.match.view, page.match)).toContain('Chart all');
    page.press(['KeyL']);
    expect(said.at(-1)).toMatch(/^You chart 2 pits at once: \+2 Focus/);
    expect(said.at(-1)).not.toContain('a pit in room');
    expect(writeActions(page.match.actions)).toMatch(/hc08\+c10$/);
  });

  test.each([
    ['a safe room is hidden', () => stakedRun().after('i05'), 'More rooms are hidden'],
    ['the Wumpus is hidden', () => drawnDen().after('i10'), 'More rooms are hidden'],
    ['the sentry watches them', () => stakedRun().after(`${ONLY_PITS_LEFT} c08 c10`), 'left to you'],
    ['none is left', () => stakedRun().after('c02 c08 c10'), 'Every pit is charted.'],
  ])('are not charted while %s', async (_, game, reason) => {
    const page = await open(game());
    const before = writeActions(page.match.actions);
    page.press(['KeyL']);
    expect(page.lastLine).toContain(reason);
    expect(writeActions(page.match.actions)).toBe(before);
  });

  test('solve a trial with no slip', async () => {
    const page = await open(drawnTrial().after('i10'));
    page.press(['KeyL']);
    expect([page.match.view.ending?.outcome, page.match.view.floor.slips]).toEqual(['solved', []]);
  });
});
