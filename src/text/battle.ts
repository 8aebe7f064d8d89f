import type { GameEvent } from '../core/rules/events.ts';
import { type Battle, missingRelics, nextMove, type Round } from '../core/rules/round.ts';
import type { Foe } from '../core/rules/scenario.ts';
import { heroOnTurn, type View } from '../core/view/view.ts';
import { dragonMargin, isWin, type Means, reasonToRun, roundsByHand } from '../play/fights.ts';
import { fullTake } from '../play/perils.ts';
import { capitalised, count, listed, MOVE_NAMES, namesOfSpent, theFoe } from './words.ts';

export function tellForecast(view: View, round: Round): string {
  const { action, deal, heal, hero, battle } = round;
  const take = view.battle ? fullTake(heroOnTurn(view), view.battle, round, view.rules) : round.take;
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

/** Empty unless the battle is better left before its first round. */
export function tellWayOut(view: View): string {
  const reason = reasonToRun(view);
  if (!reason) return '';
  const why = reason === 'drink-first' ? 'You can win only by drinking first.' : 'Anything but running is fatal.';
  const potion = heroOnTurn(view).potions > 0 ? ', and a potion drunk outside battle costs no round' : '';
  return `${why} Running away is free${potion}.`;
}

export function isToldInSum({ type }: GameEvent): boolean {
  return ['entered', 'met', 'chose', 'spent', 'dealt', 'foe-acted', 'defeated'].includes(type);
}

/** One sentence for all the rounds that were fought out, which may follow some by hand. */
export function tellFightInSum(foe: Foe, events: readonly GameEvent[]): string {
  const chosen = events.flatMap((event) => (event.type === 'chose' ? event.action : []));
  let [health, focus, dealt] = [0, 0, 0];
  for (const event of events) {
    if (event.type === 'foe-acted') health += event.damage;
    else if (event.type === 'dealt') dealt += event.damage;
    else if (event.type === 'spent') [health, focus] = [health + event.health, focus + event.focus];
  }
  const arrows = chosen.filter((action) => action === 'shoot').length;
  const price = listed([`${health || 'no'} health`, ...namesOfSpent({ arrows, focus })]);
  return `You beat ${theFoe(foe)} in ${count(chosen.length, dealt < foe.health ? 'more round' : 'round')}, for ${price}.`;
}

/** `for 12 health` */
export function tellPrice(health: number): string {
  return health > 0 ? `for ${health} health` : 'unhurt';
}

export const NO_FINALE_PLAY_OUT = 'The dragon is fought round by round at first.';

/** How soon a run's last battle can be played out. Empty once it can, where nothing wins it, and in any other battle. */
export function tellRoundsByHand(view: View): string {
  const rounds = roundsByHand(view);
  return rounds > 0 && isWin(dragonMargin(view))
    ? `Fight ${count(rounds, 'more round')}, then you may finish it at once.`
    : '';
}

/** Why a run's last battle cannot be played out now. */
export function tellNoFinish(view: View): string {
  return tellRoundsByHand(view) || `Nothing wins from here.${view.battle?.round ? ' Undo takes back a round.' : ''}`;
}

/** Why a fight cannot be played out by these means. */
export function tellNoWay({ withFocus, withArrows }: Means): string {
  if (withArrows) return 'Your arrows would save no health or Focus in this fight.';
  return withFocus ? 'Your Focus would save no health in this fight.' : 'Hit and Guard alone cannot win this fight.';
}
