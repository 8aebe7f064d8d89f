import type { GameEvent } from '../../core/rules/events.ts';
import { missingRelics } from '../../core/rules/round.ts';
import { refusalOf } from '../../core/view/options.ts';
import { foeAt, heroOnTurn } from '../../core/view/view.ts';
import {
  allowsPlayOut,
  dragonFight,
  type Fight,
  fightOut,
  fightsMet,
  isFinale,
  type Means,
} from '../../play/fights.ts';
import { printable } from '../../settings/quote.ts';
import {
  isToldInSum,
  NO_FINALE_PLAY_OUT,
  tellFightInSum,
  tellNoFinish,
  tellNoWay,
  tellPattern,
} from '../../text/battle.ts';
import { tellCost } from '../../text/fights.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { tellStake } from '../../text/sentries.ts';
import { listed, place, prizeFor, tellStats } from '../../text/words.ts';
import { tellPower } from './floor/inventory.ts';
import type { Reply } from './prompt.ts';
import { narration, type Session } from './session.ts';

/** A run's ways to play a fight out that spend more than health. */
export const SPENDING_WAYS = [
  { letters: 'ff', name: 'focus', means: { withFocus: true } },
  { letters: 'fa', name: 'arrows', means: { withArrows: true } },
] as const;

export function spendingWay(word: string): (typeof SPENDING_WAYS)[number] | undefined {
  return SPENDING_WAYS.find(({ letters, name }) => word === letters || word === name);
}

/** Each living monster met, and then the dragon. */
export function listFoes({ match, terminal: { colours } }: Session): Reply {
  const { view } = match;
  if (!view.finalFoe) return 'There are no monsters to fight in this game.';
  if (!match.hasMap) return 'This match has only the foe before you. Type look to see it.';
  const hero = heroOnTurn(view);
  const entry = (fight: Fight, where: string, offers: readonly string[] = []): string[] => {
    const { foe } = fight;
    const prize = foe.prize ? ` Prize: ${prizeFor(hero, foe.prize)}.` : '';
    return [
      `${colours.bold(printable(foe.name))}${where}: ${(fight.cost === null ? colours.red : String)(tellCost(fight))}.${prize}`,
      `  ${tellStats(foe, { health: true })}; pattern: ${tellPattern(foe)}`,
      ...(foe.trait ? [`  ${tellPower(foe.trait)}`] : []),
      ...offers.map((offer) => `  ${offer}`),
    ];
  };
  const monsters = fightsMet(view).flatMap((fight) =>
    entry(fight, ` in room ${place(view, fight.room)}`, tellStake(view, fight.room)),
  );
  const dragon = dragonFight(match);
  const missing = missingRelics(hero, view.finalFoe);
  return [
    `\nWhat each fight would cost of your ${hero.health} health, with Hit and Guard alone:`,
    ...(monsters.length > 0 ? monsters : ['No living monster has been met.']),
    ...(dragon ? entry(dragon, missing.length > 0 ? `, once you have the ${listed(missing)}` : '') : []),
    '',
  ].join('\n');
}

/** Plays the rest of a battle, and tells only how it ended. */
export function fightItOut(session: Session, means: Means = {}): Reply {
  const { match } = session;
  const { view } = match;
  if (view.ending || !view.battle) return REFUSALS[view.ending ? 'game-over' : 'no-battle'];
  if (!allowsPlayOut(match)) return 'A bout is a puzzle, so it cannot be played out for you.';
  const noWay = isFinale(view, view.battle.foe) ? tellNoFinish(view) : tellNoWay(means);
  const events = fightOut(match, undefined, means)?.turns.flat();
  return events ? tellFightOut(session, events) : noWay;
}

/** Enters a monster's room on a floor, and plays the whole battle. */
export function fightInRoom(session: Session, at: number, means: Means = {}): Reply {
  const { match } = session;
  const refusal = refusalOf(match.view, { type: 'enter', at });
  const foe = foeAt(match.view, at);
  if (!foe) return 'No monster stands there.';
  if (refusal) return REFUSALS[refusal];
  if (isFinale(match.view, foe)) return `${NO_FINALE_PLAY_OUT} Enter its room.`;
  const events = fightOut(match, at, means)?.turns.flat();
  return events ? tellFightOut(session, events) : `${tellNoWay(means)} Enter its room to use all that you have.`;
}

function tellFightOut(session: Session, events: readonly GameEvent[]): Reply {
  const { match, terminal } = session;
  const sum = events.flatMap((event) => (event.type === 'defeated' ? tellFightInSum(event.foe, events) : []));
  const drinks = events.filter(({ type }) => type === 'drank');
  const rest = events.filter((event) => !isToldInSum(event) && !drinks.includes(event));
  session.hasNews = true;
  terminal.say(['', ...narration(match, drinks), ...sum, ...narration(match, rest)].join('\n'));
  return null;
}
