import type { JSX } from 'preact';
import type { Ending } from '../../core/view/view.ts';
import { isPerfect } from '../../play/runs.ts';
import { tellEnding } from '../../text/endings.ts';
import { tellLevel } from '../../text/status.ts';
import { count } from '../../text/words.ts';
import { leaveLesson } from '../play/launch.ts';
import type { OpenGame } from '../play/open-game.ts';
import { FloorEnding } from './over/lazy.ts';
import { NextSteps } from './over/NextSteps.tsx';
import { Sprite } from './parts/Art.tsx';
import { Button } from './parts/Button.tsx';
import { Frame, FreeArea } from './parts/Frame.tsx';
import { HindsightPrompt } from './parts/HindsightPrompt.tsx';
import { Log } from './parts/Log.tsx';
import { ReplayBar } from './parts/ReplayBar.tsx';

const VERDICTS = { won: 'Victory', lost: 'Defeat', draw: 'Draw' };

function emblemOf({ match: { view } }: OpenGame, { outcome, winner }: Ending): string {
  if (outcome === 'pit' || outcome === 'slipped') return 'pit';
  if (outcome === 'eaten') return 'jaws';
  if (outcome === 'no-arrows') return 'item-arrows';
  return outcome === 'killed' && view.battle
    ? `token-${view.battle.foe.kind}`
    : `token-${view.heroes[winner ?? view.player].kind}`;
}

export function GameOverPanel({ game }: { game: OpenGame }): JSX.Element | null {
  const { match, replay } = game;
  const isLesson = game.lesson !== null;
  const { settings } = match;
  const { ending } = game.director.shown.value;
  const hindsight = game.hindsight.value;
  if (!ending) return null;
  const taught = isLesson && ending.status === 'won';
  const { title, detail } = taught
    ? {
        title: 'Lesson learned',
        detail: 'Now for a real cave: win the sword and the shield, then slay the dragon. Stuck? Ask for a hint.',
      }
    : tellEnding(match, ending);
  const lines = game.director.log.value;
  // A fixed script tells its own ending, word for word.
  const script = lines.filter(({ batch, event }) => event && batch === lines.findLast((line) => line.event)?.batch);
  const facts = [
    match.mode.title,
    tellLevel(match),
    count(match.actions.length, 'turn'),
    game.autosave?.daily?.practice && 'Practice',
  ];
  return (
    <Frame name={`game-over ${match.view.floor ? 'of-floor' : ''} ${match.view.run ? 'of-run' : ''}`}>
      <FreeArea />
      <div class={`panel verdict ${ending.status}`}>
        <div class="verdict-body">
          <header>
            <Sprite frame={emblemOf(game, ending)} class="emblem" />
            <p class="ribbon">{isPerfect(match) ? '★ Perfect ★' : VERDICTS[ending.status]}</p>
            <h1>{title}</h1>
            {match.mode.scripted ? (
              <p class="fixed-text script" aria-hidden="true">
                {script.map(({ text }) => text).join('\n')}
              </p>
            ) : (
              <p>{detail}</p>
            )}
            {!isLesson && (
              <p class="muted">
                {facts.filter(Boolean).join(' · ')}
                {match.hasSeed && ` · Seed ${settings.seed}`}
                {match.assisted && ending.outcome !== 'solved' && (
                  <span class="assisted">
                    {' '}
                    Assisted: {count(match.hints, 'hint')}, {count(match.undos, 'undo')}
                  </span>
                )}
              </p>
            )}
          </header>
          {match.view.floor && <FloorEnding game={game} />}
          {hindsight && <HindsightPrompt game={game} hindsight={hindsight} />}
          {isLesson ? (
            <Button class="gold" icon="play" first onClick={() => leaveLesson(game)}>
              Begin the Quest
            </Button>
          ) : (
            game.allows.turns && <NextSteps game={game} ending={ending} />
          )}
        </div>
      </div>
      {replay ? <ReplayBar game={game} replay={replay} /> : !isLesson && <Log game={game} />}
    </Frame>
  );
}
