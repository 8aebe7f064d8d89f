import { expect, test } from 'vitest';
import { HERO_KINDS, MONSTERS } from '../../src/content/bestiary.ts';
import { CURSES } from '../../src/content/crowns.ts';
import { OMENS } from '../../src/content/omens.ts';
import { CHARMS, SKILLS } from '../../src/content/powers.ts';
import { waysToWin } from '../../src/core/advise/battle.ts';
import { allOutLine, healthNeeded } from '../../src/core/advise/needs.ts';
import { Game } from '../../src/core/game.ts';
import { pick, randomBelow, randomStream, shuffle } from '../../src/core/random.ts';
import { edgesOf } from '../../src/core/rules/powers.ts';
import { openBattle, playRound } from '../../src/core/rules/round.ts';
import { isHoardOpen } from '../../src/core/view/crowns.ts';
import { foeRooms, isJoined } from '../../src/core/view/floor.ts';
import { powersOnFloor } from '../../src/core/view/omens.ts';
import { forecast } from '../../src/core/view/options.ts';
import { storiesOf } from '../../src/core/view/stories.ts';
import { buildDescent, drawRun, endByHints } from '../../src/generate/descent.ts';
import { layOutRun } from '../../src/generate/descent-floors.ts';
import { dealHoard, withHoard } from '../../src/generate/descent-hoard.ts';
import { fightAt, fightOut } from '../../src/play/fights.ts';
import { Match } from '../../src/play/match.ts';
import { runFault } from '../../src/save/run-faults.ts';
import { tellHint, tellNudge } from '../../src/text/hints.ts';
import { levelsOf } from '../support/floor-games.ts';

const SETTINGS = { mode: 'descent', seed: '', hero: 'knight', rank: 0 };

test('over random runs with random charms, omens and crowns, each card and each badge comes true', () => {
  const floors = layOutRun('forecasts', 0);
  const played = new Set();
  const omensOfBadges = new Set();
  let badges = 0;
  for (let seed = 0; seed < 90; seed++) {
    const random = randomStream(`${seed}`, 'forecasts');
    const drawn = withHoard(drawRun(floors, random, HERO_KINDS[seed % 3], seed % 2 ? 5 : 0, 100), dealHoard(random));
    const match = new Match(SETTINGS, {
      ...drawn,
      run: { ...drawn.run, charms: shuffle(random, [...CHARMS]).slice(0, 5) },
    });
    const { view } = match;
    const [hero] = view.heroes;
    while (!view.ending) {
      if (!view.battle) {
        if (isHoardOpen(view)) match.play({ type: 'crown', option: randomBelow(random, 3) });
        const { action } = match.advisor.hint();
        const fight = foeRooms(view).includes(action.at) && isJoined(view, action.at) && fightAt(view, action.at);
        const room = hero.maxHealth - hero.health;
        if (fight?.cost && !fight.foe.victory && random() < 0.3) {
          fightOut(match, action.at);
          expect(hero.maxHealth - hero.health - room).toBe(fight.cost);
          badges++;
          omensOfBadges.add(view.floor.omen);
        } else {
          match.play(action);
          if (fight && view.battle) expect(view.battle.foe).toEqual(fight.foe);
        }
        continue;
      }
      const round = pick(
        random,
        ['hit', 'hit', 'guard', 'potion', 'shoot', 'skill', 'skill'].flatMap((type) => forecast(view, type) ?? []),
      );
      const before = { ...hero, foeHealth: view.battle.foeHealth };
      const { events } = match.play({ type: round.action });
      const sum = (type: string, field: string, figure?: string) =>
        events.reduce((total, event) => total + (event.type === type && event.figure === figure ? event[field] : 0), 0);
      const won = (kind: string) =>
        events.find(({ type, prize }) => type === 'gained' && prize.kind === kind)?.amount ?? 0;
      expect(sum('dealt', 'damage')).toBe(round.deal);
      expect(sum('foe-acted', 'damage') + sum('spent', 'health')).toBe(round.take);
      expect(sum('drank', 'healed') + sum('favoured', 'amount', 'health')).toBe(round.heal);
      expect(view.battle?.foeHealth ?? 0).toBe(before.foeHealth - round.deal);
      expect(hero.health - won('health')).toBe(before.health - round.take + round.heal);
      expect(hero.focus).toBe(before.focus - sum('spent', 'focus') + sum('favoured', 'amount', 'focus'));
      const bounty = view.battle || view.ending ? 0 : edgesOf(powersOnFloor(view))['kill-focus'];
      expect([hero.focus - bounty, hero.arrows - won('arrows')]).toEqual([round.hero.focus, round.hero.arrows]);
      for (const event of events)
        played.add(event.charm?.id ?? (event.dying && 'last blow') ?? (event.shoved && 'shove'));
      if (round.battle.foe.victory) for (const { curse } of view.floor.crowns) played.add(curse.id);
      if (round.paid) played.add('blood');
    }
  }
  expect([...played]).toEqual(
    expect.arrayContaining([
      'exact-edge',
      'reapers-tithe',
      'barbed-cord',
      'last blow',
      'shove',
      'blood',
      'blood-moon',
      'tailwind',
      'warlords-crown',
      ...CURSES.map(({ id }) => id),
    ]),
  );
  expect(badges).toBeGreaterThan(20);
  expect(omensOfBadges).toEqual(new Set(OMENS));
}, 60_000);

