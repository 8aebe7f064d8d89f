import { heroOnTurn } from '../../../core/view/view.ts';
import { fixedTrial } from '../../../modes/fixed-trial.ts';
import { printable } from '../../../settings/quote.ts';
import { tellPattern } from '../../../text/battle.ts';
import { tellLevel } from '../../../text/status.ts';
import { tellStats, theFoe } from '../../../text/words.ts';
import type { Session } from '../session.ts';

export function floorTitlePanel({ match, terminal: { colours } }: Session): string[] {
  const { mode, settings, view } = match;
  const { run, finalFoe } = view;
  const trial = fixedTrial(settings);
  const title = colours.bold(`${mode.title}: ${tellLevel(match)}`);
  const lines = [`${title}, ${trial ? trial.name : `seed ${printable(settings.seed)}`}`, trial?.lead ?? mode.help.text];
  if (run && finalFoe) {
    const { name, text, cost } = run.skill;
    lines.push(
      `${printable(heroOnTurn(view).name)}’s skill is ${printable(name)}, for ${cost} Focus: ${printable(text)}`,
      `On floor ${run.floors} waits ${theFoe(finalFoe)} (${tellStats(finalFoe, { health: true })}).`,
      `Its pattern: ${tellPattern(finalFoe)}.`,
    );
  }
  return [...lines, 'Type help at any time.'];
}
