import { battleBelow } from '../view/foes.ts';
import { focusBelow } from '../view/omens.ts';
import { type Choice, type Door, heroOnTurn, type View } from '../view/view.ts';
import { leastDamage } from './battle.ts';
import { charmWorth, floorsBelow } from './charm-worth.ts';
import { type Hint, hintToAct } from './hint.ts';
import { prizeWorth } from './run-fights.ts';

/** What a door's guardian would cost now with Hit and Guard alone, were the hero to outlast it. */
function doorToll(view: View, door: Door): number | null {
  return leastDamage(
    { ...heroOnTurn(view), arrows: 0, focus: focusBelow(view) },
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
      ? choice.options.map((charm) => charmWorth(charm, floorsBelow(view)))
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
