import { type Direction, isRoom, NOWHERE } from '../../core/cave/grid.ts';
import type { Action, BattleActionType } from '../../core/rules/actions.ts';
import { forecast } from '../../core/view/options.ts';
import { findRoute, isQuiet } from '../../core/view/routes.ts';
import { hasTwoHumans, heroOnTurn } from '../../core/view/view.ts';
import { perilOf, wastesPotion } from '../../play/perils.ts';
import { movesOf, nextExploration, roomAfter } from '../../play/travel.ts';
import { tellPeril } from '../../text/perils.ts';
import { HALTS, REFUSALS } from '../../text/refusals.ts';
import type { OpenGame } from './open-game.ts';

const EXPLORING_PACE = 0.45;

/**
 * Skips any animation, and gives whether the press was meant for the game as it now stands. A press that goes `byRoom`
 * has been judged no double click already.
 */
export function takesTurn(game: OpenGame, { steering = false, byRoom = false } = {}): boolean {
  const { attention } = game.session;
  if (!game.allows.turns || (!byRoom && attention.isDouble(steering))) return false;
  game.interrupt();
  if (game.floor?.hoard.holdsBack()) return false;
  if (attention.knowsScene()) return true;
  const { view } = game.match;
  if (hasTwoHumans(view) && !view.ending) holdBack(game, `${heroOnTurn(view).name} plays now.`);
  return false;
}

function holdBack({ director }: OpenGame, reason: string): void {
  const text = `${reason} Look first, then press again.`;
  if (director.log.value.at(-1)?.text !== text) director.say(text);
}

/** Every action that the player chooses comes through here. What is shown as fatal is asked about first. */
export function attempt(game: OpenGame, actions: readonly Action[]): void {
  const { match, session } = game;
  const peril = perilOf(match, actions, session.preferences.value.notes);
  if (!peril) {
    game.play(actions);
    return;
  }
  const { warning, deed } = tellPeril(match.view, peril);
  session.ask({ title: `${deed}?`, text: warning, yes: deed, onYes: () => game.play(actions) });
}

export function playCard(game: OpenGame, type: BattleActionType): void {
  const { view } = game.match;
  if (!takesTurn(game) || !view.battle || view.ending || !game.session.attention.knowsCard(type)) return;
  if (wastesPotion(forecast(view, type))) game.refuse(REFUSALS['full-health']);
  else attempt(game, [{ type }]);
}

/** One move. A `held` key only ever repeats through rooms where nothing can happen. */
export function step(game: OpenGame, dir: Direction, held = false): void {
  const { view } = game.match;
  const room = roomAfter(view, movesOf([dir]));
  if (!held || (room !== NOWHERE && isQuiet(view, room) && view.heroes.length === 1)) walk(game, [dir]);
}

function walk(game: OpenGame, dirs: readonly Direction[]): void {
  const { view, advisor } = game.match;
  const moves = movesOf(dirs);
  const room = roomAfter(view, moves);
  const note = room === NOWHERE || isQuiet(view, room) ? null : advisor.note(room, 'plain');
  if (note && note.certain | note.maybe && !game.session.attention.knowsRoom()) {
    holdBack(game, 'That room may be dangerous.');
  } else attempt(game, moves);
}

/** A click on the map: the safe way to any visited room, or to any room beside one. */
export function travelTo(game: OpenGame, cell: number): void {
  const { view } = game.match;
  const { at } = heroOnTurn(view);
  if (cell === at) game.refuse('You are in that room already.');
  else if (cell === NOWHERE || !isRoom(view, cell))
    game.refuse('You cannot go there. Pick a room beside one that you have visited.');
  else {
    const route = findRoute(view, at, (room) => room === cell);
    if (route) walk(game, route.moves);
    else game.refuse('You cannot go there: no known way is free of monsters and bats.');
  }
}

/**
 * Walks to one safe room after another, until there is something to think about or the player does anything. Asked
 * again on the way, it finishes the walk at once.
 */
export function explore(game: OpenGame): void {
  const { view } = game.match;
  const isUnderWay = game.director.goesOn;
  const goOn = (laterLeg: boolean): void => {
    const moves = nextExploration(game.match);
    if (typeof moves === 'string') game.director.say(HALTS[moves]);
    else game.play(moves, { pace: isUnderWay ? 0 : EXPLORING_PACE, laterLeg, onShown: () => goOn(true) });
  };
  if (!view.floor && takesTurn(game) && !view.battle && !view.ending) goOn(isUnderWay);
}

/** Does what the hint says: the whole walk where it is a far room. */
export function followAdvice(game: OpenGame): void {
  const advice = game.advice.value;
  if (game.lesson && takesTurn(game)) game.lesson.doStep();
  if (!advice || advice.stage === 'look' || !takesTurn(game)) return;
  const { action, moves } = advice.hint;
  attempt(game, action.type === 'move' && moves.length > 0 ? movesOf(moves) : [action]);
}
