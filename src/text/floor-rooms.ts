import { DIRECTIONS, hasExit, isRoom } from '../core/cave/grid.ts';
import { PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { Clue } from '../core/view/clues.ts';
import {
  isCharted,
  isChestSealed,
  isDimmed,
  isHidden,
  isJoined,
  partnerOf,
  pitsLeft,
  thingAt,
  veiledClues,
} from '../core/view/floor.ts';
import { battleAt } from '../core/view/foes.ts';
import { type Choice, foeAt, heroOnTurn, isVisited, type View } from '../core/view/view.ts';
import { cluesOver } from '../play/chord.ts';
import {
  dragonMargin,
  type FightInRoom,
  fightAt,
  gainsByDrinkFirst,
  isFinale,
  needsDrinkFirst,
  priceByArrowsAlone,
} from '../play/fights.ts';
import type { Match } from '../play/match.ts';
import { pencilMarkAt } from '../play/pencil.ts';
import { printable } from '../settings/quote.ts';
import { NO_FINALE_PLAY_OUT } from './battle.ts';
import { tellCharm } from './charms.ts';
import { CLUE_WORDS, tellClues } from './clues.ts';
import { tellCrownsOn } from './crowns.ts';
import {
  tellCheaper,
  tellCost,
  tellDragonMargin,
  tellDrinkingFirst,
  tellKeptPotions,
  tellPaid,
  tellShove,
  tellSpent,
} from './fights.ts';
import { PENCIL_COLOURS } from './floor-play.ts';
import { biomeName } from './floors.ts';
import { tellOmen, tellOmenOn } from './omens.ts';
import { tellStake, tellWatch } from './sentries.ts';
import { orOtherwise, tellBarred, tellStealth } from './stealth.ts';
import { capitalised, count, DIRECTION_NAMES, listed, place, prizeFor, theFoe } from './words.ts';

// A floor in words, for whoever cannot see it.

function tellPitsLeft(view: View): string {
  return `Pits left ${pitsLeft(view)} of ${view.totals.pits}`;
}

export function tellFloor(view: View): string {
  const slips = view.floor?.slips.length ?? 0;
  return `${view.rows} rows of ${view.cols}. ${tellPitsLeft(view)}.${slips > 0 ? ` ${count(slips, 'slip')}.` : ''}`;
}

/** What the room holds and shows, with no sums. */
export function nameRoom(match: Match, room: number): string {
  const { view } = match;
  if (!isRoom(view, room)) return `${place(view, room)}: rock.`;
  const clues = cluesOver(view, room);
  const told = clues.length > 0 || (isVisited(view, room) && !foeAt(view, room)) ? ` ${tellClues(clues)}` : '';
  const isSpent = clues.length > 0 && clues.every((clue) => isDimmed(view, clue));
  return `${place(view, room)}: ${tellContents(match, room)}.${told}${isSpent ? ' Dimmed.' : ''}`;
}

export function tellRoom(match: Match, room: number): string {
  const fight = fightAt(match.view, room);
  return [
    nameRoom(match, room),
    ...(fight ? tellFoeFacts(match.view, fight) : []),
    ...tellStake(match.view, room),
    ...tellStealth(match.view, room),
    fight?.foe.stake && tellBarred(match.view, room),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Also its passages, and the rooms that each of its clues counts. */
export function tellRoomInFull(match: Match, room: number): string {
  const { view } = match;
  if (!isRoom(view, room)) return nameRoom(match, room);
  const exits = DIRECTIONS.filter((dir) => hasExit(view, room, dir)).map((dir) => DIRECTION_NAMES[dir]);
  const counted = [...cluesOver(view, room), ...veiledClues(view, room)].map((clue) => tellCounted(view, clue));
  return [tellRoom(match, room), ...counted, `Passages lead ${listed(exits)}.`].join(' ');
}

function tellCounted(view: View, { kind, rooms }: Omit<Clue, 'count'>): string {
  const groups = {
    hidden: rooms.filter((room) => isHidden(view, room)),
    charted: rooms.filter((room) => isCharted(view, room)),
    known: rooms.filter((room) => !isHidden(view, room) && !isCharted(view, room)),
  };
  const parts = Object.entries(groups).flatMap(([name, group]) =>
    group.length > 0 ? `${name} ${listed(group.map((room) => place(view, room)))}` : [],
  );
  return `The ${CLUE_WORDS[kind].name} counts ${count(rooms.length, 'room')}: ${parts.join('; ')}.`;
}

function tellContents(match: Match, room: number): string {
  const { view } = match;
  if (view.known[room] & PIT) return 'a charted pit';
  if (view.known[room] & WUMPUS && view.wumpus === 'alive') return 'the Wumpus';
  const [foe, mark] = [foeAt(view, room), pencilMarkAt(match, room)];
  const things = [foe && `${theFoe(foe)}${foe.stake ? ', a sentry' : ''}`, tellThing(view, room)].filter(
    (thing) => typeof thing === 'string',
  );
  if (isVisited(view, room) && !foe) return ['visited', ...things].join(', ');
  const state = things.length > 0 ? things.join(' on ') : isHidden(view, room) ? 'hidden' : 'safe';
  const reach = isJoined(view, room) ? 'within reach' : 'out of reach';
  return [state, reach, tellWatch(view, room), mark && `marked ${PENCIL_COLOURS[mark]}`].filter(Boolean).join(', ');
}

function tellThing(view: View, room: number): string | undefined {
  const kind = thingAt(view, room)?.kind;
  if (kind === 'brazier') return isVisited(view, room) ? 'a lit brazier' : 'a brazier';
  if (kind !== 'chest') return kind && 'the stairs';
  if (view.floor?.charm) return 'an empty chest';
  return isChestSealed(view) ? 'a sealed chest' : 'a chest';
}

export const OUT_OF_REACH = 'Out of reach: no cleared room leads to it yet.';

/** A sentence each for its cost, its prize, its part on the floor, its trait and the omen. A sentry's stake is told apart. */
export function tellFoeFacts(view: View, fight: FightInRoom): string[] {
  if (isFinale(view, fight.foe)) {
    const margin = `If you meet it now: ${tellDragonMargin(dragonMargin(view))}.`;
    return [
      margin,
      tellKeptPotions(view),
      tellDrinkingFirst(view),
      ...tellCrownsOn(view, fight.room),
      NO_FINALE_PLAY_OUT,
    ].filter(Boolean);
  }
  return [...tellCosts(view, fight), ...tellFoeTies(view, fight)];
}

function tellCosts(view: View, fight: FightInRoom): string[] {
  const { withFocus, withArrows } = fight;
  const facts = [`${capitalised(tellCost(fight))}${tellCheaper(withFocus)}.`];
  for (const way of [priceByArrowsAlone(view, fight), withArrows]) {
    if (way) facts.push(`With ${tellSpent(way)}: ${way.cost || 'no'} health${tellPaid(way)}.`);
  }
  return [...facts, tellShove(view, fight.room), tellLongShot(view, fight)].filter(Boolean);
}

/** No way of fighting it out wins, since none drinks, but a potion would. */
function takesPotion({ cost, withFocus, withArrows, isDeadly }: FightInRoom): boolean {
  return cost === null && !withFocus && !withArrows && !isDeadly;
}

/** For a fight that no way of fighting it out wins. Otherwise empty. */
export function tellLongShot(view: View, fight: FightInRoom): string {
  if (!takesPotion(fight)) return '';
  const battle = battleAt(view, fight.room);
  if (!gainsByDrinkFirst(view, battle)) return 'You can win by drinking in the battle.';
  const how = needsDrinkFirst(view, battle) ? 'only' : 'best';
  return `You can win ${how} by drinking first: outside battle, a potion costs no round.`;
}

/** What is told of this fight includes the advice to drink first. */
export function advisesDrink(view: View, fight: FightInRoom): boolean {
  if (isFinale(view, fight.foe)) return tellDrinkingFirst(view) !== '';
  return takesPotion(fight) && gainsByDrinkFirst(view, battleAt(view, fight.room));
}

/** The facts that are not its cost. */
export function tellFoeTies(view: View, fight: FightInRoom): string[] {
  const { foe } = fight;
  const facts: string[] = [];
  if (foe.prize) facts.push(`Prize: ${prizeFor(heroOnTurn(view), foe.prize)}.`);
  if (foe.role === 'sentry' && !foe.stake) facts.push('A sentry: no prize, only its clue.');
  const partner = partnerOf(view, fight.room);
  const other = partner !== undefined && foeAt(view, partner);
  if (other)
    facts.push(
      `Beating ${orOtherwise(foe)}it drives off ${theFoe(other)}${other.prize ? `, and loses you ${prizeFor(heroOnTurn(view), other.prize)}` : ''}.`,
    );
  if (foe.trait) facts.push(`${printable(foe.trait.name)}: ${printable(foe.trait.text)}`);
  const omen = tellOmenOn(view, fight.room);
  if (omen) facts.push(`${omen}.`);
  return [...facts, ...tellCrownsOn(view, fight.room)];
}

export function tellOptions(choice: Choice): string {
  const options =
    choice.of === 'charm'
      ? choice.options.map((charm) => `${printable(charm.name)}. ${tellCharm(charm)}`)
      : choice.options.map(
          ({ biome, guardian, omen }) =>
            `${biomeName(biome)}, held by ${theFoe(guardian)}.${omen ? ` ${tellOmen(omen)}` : ''}`,
        );
  return options.map((option, index) => `${index + 1}: ${option}`).join(' ');
}
