import { provenMoves } from '../../src/core/advise/floor-hints.ts';
import { boutWith } from '../../src/core/advise/run-fights.ts';
import { goodTrade, routineGrade } from '../../src/core/advise/run-policy.ts';
import { isStalked } from '../../src/core/advise/run-sneaks.ts';
import { Game } from '../../src/core/game.ts';
import { type Random, randomBelow } from '../../src/core/random.ts';
import type { Scenario } from '../../src/core/rules/scenario.ts';
import { areStairsWon, foeRooms, isJoined } from '../../src/core/view/floor.ts';
import { battleAt } from '../../src/core/view/foes.ts';
import { refusalOf } from '../../src/core/view/options.ts';
import { sentryRoom } from '../../src/core/view/sentries.ts';
import { isCornered } from '../../src/core/view/stealth.ts';
import { foeAt, isVisited } from '../../src/core/view/view.ts';
import { dragonMargin, fightAt } from '../../src/play/fights.ts';

/** How a bot differs from the plain one, which charts all it can, spares sentries and takes the cheapest fight. */
export interface Habits {
  neverCharts?: boolean;
  leavesEarly?: boolean;
  /** On these floors it fights the sentry rather than solve its riddle. */
  fightsSentries?: readonly number[];
  /** On these floors it sneaks past each monster that it can pay for, or only the first, and fights once that is cornered. */
  sneaks?: readonly number[];
  onlyOnce?: boolean;
}

export interface Fate {
  won: boolean;
  floor: number;
  /** Its health to spare when it met the dragon or gave up, below zero if it lacked some. */
  margin: number;
  /** The floors on which it was about to fight a monster that it could have sneaked past. */
  couldSneak: Set<number>;
}

/** It enters only proven rooms, plays each battle well, and picks doors and charms at random. */
export function playBot(scenario: Scenario, random: Random, habits: Habits = {}): Fate {
  const game = new Game(scenario, { rewindable: false });
  const { view, advisor } = game;
  let margin: number | null = null;
  const couldSneak = new Set<number>();
  const act = (action) => {
    const result = game.apply(action);
    if ('refusal' in result) throw new Error(`A bot's ${action.type} was refused: ${result.refusal}`);
  };
  const isGoal = (room: number) => foeAt(view, room).role === 'guardian' || foeAt(view, room).victory !== null;
  const fight = (room: number) => {
    const bout = boutWith(view, view.heroes[0], battleAt(view, room));
    if (!bout) return false;
    if (foeAt(view, room).victory) margin = dragonMargin(view);
    for (let drink = 0; drink < bout.drinks; drink++) act({ type: 'potion' });
    act({ type: 'enter', at: room });
    for (const type of bout.actions) act({ type });
    return true;
  };
  const think = (grade = view.floor.grade) => {
    const moves = provenMoves(view, advisor.knowledge, grade).filter(
      ({ type }) => type !== 'chart' || !habits.neverCharts,
    );
    // The ripple may have opened a later one already.
    for (const move of moves) game.apply(move);
    return moves.length > 0;
  };
  const visitThing = () => {
    const thing = view.floor.things.find(
      ({ room }) => !isVisited(view, room) && !foeAt(view, room) && isJoined(view, room),
    );
    if (thing) act({ type: 'enter', at: thing.room });
    return thing !== undefined;
  };
  const within = () => foeRooms(view).filter((room) => isJoined(view, room));
  const sneak = (at: number) => {
    if (isCornered(view, at) || refusalOf(view, { type: 'sneak', at })) return false;
    couldSneak.add(view.floor.number);
    if (!habits.sneaks?.includes(view.floor.number) || (habits.onlyOnce && view.floor.sneaked.length > 0)) return false;
    act({ type: 'sneak', at });
    return true;
  };
  const takeCheapestFight = () => {
    const costOf = (room: number) => (foeAt(view, room).victory ? Infinity : (fightAt(view, room).damage ?? 1e9));
    const rooms = within().filter((room) => foeAt(view, room).role !== 'sentry');
    const costs = new Map(rooms.map((room) => [room, costOf(room)]));
    rooms.sort((a, b) => costs.get(a) - costs.get(b));
    const waiting = rooms.filter((room) => isStalked(view, room));
    const others = rooms.filter((room) => !waiting.includes(room) && !foeAt(view, room).victory);
    return (
      others.some((room) => sneak(room) || fight(room)) ||
      waiting.some(fight) ||
      rooms.filter((room) => foeAt(view, room).victory).some(fight)
    );
  };
  const paySentry = () => {
    const room = habits.fightsSentries?.includes(view.floor.number) ? sentryRoom(view) : undefined;
    return room !== undefined && (think(routineGrade(view)) || (isJoined(view, room) && fight(room)));
  };
  const leave = () => {
    if (!areStairsWon(view)) return false;
    act({ type: goodTrade(view) ? 'trade' : 'descend' });
    return true;
  };

  while (!view.ending) {
    if (view.choice) act({ type: 'choose', option: randomBelow(random, view.choice.options.length) });
    else if (habits.leavesEarly && (leave() || within().filter(isGoal).some(fight))) continue;
    else if (!(paySentry() || think() || visitThing() || takeCheapestFight() || leave())) {
      margin = dragonMargin(view);
      act({ type: 'resign' });
    }
  }
  return { won: view.ending.status === 'won', floor: view.floor.number, margin: margin ?? -Infinity, couldSneak };
}
