import type { Ending } from '../../core/view/view.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { tellPromise } from '../../text/status.ts';
import { battlePanel, battlePrompt } from './battle-turn.ts';
import { cavePrompt } from './cave-turn.ts';
import { choicePanel, choicePrompt } from './floor/choice.ts';
import { reckoningPanel } from './floor/ending.ts';
import { newHoardPanel } from './floor/hoard.ts';
import { floorTitlePanel } from './floor/opening.ts';
import { mapPanel, newRulesPanel, standingPanel } from './floor/panels.ts';
import { floorPrompt } from './floor/turn.ts';
import { drawMap, drawSurroundings } from './map.ts';
import { assistance, endingPanel, roomPanel, titlePanel } from './panels.ts';
import type { Prompt } from './prompt.ts';
import { narration, nextGame, type Session } from './session.ts';
import { slayerPrompt } from './slayer-turn.ts';

export function showOpening(session: Session): void {
  const { match, terminal } = session;
  const isNew = match.actions.length === 0;
  // A scripted game opens with its own words, and only a warning goes before them.
  const { scripted } = match.mode;
  if (!scripted) terminal.say((match.view.floor ? floorTitlePanel : titlePanel)(session).join('\n'));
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
    const next = nextGame(match);
    const onward = next ? `next (${next.label.toLowerCase()}), ` : '';
    return {
      question: `\nType ${onward}${undo}restart, new, ${map}save FILE or quit.`,
      answer: () => REFUSALS['game-over'],
    };
  }
  if (match.mode.scripted) return slayerPrompt(session);
  if (view.battle) {
    show(battlePanel(session, view.battle));
    return battlePrompt(session);
  }
  if (view.choice) {
    show(choicePanel(session, view.choice));
    return choicePrompt(session, view.choice);
  }
  if (view.floor) {
    show(newRulesPanel(session));
    // A floor cannot be played without its map, so a pipe gets it too.
    if (preferences.mapEachTurn ?? true) show(mapPanel(session));
    show(standingPanel(session, view.floor));
    show(newHoardPanel(session));
    return floorPrompt(session);
  }
  if (preferences.mapEachTurn ?? terminal.keyboard) show(drawSurroundings(session));
  show(roomPanel(session));
  return cavePrompt(session);
}

function endingPanels(session: Session, ending: Ending): string[][] {
  const { mode, hasMap, view } = session.match;
  if (view.floor) return [mapPanel(session), endingPanel(session, ending), reckoningPanel(session)];
  if (mode.scripted) return [assistance(session.match)];
  return [hasMap ? drawMap(session) : [], endingPanel(session, ending)];
}
