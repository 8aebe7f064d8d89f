import { fullHealing } from '../core/advise/battle.ts';
import { impasseOf, isGate } from '../core/advise/floor-hints.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import type { Action } from '../core/rules/actions.ts';
import { type Foe, PIT } from '../core/rules/scenario.ts';
import { cluesAt, warns } from '../core/view/clues.ts';
import {
  areStairsWon,
  chartedRooms,
  foeRooms,
  hasChestToOpen,
  isCharted,
  isFoothold,
  isHidden,
  isJoined,
  roomsOf,
  shownClues,
  thingAt,
} from '../core/view/floor.ts';
import { sentryRoom, watchedRooms } from '../core/view/sentries.ts';
import { isCornered } from '../core/view/stealth.ts';
import { foeAt, heroOnTurn, isVisited, type View } from '../core/view/view.ts';
import { chordRooms, unchartedIn } from '../play/chord.ts';
import { canStillCrown } from '../play/crowns.ts';
import { offeredLastPits } from '../play/last-pits.ts';
import type { Match } from '../play/match.ts';
import { canSneak } from '../play/stealth.ts';
import { printable } from '../settings/quote.ts';
import { HOARD_ARRIVAL } from './crowns.ts';
import type { Gestures } from './gestures.ts';
import { tellPitWorth } from './omens.ts';
import { witReward } from './sentries.ts';
import { SNEAK_RULE } from './stealth.ts';

export interface Tip {
  /** Stored once it has been shown, so it must never change. */
  readonly id: string;
  /** The next move may make it too late, so after the first move it waits for no other tip. */
  readonly isUrgent?: boolean;
  /** Its words while its idea is at hand. It may rest only on what is shown. */
  tell(view: View, match: Match, gestures: Gestures): string | false;
}

/** A floor has this many actions behind it before a pencil is of any use. */
const ACTIONS_BEFORE_PENCIL = 12;

function hasFoe(view: View, fits: (foe: Foe, room: number) => boolean): boolean {
  return foeRooms(view).some((room) => fits(foeAt(view, room) as Foe, room));
}

function isUntried({ actions }: Match, deed: Action['type']): boolean {
  return actions.every(({ type }) => type !== deed);
}

function hasUnreached(view: View, thing: string): boolean {
  return view.floor?.things.some(({ kind, room }) => kind === thing && !isVisited(view, room)) ?? false;
}

function showsPits(view: View): boolean {
  return shownClues(view).some((clue) => {
    const hidden = clue.rooms.filter((room) => isHidden(view, room)).length;
    return clue.hazard === PIT && hidden > 0 && hidden === unchartedIn(view, clue);
  });
}

/** For a press on a room that is out of reach. */
export const REACH_TIP = {
  id: 'reach',
  text: 'Only the lighter dark rooms are within reach. Pencil the others green until a way to them opens.',
};

