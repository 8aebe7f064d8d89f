import { Game } from '../../src/core/game.ts';
import {
  type Battle,
  type Fighter,
  missingRelics,
  nextMove,
  openBattle,
  playRound,
} from '../../src/core/rules/round.ts';
import type { Scenario } from '../../src/core/rules/scenario.ts';
import { foeAt } from '../../src/core/view/view.ts';
import { act, enterSafeRoom, walkTo } from './guide.ts';

const isThirsty = (hero: Fighter) => hero.potions > 0 && hero.health <= hero.maxHealth / 2;
const guardOrHit = (battle: Battle) => (nextMove(battle) === 'heavy' ? 'guard' : 'hit');

/** Fights everything on sight with Hit. */
export function recklessWins(scenario: Scenario): boolean {
  return playQuest(scenario, true, (hero) => (isThirsty(hero) ? 'potion' : 'hit'));
}

/** Guards every heavy blow, and looks round before it takes the cheapest fight. */
export function middlingWins(scenario: Scenario): boolean {
  return playQuest(scenario, false, (hero, battle) =>
    nextMove(battle) !== 'heavy' && isThirsty(hero) ? 'potion' : guardOrHit(battle),
  );
}

/** Both bots enter only proven rooms, ignore the Wumpus, drink at half health and face the dragon last. */
function playQuest(scenario: Scenario, fightsOnSight: boolean, choose): boolean {
  const game = new Game(scenario, { rewindable: false });
  const { view } = game;
  const [hero] = view.heroes;
  while (!view.ending) {
    if (isThirsty(hero)) {
      act(game, { type: 'potion' });
      continue;
    }
    if (enterSafeRoom(game)) {
      if (view.battle && (view.battle.foe.victory || !fightsOnSight)) act(game, { type: 'run' });
    } else {
      const [room] = [...view.met.keys()]
        .filter((met) => foeAt(view, met) && missingRelics(hero, foeAt(view, met)).length === 0)
        .sort((a, b) => costOf(hero, foeAt(view, a)) - costOf(hero, foeAt(view, b)));
      if (!walkTo(game, (next) => next === room)) return false;
    }
    while (view.battle && !view.ending) act(game, { type: choose(hero, view.battle) });
  }
  return view.ending.status === 'won';
}

function costOf(hero: Fighter, foe): number {
  const plenty = 10_000;
  if (foe.victory) return plenty;
  let round = { hero: { ...hero, health: plenty }, battle: openBattle(foe) };
  while (round.battle.foeHealth > 0) round = playRound(round.hero, round.battle, guardOrHit(round.battle), 'by-speed');
  return plenty - round.hero.health;
}
