import { missingRelics, nextMove, type Round } from '../core/rules/round.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import { capitalised, listed, MOVE_NAMES, theFoe } from './words.ts';

export function tellForecast({ action, deal, take, heal, hero, battle }: Round): string {
  const figures = action === 'potion' ? `heal ${heal}, take ${take}` : `deal ${deal}, take ${take}`;
  const results = [battle.foeHealth === 0 && 'wins', hero.health === 0 && 'fatal'].filter(Boolean);
  return results.length > 0 ? `${figures} (${results.join(', ')})` : figures;
}

/** The foe's next move, or the warning that it will kill the hero outright. */
export function tellThreat(view: View): string {
  if (!view.battle) return '';
  const { foe } = view.battle;
  const missing = missingRelics(heroOnTurn(view), foe);
  if (missing.length > 0) return `Without the ${listed(missing)}, anything but running away is fatal.`;
  const [name, move] = [capitalised(theFoe(foe)), nextMove(view.battle)];
  return move === 'stunned' ? `${name} is stunned.` : `${name}’s next move: ${MOVE_NAMES[move].toLowerCase()}.`;
}
