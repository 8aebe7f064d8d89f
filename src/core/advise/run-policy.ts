import type { Knowledge } from '../reason/knowledge.ts';
import type { Grade } from '../reason/proof.ts';
import type { Action } from '../rules/actions.ts';
import { edgesOf } from '../rules/powers.ts';
import { type Battle, playRound } from '../rules/round.ts';
import type { Foe, Thing } from '../rules/scenario.ts';
import { hoardOf, isHoardOpen } from '../view/crowns.ts';
import {
  areStairsWon,
  foeRooms,
  isChestSealed,
  isHidden,
  isJoined,
  isSneakedPast,
  partnerOf,
  pitsLeft,
  roomsOf,
} from '../view/floor.ts';
import { battleAt } from '../view/foes.ts';
import { chartGain } from '../view/omens.ts';
import { refusalOf } from '../view/options.ts';
import { sentryRoom } from '../view/sentries.ts';
import { sneakPrice } from '../view/stealth.ts';
import { type FloorView, foeAt, heroOnTurn, isVisited, type View } from '../view/view.ts';
import type { Counsel } from './counsel.ts';
import { reasonOnFloor } from './floor-hints.ts';
import { type Hint, hintToAct } from './hint.ts';
import { adviseChoice } from './run-choices.ts';
import { safestCrown } from './run-crowns.ts';
import { type Bout, boutWith, focusWorth, lineInRun, prizeWorth } from './run-fights.ts';
import { boutForCharm, reasonRoundSentry } from './run-sentries.ts';
import { isStalked, mayAdviseSneak, savingBySneak } from './run-sneaks.ts';
import type { Situation } from './situation.ts';

interface Option {
  readonly room: number;
  readonly foe: Foe;
  readonly bout: Bout;
  /** Its prize less its price, in health. */
  readonly gain: number;
}

/** About what a chest is worth, and what it saves to beat a monster before its trait tells on the other fights. */
const CHEST_WORTH = 25;
const HASTE_WORTH = 8;

/** Think first, since that makes every fight cheaper. A run is built so that following this wins it. */
export function adviseInRun({ view, knowledge }: Pick<Situation, 'view' | 'knowledge'>): Hint {
  if (view.choice) return adviseChoice(view, view.choice);
  return view.battle ? adviseInBattle(view, knowledge, view.battle) : adviseOnFloor(view, knowledge);
}

function counsel(action: Action, why: Counsel, target: number | null = null): Hint {
  return { ...hintToAct(action, { kind: 'counsel', counsel: why }), target, certain: why.about !== 'defeat' };
}

function adviseInBattle(view: View, knowledge: Knowledge, battle: Battle): Hint {
  const hero = heroOnTurn(view);
  const { foe } = battle;
  const line = lineInRun(view, hero, battle);
  if (!line) return counsel({ type: 'run' }, { about: 'flight', foe, bout: null });
  // Once blows have been struck, running would throw them away.
  if (battle.round === 0 && !foe.victory) {
    const { action } = adviseOnFloor({ ...view, battle: null }, knowledge);
    const isAdvised = action.type === 'enter' && action.at === hero.at;
    if (!isAdvised) return counsel({ type: 'run' }, { about: 'flight', foe, bout: { ...line, drinks: 0, price: 0 } });
  }
  const { actions, health } = line;
  const round = playRound(hero, battle, actions[0], view.rules.blows);
  return hintToAct({ type: actions[0] }, { kind: 'blow', foe, round, actions, health });
}

/** The chests that will open and the braziers that are still cold. */
function thingsToReach(view: View): Thing[] {
  const waits = ({ kind, room }: Thing): boolean =>
    !isVisited(view, room) && (kind === 'brazier' || (kind === 'chest' && !isChestSealed(view)));
  return view.floor?.things.filter(waits) ?? [];
}

/**
 * The hints make every proven move up to this grade before all else, so the order of those changes nothing. A floor's
 * hardest step is the one that its sentry would spare.
 */
export function routineGrade(view: View): Grade {
  const { grade } = view.floor as FloorView;
  return sentryRoom(view) === undefined ? grade : (Math.max(1, grade - 1) as Grade);
}

/** The easier steps have run out: pay or think. */
function adviseOnSentry(view: View, knowledge: Knowledge): Hint | null {
  const room = sentryRoom(view);
  if (room === undefined) return null;
  const bout = boutForCharm(view, room);
  if (!bout) return reasonRoundSentry(view, knowledge, room);
  return hintToFight(view, { room, foe: battleAt(view, room).foe, bout }, 'charm');
}

function adviseOnFloor(view: View, knowledge: Knowledge): Hint {
  const proven = reasonOnFloor(view, knowledge, routineGrade(view)) ?? adviseOnSentry(view, knowledge);
  if (proven) return proven;
  // A sealed chest gives no charm, but its room has a clue like any other.
  const thing = view.floor?.things.find(
    ({ room }) => !isVisited(view, room) && !foeAt(view, room) && isJoined(view, room),
  );
  if (thing) return counsel({ type: 'enter', at: thing.room }, { about: 'thing', kind: thing.kind }, thing.room);
  return (
    adviseFight(view) ??
    adviseLeaving(view) ??
    reasonOnFloor(view, knowledge) ??
    adviseLastSneak(view) ??
    counsel({ type: 'resign' }, { about: 'defeat' })
  );
}

