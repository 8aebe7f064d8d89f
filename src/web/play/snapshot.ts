import type { BattleActionType } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { withPrize } from '../../core/rules/prizes.ts';
import type { Battle, Round } from '../../core/rules/round.ts';
import { areStairsWon } from '../../core/view/floor.ts';
import { forecast } from '../../core/view/options.ts';
import { type Choice, type Ending, type Hero, heroOnTurn, type View } from '../../core/view/view.ts';
import { tellObjective } from '../../text/status.ts';

/** The figures on the panels. They trail the view while events play, so that none changes before its blow lands. */
export interface Snapshot {
  readonly heroes: readonly Hero[];
  readonly player: number;
  readonly battle: Battle | null;
  readonly choice: Choice | null;
  readonly hasStairs: boolean;
  readonly objective: string;
  readonly ending: Ending | null;
}

/** The round that a press would play. It never trails, so that a card always does what it shows. */
export interface ComingRound {
  readonly hero: Hero;
  readonly battle: Battle;
  /** Null for an action that is not legal. */
  readonly rounds: Partial<Record<BattleActionType, Round | null>>;
}

export function snapshotOf(view: View): Snapshot {
  const { player, battle, choice, ending } = view;
  const heroes = view.heroes.map((hero) => ({ ...hero }));
  return { heroes, player, battle, choice, hasStairs: areStairsWon(view), objective: tellObjective(view), ending };
}

export function comingRoundOf(view: View): ComingRound | null {
  if (!view.battle || view.ending) return null;
  const rounds = Object.fromEntries(view.rules.battleActions.map((action) => [action, forecast(view, action)]));
  return { hero: { ...heroOnTurn(view) }, battle: view.battle, rounds };
}

export function afterEvent(shown: Snapshot, event: GameEvent): Snapshot {
  const hero = shown.heroes[event.player];
  const withHero = (changes: Partial<Hero>): Snapshot => ({
    ...shown,
    heroes: shown.heroes.with(event.player, { ...hero, ...changes }),
  });
  switch (event.type) {
    case 'shot':
      return withHero({ arrows: event.arrows });
    case 'foe-acted':
      return withHero({ health: event.health });
    case 'drank':
      return withHero({ health: event.health, potions: hero.potions - 1 });
    case 'gained':
      return withHero(withPrize(hero, event.prize));
    case 'charted':
      return event.gain
        ? withHero({ focus: hero.focus + event.gain.focus, health: hero.health + event.gain.health })
        : shown;
    case 'drained':
    case 'sneaked':
      return withHero({ focus: hero.focus - event.focus });
    case 'outwitted':
      return withHero(event.prize ? withPrize(hero, event.prize) : { focus: hero.focus + event.focus });
    case 'slipped':
      return event.cost ? withHero({ ropes: event.cost.ropesLeft, focus: hero.focus - event.cost.focus }) : shown;
    case 'spent':
      return withHero({ focus: hero.focus - event.focus, health: hero.health - event.health });
    case 'favoured':
      return withHero({ [event.figure]: hero[event.figure] + event.amount });
    case 'charmed':
      return { ...withHero({ charms: [...hero.charms, event.charm] }), choice: null };
    case 'descended':
      return { ...withHero({ focus: hero.focus + event.focus }), choice: null, hasStairs: false };
    case 'doomed':
      return withHero({ health: 0 });
    case 'dealt':
      return {
        ...withHero({ arrows: hero.arrows - Number(event.arrow) }),
        battle: shown.battle && { ...shown.battle, foeHealth: event.health },
      };
    case 'turn':
      return { ...shown, player: event.player };
    default:
      return shown;
  }
}
