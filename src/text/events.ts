import type { EventOf, FloorHappening, GameEvent } from '../core/rules/events.ts';
import { edgesOf } from '../core/rules/powers.ts';
import { FIGURE_RAISED, prizeGain } from '../core/rules/prizes.ts';
import type { Fighter } from '../core/rules/round.ts';
import { type Foe, isRelic, type Prize } from '../core/rules/scenario.ts';
import { powersAgainst } from '../core/view/foes.ts';
import type { View } from '../core/view/view.ts';
import type { Match } from '../play/match.ts';
import { printable } from '../settings/quote.ts';
import { tellClues } from './clues.ts';
import { tellEnding, tellOut } from './endings.ts';
import { tellFloorEvent } from './floors.ts';
import { tellSlayerEvent } from './slayer.ts';
import { tellPromise } from './status.ts';
import { capitalised, count, DIRECTION_NAMES, listed, place, prizeFor, prizeName, theFoe } from './words.ts';

/** The sentence for an event, or null where it needs none. `turn` is every event of the same action. */
export function tellEvent(match: Match, event: GameEvent, turn: readonly GameEvent[]): string | null {
  if (match.mode.scripted) return tellSlayerEvent(event, turn);
  const { view } = match;
  const name = printable(view.heroes[event.player].name);
  // With two on the screen, "you" would leave doubt about who is meant.
  const alone = view.heroes.length === 1;
  const does = (verb: string): string => (alone ? `You ${verb}` : `${name} ${verb}s`);
  const them = alone ? 'you' : name;

  switch (event.type) {
    case 'began':
      return tellPromise(match);
    case 'moved':
      return `${does('walk')} ${DIRECTION_NAMES[event.steps[0]]}.`;
    case 'fled':
      return `${does('run')} back to room ${place(view, event.to)}.`;
    case 'ducked':
      return `Super-bats swoop! ${does('duck')} just in time.`;
    case 'carried':
      return `Super-bats snatch ${them} and fly to room ${place(view, event.to)}!`;
    case 'fell':
      return `The floor is gone. ${does('fall')} into a bottomless pit!`;
    case 'eaten':
      return `The Wumpus wakes and eats ${them}!`;
    case 'sensed':
      return match.hasMap ? tellClues(event.clues) : null;
    case 'shot':
      return `${does('shoot')} ${count(event.distance, 'room')} ${DIRECTION_NAMES[event.steps[0]]}. ${tellShot(view, event)}`;
    case 'out':
      return `${name} is out${tellOut(event.outcome)}`;
    case 'turn':
      return null;
    case 'ended':
      return tellEnding(match, event).detail;
    default:
      return tellBattleEvent(view, event);
  }
}

function tellShot(view: View, { hit, arrows }: EventOf<'shot'>): string {
  if (!hit) return `A miss. ${arrows === 0 ? 'No arrows' : count(arrows, 'arrow')} left.`;
  return `A howl: the Wumpus is dead!${view.rules.wumpusPrize ? ' Its room holds a prize.' : ''}`;
}

function tellBattleEvent(view: View, event: GameEvent): string | null {
  switch (event.type) {
    case 'met': {
      const { prize } = event.foe;
      return `You face ${theFoe(event.foe)}${prize ? tellGuarded(view.heroes[event.player], prize) : ''}.`;
    }
    case 'chose':
      if (event.action === 'skill') return `You use ${printable(view.run?.skill.name ?? '')}.`;
      return event.action === 'guard' ? 'You raise your guard.' : null;
    case 'dealt':
      if (event.shoved) return `You shove ${theFoe(event.foe)} into a pit.`;
      return `You ${event.arrow ? 'shoot' : 'hit'} ${theFoe(event.foe)} for ${event.damage}.`;
    case 'foe-acted':
      return `${capitalised(theFoe(event.foe))} ${tellFoeMove(view, event)}`;
    case 'drank':
      return `You drink a potion and heal ${event.healed}.`;
    case 'doomed':
      return `Without the ${listed(event.missing)} you stand no chance. ${capitalised(theFoe(event.foe))} kills you.`;
    case 'defeated':
      return `${capitalised(theFoe(event.foe))} is defeated!`;
    case 'gained':
      return tellGain(event);
    default:
      return tellFloorEvent(view, event as FloorHappening) ?? null;
  }
}

function tellGuarded(hero: Fighter, prize: Prize): string {
  const fits = prizeGain(hero, prize) === prize.amount;
  return `, ${fits ? 'which guards' : 'and stand to win'} ${prizeFor(hero, prize)}`;
}

function canBeStunned(view: View, foe: Foe): boolean {
  return edgesOf(powersAgainst(view, foe, view.floor?.omen)).steady === 0;
}

function tellFoeMove(view: View, { foe, move, damage, guarded, health, dying }: EventOf<'foe-acted'>): string {
  if (dying) return `strikes you for ${damage} as it dies.`;
  switch (move) {
    case 'strike':
      return `strikes you for ${damage}.`;
    case 'heavy':
      return `lands a heavy blow for ${damage}${guarded && health > 0 && canBeStunned(view, foe) ? ', and reels from your guard' : ''}.`;
    case 'wind-up':
      return 'winds up.';
    case 'brace':
      return 'braces itself.';
    case 'stunned':
      return 'is stunned and loses its move.';
  }
}

function tellGain({ prize, amount }: EventOf<'gained'>): string {
  if (amount === 0) return `You find ${prizeName(prize)}, but can carry no more.`;
  if (prize.kind === 'health') return `You gain ${prizeName({ ...prize, amount })}, and heal ${amount}.`;
  const named = isRelic(prize.kind) || prize.kind === 'trophy';
  return `You gain ${prizeName({ ...prize, amount })}${named ? `: +${amount} ${FIGURE_RAISED[prize.kind]}` : ''}.`;
}

/** A walk of several moves, given its last. */
export function tellWalk(view: View, { player, to }: EventOf<'moved'>, moves: number): string {
  const walks = view.heroes.length === 1 ? 'You walk' : `${printable(view.heroes[player].name)} walks`;
  return `${walks} ${count(moves, 'room')}, to ${place(view, to)}.`;
}
