import type { Hook, Power } from '../rules/powers.ts';
import { battleBelow } from '../view/foes.ts';
import { type Choice, type Door, heroOnTurn, type View } from '../view/view.ts';
import { leastDamage } from './battle.ts';
import { type Hint, hintToAct } from './hint.ts';
import { prizeWorth } from './run-fights.ts';

/** About the health that a charm saves on each floor still to come, and against the final foe. From bots' runs. */
const SAVES: Partial<Record<Hook, readonly [floor: number, finale: number]>> = {
  shove: [14, 0],
  arrow: [2, 12],
  'first-hit': [8, 2],
  'guard-damage': [8, 12],
  'clean-heal': [13, 0],
  'exact-focus': [10, 0],
  trade: [6, 0],
  'blood-price': [4, 10],
  fletch: [10, 0],
  mercy: [14, 0],
  riposte: [5, 12],
  'skill-heal': [8, 0],
  'arrow-back': [10, 0],
  calm: [8, 4],
};

function charmWorth({ run, floor }: View, { effects }: Power): number {
  const floors = (run?.floors ?? 0) - (floor?.number ?? 0);
  return effects.reduce((sum, { hook }) => sum + (SAVES[hook]?.[0] ?? 0) * floors + (SAVES[hook]?.[1] ?? 0), 0);
}

/** What a door's guardian would cost now with Hit and Guard alone, were the hero to outlast it. */
export function doorToll(view: View, door: Door): number | null {
  return leastDamage(
    { ...heroOnTurn(view), arrows: 0 },
    { ...battleBelow(view, door.guardian), skill: null },
    view.rules,
  );
}

function doorWorth(view: View, door: Door): number {
  const hero = heroOnTurn(view);
  const better = Math.max(0, ...door.either.map((prize) => prizeWorth(hero, prize)));
  return door.prizes.reduce((sum, prize) => sum + prizeWorth(hero, prize), better - (doorToll(view, door) ?? Infinity));
}

export function adviseChoice(view: View, choice: Choice): Hint {
  const worth =
    choice.of === 'charm'
      ? choice.options.map((charm) => charmWorth(view, charm))
      : choice.options.map((door) => doorWorth(view, door));
  const option = worth.indexOf(Math.max(...worth));
  const counsel =
    choice.of === 'charm'
      ? ({ about: 'charm', charm: choice.options[option], worth } as const)
      : ({
          about: 'door',
          door: choice.options[option],
          tolls: choice.options.map((door) => doorToll(view, door)),
        } as const);
  return hintToAct({ type: 'choose', option }, { kind: 'counsel', counsel });
}
