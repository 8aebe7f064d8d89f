import type { BattleActionType } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import type { Battle, Round } from '../../core/rules/round.ts';
import { forecast } from '../../core/view/options.ts';
import type { Ending, Hero, View } from '../../core/view/view.ts';
import { tellObjective } from '../../text/status.ts';

/** What the panels show. It trails the view while events play, so that no figure changes before its blow lands. */
export interface Snapshot {
  readonly heroes: readonly Hero[];
  readonly player: number;
  readonly battle: Battle | null;
  readonly cards: readonly { readonly action: BattleActionType; readonly round: Round | null }[];
  readonly objective: string;
  readonly ending: Ending | null;
}

export function snapshotOf(view: View): Snapshot {
  return {
    heroes: view.heroes.map((hero) => ({ ...hero })),
    player: view.player,
    battle: view.battle,
    cards: view.battle ? view.rules.battleActions.map((action) => ({ action, round: forecast(view, action) })) : [],
    objective: tellObjective(view),
    ending: view.ending,
  };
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
