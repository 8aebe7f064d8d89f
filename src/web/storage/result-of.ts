import type { Ending } from '../../core/view/view.ts';
import { crownsWon } from '../../play/crowns.ts';
import type { Match } from '../../play/match.ts';
import { isPerfect, scoreOf } from '../../play/runs.ts';
import { endedWithNoWayOn } from '../../play/standstill.ts';
import type { GameResult } from './rows.ts';

function floorFigures(match: Match): Partial<GameResult> {
  const { floor, heroes, run } = match.view;
  if (!floor) return {};
  const score = scoreOf(match);
  if (score === null) return { perfect: isPerfect(match), slips: floor.slips.length };
  const crowns = run?.crowns ? { crowns: crownsWon(match.view).length } : {};
  const stuck = endedWithNoWayOn(match) ? { noWayOn: true } : {};
  return { score, hero: heroes[0].kind, rank: match.settings.rank ?? 0, floor: floor.number, ...crowns, ...stuck };
}

export function resultOf(
  match: Match,
  { status, outcome }: Ending,
  circumstances: Pick<GameResult, 'game' | 'daily' | 'ended'>,
): GameResult {
  const { mode, settings, view, actions, assisted } = match;
  const [{ health }] = view.heroes;
  const [level, turns] = [mode.level(settings), actions.length];
  const ending = { mode: mode.id, level, seed: settings.seed, status, outcome, turns, health, assisted };
  return { ...circumstances, ...floorFigures(match), ...ending };
}