/** Where several ideas are at hand, the earliest here is told first. */
export const TIPS: readonly Tip[] = [
  {
    id: 'chart',
    tell: (view, match, gestures) =>
      showsPits(view) &&
      isUntried(match, 'chart') &&
      `A clue with as many dark rooms as pits shows where they are. Chart one: ${gestures.secondary} it, or switch to Chart.`,
  },
  {
    id: 'chord',
    tell: (view) =>
      shownClues(view).some((clue) => warns(clue) && chordRooms(view, clue.at).length > 1) &&
      'Once a clue’s pits are all charted, press the clue to enter all its other rooms at once.',
  },
  {
    id: 'enter',
    tell: (view, match) =>
      isUntried(match, 'enter') &&
      (match.actions.length === 0 || chartedRooms(view).length > 0) &&
      'Press a dark room beside a lit one to enter it, once the clues prove it safe. You never need to guess.',
  },
  {
    id: 'hoard',
    isUrgent: true,
    tell: (view) =>
      Boolean(view.floor?.crownsAtBraziers) &&
      canStillCrown(view) &&
      `${HOARD_ARRIVAL} Press the small crowns to study it.`,
  },
  {
    id: 'stake',
    isUrgent: true,
    tell(view) {
      const room = sentryRoom(view);
      const stake = room !== undefined && foeAt(view, room)?.stake;
      if (!stake || ![room, ...watchedRooms(view, room)].some((near) => isJoined(view, near))) return false;
      return `The sentry offers one of two. Beat it for the ${printable(stake.charm.name)}. Or outwit it for ${witReward(stake, heroOnTurn(view))}: enter or chart every room marked with an eye, which often takes a hard step.`;
    },
  },
  {
    id: 'last-pits',
    tell: (_, match) =>
      offeredLastPits(match).length > 1 &&
      'As many rooms are hidden as pits are left. Press Chart all, by the count of pits, to chart them at once.',
  },
  {
    id: 'braziers',
    tell: (view) =>
      hasUnreached(view, 'brazier') &&
      `The golden bowls are braziers. Each one that you reach takes ${view.run?.brazier} from the dragon’s strength.`,
  },
  {
    // It is a warning, and of no use after the first slip.
    id: 'chest',
    tell: (view) =>
      hasChestToOpen(view) &&
      'Reach the chest for a choice of charms. One wrong room or wrong chart on this floor seals it.',
  },
  {
    id: 'monster',
    tell: (view, match, gestures) =>
      isUntried(match, 'hit') &&
      hasFoe(view, (_, room) => isJoined(view, room)) &&
      `A monster wears the health that it costs, and hides a clue. ${gestures.study} to weigh the fight, or press its cost to fight it out.`,
  },
  {
    id: 'ropes',
    tell: (view) =>
      view.run !== null &&
      heroOnTurn(view).ropes > 0 &&
      `A wrong room or a wrong chart is a slip, and costs a rope${view.floor?.crownsAtBraziers ? ' and seals the hoard' : ''}. You have ${heroOnTurn(view).ropes}; a slip with none ends the run.`,
  },
  {
    id: 'sneak',
    isUrgent: true,
    tell: (view, { advisor }) =>
      canSneak(view) &&
      isGate(impasseOf(view, advisor.knowledge)) &&
      `${SNEAK_RULE} To corner it, enter or chart every room that the clue counts.`,
  },
  {
    id: 'corner',
    isUrgent: true,
    tell: (view) =>
      hasFoe(view, (_, room) => isCornered(view, room) && isJoined(view, room)) &&
      'A monster is cornered: its clue counts no hidden room. It fights with half its health.',
  },
  {
    id: 'carved',
    tell: (view) =>
      Boolean(view.floor?.carved.some((room) => !isVisited(view, room))) &&
      'A grey tablet is a safe room whose clue shows from the start. Enter it once it is within reach.',
  },
  {
    id: 'silent',
    tell: (view) =>
      roomsOf(view).some(
        (room) => isFoothold(view, room) && !thingAt(view, room) && cluesAt(view, room).length === 0,
      ) && 'Three dots are a silent room. It gives no clue, which is not a clue of 0.',
  },
  {
    id: 'focus',
    tell: (view) =>
      heroOnTurn(view).focus > 0 &&
      `${tellPitWorth(view)} Focus pays for sneaking and your skill, on this floor or a later one.`,
  },
  {
    id: 'shoot',
    tell: ({ wumpus }) => wumpus === 'alive' && 'When only one room fits every stench, switch to Shoot and press it.',
  },
  {
    id: 'skill',
    tell(view, match) {
      const skill = view.run?.skill;
      if (!skill || !isUntried(match, 'skill') || heroOnTurn(view).focus < skill.cost) return false;
      return `${printable(skill.name)} is ready: a battle card for ${skill.cost} Focus. Spend it now, or save for the dragon.`;
    },
  },
  {
    id: 'stairs',
    tell: (view) =>
      areStairsWon(view) &&
      'The stairs are yours. Go down when you like: they heal nothing, and what you leave is lost.',
  },
  {
    id: 'forecast',
    tell: ({ floor, run }) =>
      run !== null &&
      Boolean(floor?.beaten.length) &&
      'The forecast tells how you would fare against the dragon now. Far short is normal this early: pits and prizes close the gap.',
  },
  {
    id: 'potion',
    tell(view) {
      const { potions, health, maxHealth } = heroOnTurn(view);
      if (!view.run || potions === 0 || health === maxHealth) return false;
      return `A potion heals half of your full health: up to ${fullHealing(maxHealth)}. Outside battle it costs no round.`;
    },
  },
  {
    id: 'pair',
    tell: (view) =>
      hasFoe(view, ({ role }) => role === 'paired') &&
      `Two monsters are linked. Beat or ${hasFoe(view, ({ parts }) => parts === true) ? 'sneak past' : 'outwit'} either, and the other flees with its prize.`,
  },
  {
    id: 'sentry',
    tell: (view) =>
      hasFoe(view, ({ role, stake }) => role === 'sentry' && !stake) &&
      'A sentry has no prize and blocks nothing. Pay health for its clue, or think your way round it.',
  },
  {
    id: 'traits',
    tell: (view, _match, gestures) =>
      hasFoe(view, ({ trait }) => Boolean(trait)) &&
      `Some monsters have a trait that ties them to the board. ${gestures.study} one: what you do first changes its cost.`,
  },
  {
    id: 'cut-off',
    tell: (view) =>
      view.wumpus === 'none' &&
      roomsOf(view).some(
        (room) => isHidden(view, room) && adjacentRooms(view, room).every((next) => isCharted(view, next)),
      ) &&
      'The safe rooms are all connected, so a room that pits and walls cut off is a pit too.',
  },
  {
    id: 'pencil',
    tell: (_, { actions }) =>
      actions.length >= ACTIONS_BEFORE_PENCIL &&
      'To try out a thought, Pencil marks a room red, then green. Marks are free.',
  },
];