test('whatever is drawn for a run is within the limits of a save', () => {
  const floors = layOutRun('limits', 0);
  const faults = Array.from({ length: 1500 }, (_, seed) => {
    const random = randomStream(`${seed}`, 'limits');
    const drawn = withHoard(drawRun(floors, random, HERO_KINDS[seed % 3], 5, 100), dealHoard(random));
    return runFault(levelsOf(drawn), drawn.run, drawn.heroes[0]);
  });
  expect(new Set(faults)).toEqual(new Set([null]));
}, 60_000);

test('the health that the final foe needs is exactly what a search of real rounds finds', () => {
  const rules = { blows: 'by-speed', battleActions: ['hit', 'guard', 'potion', 'shoot', 'skill'] };
  for (let seed = 0; seed < 120; seed++) {
    const random = randomStream(`${seed}`, 'needs');
    const from = (least: number, most: number) => least + randomBelow(random, most - least + 1);
    const charms = shuffle(
      random,
      CHARMS.filter(({ id }) => id !== 'pitfall-boots' && id !== 'blood-price'),
    ).slice(0, 3);
    const foe = { ...pick(random, MONSTERS), strength: from(8, 14), health: from(20, 45) };
    const battle = openBattle(
      foe,
      edgesOf([...charms, pick(random, CURSES)], () => 2),
      SKILLS[pick(random, HERO_KINDS)],
    );
    const figures = { strength: from(6, 10), defense: from(0, 4), speed: from(1, 9), maxHealth: from(20, 50) };
    const hero = { name: '', ...figures, potions: from(0, 2), arrows: from(0, 2), focus: from(0, 14), items: [] };
    const health = healthNeeded(hero, battle);
    expect(waysToWin({ ...hero, health }, battle, rules).length).toBeGreaterThan(0);
    if (health > 1) expect(waysToWin({ ...hero, health: health - 1 }, battle, rules)).toEqual([]);
    const end = allOutLine({ ...hero, health }, battle).actions.reduce(
      (round, action) => playRound(round.hero, round.battle, action, 'by-speed'),
      { hero: { ...hero, health }, battle },
    );
    expect([end.battle.foeHealth, end.hero.health > 0]).toEqual([0, true]);
  }
}, 60_000);

test.each(HERO_KINDS.map((hero, index) => [hero, [0, 3, 5][index]]))(
  'the hints win for a %s at rank %i, with a reason for each choice',
  (hero, rank) => {
    const match = new Match({ ...SETTINGS, hero, rank }, buildDescent(`hints ${rank}`, hero, rank));
    const reasons = new Set();
    while (!match.view.ending) {
      const hint = match.hint();
      reasons.add(hint.reason.counsel?.about ?? hint.reason.kind);
      expect(`${tellNudge(match.view, hint)} ${tellHint(match.view, hint)}`).not.toMatch(/undefined|null|NaN/);
      expect(match.play(hint.action).refusal).toBeUndefined();
    }
    expect([match.view.ending.outcome, match.view.heroes[0].ropes]).toEqual(['slew-dragon', rank < 3 ? 2 : 1]);
    expect([...reasons]).toEqual(
      expect.arrayContaining(['safe', 'pit', 'fight', 'blow', 'thing', 'charm', 'door', 'stairs']),
    );
  },
  60_000,
);

test('the builder’s short way through the hints ends where following each hint does', () => {
  const endOf = (view) => [{ ...view.heroes[0], at: null }, storiesOf(view)];
  const ways = new Set();
  for (let seed = 0; seed < 4; seed++) {
    const floors = layOutRun(`short way ${seed}`, 0);
    for (const hero of HERO_KINDS) {
      const scenario = drawRun(floors, randomStream(`${seed}`, hero), hero, 0);
      const game = new Game(scenario);
      while (!game.view.ending) game.apply(game.advisor.hint().action);
      expect(endOf(endByHints(scenario))).toEqual(endOf(game.view));
      for (const { outwitted, beaten } of storiesOf(game.view))
        ways.add(outwitted ? 'outwitted' : beaten.some(({ stake }) => stake) && 'beaten');
    }
  }
  expect([...ways]).toEqual(expect.arrayContaining(['outwitted', 'beaten']));
}, 60_000);
