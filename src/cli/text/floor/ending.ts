import { storiesOf } from '../../../core/view/stories.ts';
import type { FloorStory, View } from '../../../core/view/view.ts';
import { fixedTrial } from '../../../modes/fixed-trial.ts';
import type { Match } from '../../../play/match.ts';
import { isPerfect, type ScorePart, scoreOf, scoreParts } from '../../../play/runs.ts';
import { fateOfSentry } from '../../../play/sentries.ts';
import { printable } from '../../../settings/quote.ts';
import { biomeName } from '../../../text/floors.ts';
import { tellHindsight } from '../../../text/hindsight.ts';
import { witReward } from '../../../text/sentries.ts';
import { count, listed, theFoe } from '../../../text/words.ts';
import type { Session } from '../session.ts';
import { crownNames } from './hoard.ts';

const SCORED: Record<ScorePart['of'], (amount: number) => string> = {
  pits: (pits) => count(pits, 'pit'),
  floors: (floors) => count(floors, 'floor'),
  health: (health) => `${health} health (with potions, up to full)`,
  ropes: (ropes) => count(ropes, 'rope'),
  crowns: (crowns) => count(crowns, 'crown'),
  rank: (rank) => `rank ${rank}`,
};

/** Follows the ending of any game on a floor. */
export function reckoningPanel({ match, terminal: { colours } }: Session): string[] {
  if (!match.view.run) return trialLines(match);
  const parts = scoreParts(match).flatMap(({ of, amount, points }) =>
    points > 0 ? [`${points} for ${SCORED[of](amount)}`] : [],
  );
  const score = colours.bold(`Score ${scoreOf(match)}`);
  return [
    ...storiesOf(match.view).map(tellStory),
    ...crownsLine(match.view),
    `${score}${parts.length > 0 ? `: ${listed(parts)}` : ''}.`,
  ];
}

function crownsLine(view: View): string[] {
  const worn = crownNames(view);
  const lost = view.ending?.status === 'won' ? '' : ', but only a win scores a crown';
  return worn ? [`You wore ${worn}${lost}.`] : [];
}

function trialLines(match: Match): string[] {
  const { view, settings } = match;
  if (view.ending?.outcome !== 'solved') return [];
  const trial = fixedTrial(settings);
  const slips = view.floor?.slips.length ?? 0;
  const verdict = isPerfect(match)
    ? 'Perfect: no slip and no hint.'
    : `You made ${slips ? count(slips, 'slip') : 'no slip'}.`;
  const lessons = match.slipHindsights().map((slip, index) => `Slip ${index + 1}. ${tellHindsight(view, slip)}`);
  return [verdict, ...lessons, ...(trial ? [`${trial.name}: ${trial.idea}`] : [])];
}

function tellStory(story: FloorStory): string {
  const { number, biome, omen, pits, charted, slips, beaten, charm, health } = story;
  const sentry = fateOfSentry(story);
  const deeds = [
    `charted ${charted} of ${count(pits, 'pit')}`,
    slips > 0 && `made ${count(slips, 'slip')}`,
    beaten.length > 0 && `beat ${listed(beaten.map(theFoe))}`,
    sentry?.fate === 'beaten' && `won the sentry’s ${printable(sentry.stake.charm.name)}`,
    sentry?.fate === 'outwitted' && `outwitted the sentry for ${witReward(sentry.stake)}`,
    charm && `took the ${printable(charm.name)}`,
    `${health} health left`,
  ];
  return `Floor ${number}, ${biomeName(biome)}${omen ? `, under ${printable(omen.name)}` : ''}: ${deeds.filter(Boolean).join('; ')}.`;
}
