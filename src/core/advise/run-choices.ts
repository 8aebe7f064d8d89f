import type { Hook, Power } from '../rules/powers.ts';
import { battleBelow } from '../view/foes.ts';
import { type Choice, type Door, heroOnTurn, type View } from '../view/view.ts';
import { leastDamage } from './battle.ts';
import { type Hint, hintToAct } from './hint.ts';
import { prizeWorth } from './run-fights.ts';

/** About the health that a charm saves on each floor to come and against the final foe, scaled from bots’ wins. */
const SAVES: Partial<Record<Hook, readonly [floor: number, finale: number]>> = {
  shove: [8, 0],
  arrow: [2, 8],
  'first-hit': [5, 3],
  'guard-damage': [3, 8],
  'clean-heal': [8, 0],
  'exact-focus': [4, 0],
  trade: [4, 0],
  'blood-price': [1, 7],
  fletch: [2, 0],
  mercy: [5, 0],
  riposte: [2, 5],
  'skill-heal': [3, 0],
  'arrow-back': [4, 0],
  calm: [2, 3],
};

export function helpsInFinale({ effects }: Power): boolean {
  return effects.some(({ hook }) => SAVES[hook]?.[1]);
}

/** In health. `ofThisFloor` is the share of the present floor that is still to play. */
export function charmWorth({ run, floor }: View, { effects }: Power, ofThisFloor = 0): number {
  const floors = (run?.floors ?? 0) - (floor?.number ?? 0) + ofThisFloor;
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
