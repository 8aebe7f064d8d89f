import type { BattleActionType } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import type { Battle, Round } from '../../core/rules/round.ts';
import { forecast } from '../../core/view/options.ts';
import { type Ending, type Hero, heroOnTurn, type View } from '../../core/view/view.ts';
import { tellObjective } from '../../text/status.ts';

/** The figures on the panels. They trail the view while events play, so that none changes before its blow lands. */
export interface Snapshot {
  readonly heroes: readonly Hero[];
  readonly player: number;
  readonly battle: Battle | null;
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
  const { player, battle, ending } = view;
  return { heroes: view.heroes.map((hero) => ({ ...hero })), player, battle, objective: tellObjective(view), ending };
}

export function comingRoundOf(view: View): ComingRound | null {
  if (!view.battle || view.ending) return null;
  const rounds = Object.fromEntries(view.rules.battleActions.map((action) => [action, forecast(view, action)]));
  return { hero: { ...heroOnTurn(view) }, battle: view.battle, rounds };
}

export function afterEvent(shown: Snapshot, event: GameEvent): Snapshot {
  const withHero = (changes: Partial<Hero>): Snapshot => ({
    ...shown,
    heroes: shown.heroes.with(event.player, { ...shown.heroes[event.player], ...changes }),
  });
  switch (event.type) {
    case 'shot':
      return withHero({ arrows: event.arrows });
    case 'foe-acted':
    case 'drank':
      return withHero({ health: event.health });
    case 'doomed':
      return withHero({ health: 0 });
    case 'dealt':
      return { ...shown, battle: shown.battle && { ...shown.battle, foeHealth: event.health } };
    case 'turn':
      return { ...shown, player: event.player };
    default:
      return shown;
  }
}
