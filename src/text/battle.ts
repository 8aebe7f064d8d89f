import { type Battle, missingRelics, nextMove, type Round } from '../core/rules/round.ts';
import type { Foe } from '../core/rules/scenario.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import { capitalised, listed, MOVE_NAMES, theFoe } from './words.ts';

export function tellForecast({ action, deal, take, heal, hero, battle }: Round): string {
  const figures = action === 'potion' ? `heal ${heal}, take ${take}` : `deal ${deal}, take ${take}`;
  const results = [battle.foeHealth === 0 && 'wins', hero.health === 0 && 'fatal'].filter(Boolean);
  return results.length > 0 ? `${figures} (${results.join(', ')})` : figures;
}

/** `strike, wind up, heavy blow`. In a battle, brackets mark the foe's place in it. */
export function tellPattern({ pattern }: Foe, battle: Battle | null = null): string {
  const next = battle ? battle.round % pattern.length : -1;
  const names = pattern.map((move) => MOVE_NAMES[move].toLowerCase());
  return names.map((name, index) => (index === next ? `[${name}]` : name)).join(', ');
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