function optionsOf(view: View, wanted: (foe: Foe) => boolean): Option[] {
  const hero = heroOnTurn(view);
  return foeRooms(view).flatMap((room): Option[] => {
    if (!isJoined(view, room) || !wanted(foeAt(view, room) as Foe)) return [];
    const battle = battleAt(view, room);
    const { foe } = battle;
    const bout = boutWith(view, hero, battle);
    const isUrgent = foe.trait?.effects.some(({ hook, per }) => hook === 'rally' || per === 'beaten');
    return bout
      ? [{ room, foe, bout, gain: prizeWorth(hero, foe.prize) - bout.price + (isUrgent ? HASTE_WORTH : 0) }]
      : [];
  });
}

function bestOf(options: readonly Option[]): Option | undefined {
  return options.toSorted((a, b) => b.gain - a.gain)[0];
}

function isBarred(view: View): boolean {
  return roomsOf(view).some((room) => isHidden(view, room) || (!isVisited(view, room) && !isJoined(view, room)));
}

/** A fight that is worth its price, for a prize or for what lies behind it. */
function adviseGain(view: View, best: Option | undefined): Hint | null {
  if (!best) return null;
  if (best.foe.role === 'guardian') return hintToFight(view, best, 'stairs');
  if (best.gain > 0) return hintToFight(view, best, 'prize');
  if (!isBarred(view) || isSneakedPast(view, best.room)) return null;
  const beyond = foeRooms(view).flatMap((room) => (isJoined(view, room) ? [] : (foeAt(view, room) ?? [])));
  const charts = chartGain(view, pitsLeft(view));
  const promise = charts.focus * focusWorth(view) + charts.health + thingsToReach(view).length * CHEST_WORTH;
  const prizes = beyond.reduce((sum, { prize }) => sum + prizeWorth(heroOnTurn(view), prize) / 2, 0);
  const mustGoOn = beyond.some(({ role, victory }) => role === 'guardian' || victory);
  return mustGoOn || best.gain + promise + prizes > 0 ? hintToFight(view, best, 'clue') : null;
}

function adviseFight(view: View): Hint | null {
  const options = optionsOf(view, ({ role, victory }) => role !== 'sentry' && !victory);
  const best = bestOf(options);
  // A monster that is yet to be cornered waits while there is any other way on.
  const gainful =
    adviseGain(view, bestOf(options.filter(({ room }) => !isStalked(view, room)))) ?? adviseGain(view, best);
  if (gainful || areStairsWon(view)) return gainful;
  const goal = bestOf(optionsOf(view, ({ role, victory }) => role === 'guardian' || victory !== null));
  if (goal) return adviseCrown(view) ?? hintToFight(view, goal, goal.foe.victory ? 'victory' : 'stairs');
  // The way on cannot be won as things stand, so any fight that changes them is worth a try.
  const last = best ?? (isBarred(view) ? bestOf(optionsOf(view, ({ role }) => role === 'sentry')) : undefined);
  return last ? hintToFight(view, last, isBarred(view) ? 'clue' : 'prize') : null;
}

/** The hints never gamble, so they take crowns only with nothing left but the last fight. */
function adviseCrown(view: View): Hint | null {
  const safest = isHoardOpen(view) && safestCrown(view);
  return safest
    ? counsel({ type: 'crown', option: hoardOf(view).indexOf(safest.crown) }, { about: 'crown', ...safest })
    : null;
}

function adviseLastSneak(view: View): Hint | null {
  const room = foeRooms(view).find((at) => mayAdviseSneak(view, at));
  return room !== undefined && isBarred(view) ? hintToSneak(view, room, null) : null;
}

function rivalOf(view: View, room: number): Foe | null {
  const partner = partnerOf(view, room);
  return partner === undefined ? null : battleAt(view, partner).foe;
}

function hintToSneak(view: View, at: number, saving: number | null): Hint {
  const [foe, focus] = [foeAt(view, at) as Foe, sneakPrice(view, at) as number];
  return counsel(
    { type: 'sneak', at },
    { about: 'sneak', foe, focus, saving, instead: foe.parts ? rivalOf(view, at) : null },
    at,
  );
}

/** Or to sneak past first, where that pays. */
function hintToFight(
  view: View,
  { room, foe, bout }: Omit<Option, 'gain'>,
  why: (Counsel & { about: 'fight' | 'drink' })['why'],
): Hint {
  const saving = savingBySneak(view, room, bout);
  if (saving !== null) return hintToSneak(view, room, saving);
  const instead = rivalOf(view, room);
  if (bout.drinks > 0) return counsel({ type: 'potion' }, { about: 'drink', foe, bout, why, instead }, room);
  return counsel({ type: 'enter', at: room }, { about: 'fight', foe, bout, why, instead }, room);
}

/** The health that one Focus would buy now, if that is more than it is worth. */
export function goodTrade(view: View): number | null {
  const { charms, health, maxHealth } = heroOnTurn(view);
  const healed = Math.min(edgesOf(charms).trade, maxHealth - health);
  return healed > focusWorth(view) && !refusalOf(view, { type: 'trade' }) ? healed : null;
}

function adviseLeaving(view: View): Hint | null {
  if (!areStairsWon(view)) return null;
  const health = goodTrade(view);
  if (health) return counsel({ type: 'trade' }, { about: 'trade', health });
  const spared = foeRooms(view).flatMap((room) => (foeAt(view, room)?.prize ? [foeAt(view, room) as Foe] : []));
  return counsel({ type: 'descend' }, { about: 'stairs', spared });
}
