import { PRESETS, type Preset } from '../content/presets.ts';
import type { Hint } from '../core/advise/hint.ts';
import { mostWalls } from '../core/cave/grid.ts';
import { Game } from '../core/game.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { cluesAt, warns } from '../core/view/clues.ts';
import type { HuntSettings, QuestSettings } from '../settings/settings.ts';
import { Scout } from './scout.ts';

const LEAST_SHARE_PROVABLE = 0.85;

/** The preset that the settings leave unchanged, whatever the hero. */
export function unchangedPreset(settings: HuntSettings | QuestSettings): Preset | null {
  const preset = PRESETS[settings.difficulty];
  const isSame =
    settings.rows === preset.side &&
    settings.cols === preset.side &&
    settings.walls === Math.round(mostWalls(settings) * preset.wallShare) &&
    (['pits', 'bats', 'arrows'] as const).every((name) => settings[name] === preset[name]) &&
    (settings.mode === 'quest' ? settings.monsters === preset.monsters : settings.players === 1);
  return isSame && settings.tunnels && !settings.wrap && !settings.start ? preset : null;
}

/** What a preset promises besides fairness. The layout has already put the goal far away. */
export function meetsStandard(scenario: Scenario, roomCount: number, { insights }: Preset): boolean {
  const { hazards, occupants, foes, heroes } = scenario;
  // Any foe but the dragon can be got past.
  const scout = new Scout({ ...scenario, occupants: occupants.map((entry) => (foes[entry - 1]?.victory ? entry : 0)) });
  if (cluesAt(scout.view, heroes[0].start).some(warns)) return false;
  scout.spread(heroes[0].start, Infinity, () => false);
  const safeRooms = hazards.reduce((left, flags) => left - Number(flags !== 0), roomCount);
  return scout.view.sightings.length >= LEAST_SHARE_PROVABLE * safeRooms && needsInsights(scenario, insights);
}

function needsInsights(scenario: Scenario, wanted: number): boolean {
  const game = new Game(scenario, { rewindable: false });
  for (let found = 0; found < wanted; ) {
    const hint = game.view.ending ? null : game.advisor.hint();
    if (!hint?.certain) return false;
    found += Number(isInsight(hint));
    game.apply(hint.action);
  }
  return true;
}

/** A step into a room that takes more than the plain step to prove safe. */
function isInsight({ reason, moves }: Hint): boolean {
  return (
    reason.kind === 'safe' &&
    moves.length === 1 &&
    reason.proofs.some(({ step }) => step !== 'plain' && step !== 'witnessed')
  );
}
