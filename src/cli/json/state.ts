import type { ExplainedHint } from '../../core/advise/hint.ts';
import { rowCol } from '../../core/cave/grid.ts';
import type { ProofStep } from '../../core/reason/proof.ts';
import type { Action } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { type Battle, nextMove } from '../../core/rules/round.ts';
import type { Foe, Landmark } from '../../core/rules/scenario.ts';
import { WUMPUS } from '../../core/rules/scenario.ts';
import { cluesAt } from '../../core/view/clues.ts';
import { finalBattle } from '../../core/view/foes.ts';
import { exitsOf, forecast, legalActionTypes } from '../../core/view/options.ts';
import { CLEARED, type Hero, heroOnTurn, type View } from '../../core/view/view.ts';
import { bestDragonMargin, dragonMargin } from '../../play/fights.ts';
import type { Match } from '../../play/match.ts';
import { isPerfect, scoreOf } from '../../play/runs.ts';
import { printable } from '../../settings/quote.ts';
import { tellEvent } from '../../text/events.ts';
import { tellHint } from '../../text/hints.ts';
import { tellStep } from '../../text/proofs.ts';
import { DIRECTION_NAMES } from '../../text/words.ts';
import { clueState, hazardWord, placesOf } from './clues.ts';
import { figuresOf } from './figures.ts';
import { floorState } from './floor.ts';
import { revealText } from './reveal.ts';
import { choiceState, forecastState, runState, stakeState } from './run.ts';

/** What the last line caused. */
export interface News {
  readonly events?: readonly GameEvent[];
  readonly hint?: ExplainedHint;
  readonly error?: string;
}

/** One line of the protocol's output, without its newline. */
export function stateLine(match: Match, { events = [], hint, error }: News = {}): string {
  const { view, settings, mode, hasMap } = match;
  const { ending, battle, finalFoe, floor, run, choice } = view;
  const state = JSON.stringify({
    status: ending?.status ?? 'playing',
    outcome: ending?.outcome,
    winner: ending?.winner ?? undefined,
    score: scoreOf(match) ?? undefined,
    perfect: ending?.outcome === 'solved' ? isPerfect(match) : undefined,
    fair: view.fair,
    depth: view.depth ?? undefined,
    assisted: match.assisted,
    player: view.player,
    settings,
    heroes: view.heroes.map((hero) => heroState(view, hero)),
    dragon: hasMap && !mode.scripted && finalFoe ? dragonState(view, finalFoe) : undefined,
    landmarks: view.landmarks.length > 0 ? view.landmarks.map((landmark) => landmarkState(view, landmark)) : undefined,
    room: hasMap && !floor ? roomState(view) : null,
    floor: floor ? floorState(match, floor) : undefined,
    run: run ? runState(view, run) : undefined,
    choice: floor ? choice && choiceState(view, choice) : undefined,
    battle: battle && battleState(view, battle),
    actions: legalActionTypes(view),
    events: events.flatMap((event) => eventState(view, event, tellEvent(match, event, events))),
    hint: hint && hintState(view, hint),
    error,
  }).replace(/[^ -~]/g, harmless);
  const reveal = hasMap && match.reveal();
  return reveal ? `${state.slice(0, -1)},"reveal":${revealText(reveal)}}` : state;
}

/** JSON leaves some control characters bare. As escapes they read back the same, and cannot drive a terminal. */
function harmless(character: string): string {
  return printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function heroState(view: View, hero: Hero): object {
  const { maxHealth, arrows, potions, items, out, focus, ropes, charms } = hero;
  const state = Object.assign(figuresOf(hero), { at: rowCol(view, hero.at), maxHealth, arrows, potions, items, out });
  return view.floor ? { ...state, focus, ropes, charms: charms.map(({ name }) => name) } : state;
}

function dragonState(view: View, dragon: Foe): object {
  if (!view.run) return figuresOf(dragon);
  const outlook = view.ending ? undefined : forecastState(dragonMargin(view), bestDragonMargin(view));
  return { ...figuresOf(finalBattle(view)?.foe ?? dragon), pattern: dragon.pattern, forecast: outlook };
}

function landmarkState(view: View, { room, holds }: Landmark): object {
  return { at: rowCol(view, room), holds, beaten: (view.known[room] & CLEARED) !== 0 };
}

function roomState(view: View): object {
  const { at } = heroOnTurn(view);
  const exits: Record<string, [number, number]> = {};
  for (const { dir, room } of exitsOf(view, at)) exits[DIRECTION_NAMES[dir]] = rowCol(view, room);
  const clues = cluesAt(view, at).map(({ kind, hazard, count }) => [kind, hazard === WUMPUS ? count > 0 : count]);
  return { at: rowCol(view, at), ...Object.fromEntries(clues), exits };
}

function battleState(view: View, battle: Battle): object {
  const { foe } = battle;
  const forecasts: Record<string, object> = {};
  for (const type of view.rules.battleActions) {
    const round = forecast(view, type);
    if (!round) continue;
    const { deal, take, heal, hero } = round;
    const focus = view.run ? hero.focus : undefined;
    forecasts[type] = { deal, take, heal: type === 'potion' || type === 'skill' ? heal : undefined, focus };
  }
  return {
    foe: { ...figuresOf(foe), health: battle.foeHealth },
    next: nextMove(battle),
    pattern: foe.pattern,
    patternIndex: battle.round % foe.pattern.length,
    prize: foe.prize?.kind ?? null,
    stake: foe.stake && stakeState(foe.stake),
    dragon: foe.victory === 'slew-dragon',
    forecast: forecasts,
  };
}

function eventState(view: View, event: GameEvent, text: string | null): object[] {
  if (text === null) return [];
  const at = view.floor && 'at' in event ? rowCol(view, event.at) : undefined;
  return [{ type: event.type, text, player: event.player, at, hit: event.type === 'shot' ? event.hit : undefined }];
}

function hintState(view: View, hint: ExplainedHint): object {
  const { action, certain, proof } = hint;
  const steps = proof.length > 0 ? proof.map((step) => stepState(view, step)) : undefined;
  return { action: actionState(view, action), certain, text: tellHint(view, hint), proof: steps };
}

function stepState(view: View, step: ProofStep): object {
  return {
    grade: step.grade,
    of: hazardWord(step.hazard),
    clear: placesOf(view, step.clear),
    holds: placesOf(view, step.holds),
    text: tellStep(view, step),
    clues: step.clues.map((clue) => clueState(view, clue)),
  };
}

function actionState(view: View, action: Action): object {
  if ('at' in action) return { type: action.type, at: rowCol(view, action.at) };
  return 'dir' in action ? { ...action, dir: DIRECTION_NAMES[action.dir] } : action;
}
