import { buildScenario } from '../../src/modes/build.ts';
import { type GivenSettings, resolveSettings } from '../../src/modes/resolve.ts';
import { Match } from '../../src/play/match.ts';
import { SEED } from './measure.ts';

export const HUGE = { rows: 1000, cols: 1000 };

export function newMatch(given: GivenSettings): Match {
  const { settings, problems } = resolveSettings({ seed: SEED, ...given });
  if (problems.length > 0) throw new Error(problems[0].message);
  return new Match(settings, buildScenario(settings));
}

/** A fair Hunt, still going after this many hinted moves and for `spare` more. Seeds that end sooner are passed over. */
export function huntAfter(given: GivenSettings, moves: number, spare: number): Match {
  for (let attempt = 0; ; attempt++) {
    const match = newMatch({ mode: 'hunt', seed: `${SEED}-${attempt}`, ...given });
    while (match.actions.length < moves + spare && !match.view.ending) match.play(match.advisor.hint().action);
    if (match.view.ending || match.actions.some(({ type }) => type !== 'move')) continue;
    while (match.actions.length > moves) match.stepBack();
    return match;
  }
}

export const TURNS = 40;
export const longGame = (): Match => huntAfter(HUGE, 50_000, 200);
export const earlyGame = (side: number): Match => huntAfter({ rows: side, cols: side }, 10, TURNS);

export function hintedToEnd(match: Match): Match {
  while (!match.view.ending) match.play(match.advisor.hint().action);
  return match;
}
