import type { ExplainedHint } from '../../core/advise/hint.ts';
import { rowCol } from '../../core/cave/grid.ts';
import type { ProofStep } from '../../core/reason/proof.ts';
import type { Action } from '../../core/rules/actions.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { type Battle, nextMove } from '../../core/rules/round.ts';
import type { Figures, Landmark } from '../../core/rules/scenario.ts';
import { WUMPUS } from '../../core/rules/scenario.ts';
import { cluesAt } from '../../core/view/clues.ts';
import { exitsOf, forecast, legalActionTypes } from '../../core/view/options.ts';
import { CLEARED, type Hero, heroOnTurn, type View } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { printable } from '../../settings/quote.ts';
import { tellEvent } from '../../text/events.ts';
import { tellHint } from '../../text/hints.ts';
import { tellStep } from '../../text/proofs.ts';
import { DIRECTION_NAMES, HAZARD_NAMES } from '../../text/words.ts';
import { revealText } from './reveal.ts';

/** What the last line caused. */
export interface News {
  readonly events?: readonly GameEvent[];
  readonly hint?: ExplainedHint;
  readonly error?: string;
}

/** One line of the protocol's output, without its newline. */
export function stateLine(match: Match, { events = [], hint, error }: News = {}): string {
  const { view, settings, mode, hasMap } = match;
  const { ending, battle, finalFoe } = view;
  const state = JSON.stringify({
    status: ending?.status ?? 'playing',
    outcome: ending?.outcome,
    winner: ending?.winner ?? undefined,
    fair: view.fair,
    depth: view.depth ?? undefined,
    assisted: match.assisted,
    player: view.player,
    settings,
    heroes: view.heroes.map((hero) => heroState(view, hero)),
    dragon: hasMap && !mode.scripted && finalFoe ? figuresOf(finalFoe) : undefined,
    landmarks: view.landmarks.length > 0 ? view.landmarks.map((landmark) => landmarkState(view, landmark)) : undefined,
    room: hasMap ? roomState(view) : null,
    battle: battle && battleState(view, battle),
    actions: legalActionTypes(view),
    events: events.flatMap((event) => eventState(event, tellEvent(match, event, events))),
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

function figuresOf({ name, strength, defense, health, speed }: Figures): Figures {
  return { name, strength, defense, health, speed };
}

function heroState(view: View, hero: Hero): object {
  const { maxHealth, arrows, potions, items, out } = hero;
  return Object.assign(figuresOf(hero), { at: rowCol(view, hero.at), maxHealth, arrows, potions, items, out });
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
    if (round)
      forecasts[type] = { deal: round.deal, take: round.take, heal: type === 'potion' ? round.heal : undefined };
  }
  return {
    foe: { ...figuresOf(foe), health: battle.foeHealth },
    next: nextMove(battle),
    pattern: foe.pattern,
    patternIndex: battle.round % foe.pattern.length,
    prize: foe.prize?.kind ?? null,
    dragon: foe.victory === 'slew-dragon',
    forecast: forecasts,
  };
}

function eventState(event: GameEvent, text: string | null): object[] {
  if (text === null) return [];
  return [{ type: event.type, text, player: event.player, hit: event.type === 'shot' ? event.hit : undefined }];
}

function hintState(view: View, hint: ExplainedHint): object {
  const { action, certain, proof } = hint;
  const steps = proof.length > 0 ? proof.map((step) => stepState(view, step)) : undefined;
  return { action: actionState(action), certain, text: tellHint(view, hint), proof: steps };
}

function stepState(view: View, step: ProofStep): object {
  const of = HAZARD_NAMES[step.hazard].toLowerCase();
  const placeOf = (room: number): number[] => rowCol(view, room);
  return {
    grade: step.grade,
    of,
    clear: step.clear.map(placeOf),
    holds: step.holds.map(placeOf),
    text: tellStep(view, step),
    clues: step.clues.map(({ at, rooms, count }) => ({
      of,
      at: at === undefined ? undefined : placeOf(at),
      rooms: rooms?.map(placeOf),
      count,
    })),
  };
}

function actionState(action: Action): object {
  return 'dir' in action ? { ...action, dir: DIRECTION_NAMES[action.dir] } : action;
}
