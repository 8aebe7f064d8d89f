import type { Ending } from '../../core/view/view.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { tellPromise } from '../../text/status.ts';
import { battlePanel, battlePrompt } from './battle-turn.ts';
import { cavePrompt } from './cave-turn.ts';
import { drawMap, drawSurroundings } from './map.ts';
import { assistance, endingPanel, roomPanel, titlePanel } from './panels.ts';
import type { Prompt } from './prompt.ts';
import { narration, type Session } from './session.ts';
import { slayerPrompt } from './slayer-turn.ts';

export function showOpening(session: Session): void {
  const { match, terminal } = session;
  const isNew = match.actions.length === 0;
  // A scripted game opens with its own words, and only a warning goes before them.
  const { scripted } = match.mode;
  if (!scripted) terminal.say(titlePanel(session).join('\n'));
  if (scripted ? !match.view.fair : !isNew) terminal.say(tellPromise(match));
  if (isNew) terminal.say(narration(match, match.opening).join('\n'));
}

/** Shows how the game stands, and gives the question that follows. */
export function showTurn(session: Session): Prompt {
  const { match, terminal, preferences } = session;
  const { view } = match;
  const show = (lines: readonly string[]): void => {
    if (lines.length > 0) terminal.say(['', ...lines].join('\n'));
  };
  if (view.ending) {
    for (const panel of endingPanels(session, view.ending)) show(panel);
    const undo = match.undoRefusal() ? '' : 'undo, ';
    const map = match.hasMap ? 'map, ' : '';
    return { question: `\nType ${undo}restart, new, ${map}save FILE or quit.`, answer: () => REFUSALS['game-over'] };
  }
  if (match.mode.scripted) return slayerPrompt(session);
  if (view.battle) {
    show(battlePanel(session, view.battle));
    return battlePrompt(session);
  }
  if (preferences.mapEachTurn) show(drawSurroundings(session));
  show(roomPanel(session));
  return cavePrompt(session);
}

function endingPanels(session: Session, ending: Ending): string[][] {
  const { mode, hasMap } = session.match;
  if (mode.scripted) return [assistance(session.match)];
  return [hasMap ? drawMap(session) : [], endingPanel(session, ending)];
}
