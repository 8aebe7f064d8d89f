import type { JSX } from 'preact';
import type { Ending } from '../../core/view/view.ts';
import { tellEnding } from '../../text/endings.ts';
import { tellLevel } from '../../text/status.ts';
import { count } from '../../text/words.ts';
import { tellDaily } from '../play/daily.ts';
import { leaveLesson, openSettingsOf, restartGame, startGame } from '../play/launch.ts';
import type { OpenGame } from '../play/open-game.ts';
import { copyDailyResult } from '../play/sharing.ts';
import { Sprite } from './parts/Art.tsx';
import { Button } from './parts/Button.tsx';
import { useDate } from './parts/DailyButton.tsx';
import { Frame, FreeArea } from './parts/Frame.tsx';
import { HindsightPrompt } from './parts/HindsightPrompt.tsx';
import { Log } from './parts/Log.tsx';
import { ReplayBar } from './parts/ReplayBar.tsx';
import { Sharing } from './parts/Sharing.tsx';

const VERDICTS = { won: 'Victory', lost: 'Defeat', draw: 'Draw' };

function emblemOf({ match: { view } }: OpenGame, { outcome, winner }: Ending): string {
  if (outcome === 'pit') return 'pit';
  if (outcome === 'eaten') return 'jaws';
  if (outcome === 'no-arrows') return 'item-arrows';
  return outcome === 'killed' && view.battle
    ? `token-${view.battle.foe.kind}`
    : `token-${view.heroes[winner ?? view.player].kind}`;
}

function NextSteps({ game, ending }: { game: OpenGame; ending: Ending }): JSX.Element {
  const { session, match, autosave } = game;
  const won = ending.status === 'won';
  // A list of matches is worked through in order.
  const next = won || !match.mode.choosesMatch ? match.mode.next(match.settings) : null;
  // A match that is over before its first round would only end the same way again.
  const lead = won && next ? 'next' : match.actions.length > 0 ? 'restart' : 'settings';
  const movesOn = lead === 'next';
  const day = autosave?.daily?.day;
  const daily = day && session.results.byDay.value.get(day);
  const now = useDate(session.platform.clock);
  return (
    <>
      <div class="buttons">
        {lead !== 'settings' && (
          <Button
            class={movesOn ? 'wide' : 'wide gold'}
            icon="restart"
            first={!movesOn}
            onClick={() => restartGame(game)}
          >
            Restart same seed
          </Button>
        )}
        {next && (
          <Button
            class={movesOn ? 'gold' : ''}
            icon="dice"
            first={movesOn}
            onClick={() => startGame(session, next.given)}
          >
            {next.label}
          </Button>
        )}
        <Button icon="undo" command="undo" disabled={match.undoRefusal() !== null}>
          Undo
        </Button>
        <Button
          class={lead === 'settings' ? 'gold' : ''}
          icon="settings"
          first={lead === 'settings'}
          onClick={() => openSettingsOf(game)}
        >
          Settings
        </Button>
        <Button class={next ? '' : 'wide'} icon="menu" onClick={() => session.showMenu()}>
          Menu
        </Button>
        {daily && (
          <Button class="wide" icon="daily" onClick={() => copyDailyResult(session, day, daily)}>
            Copy daily result
          </Button>
        )}
      </div>
      {daily && <p class="muted">{tellDaily(session, now).deadline}.</p>}
      <Sharing match={match} />
    </>
  );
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
    <Frame name="game-over">
      <FreeArea />
      <div class={`panel verdict ${ending.status}`}>
        <div class="verdict-body">
          <header>
            <Sprite frame={emblemOf(game, ending)} class="emblem" />
            <p class="ribbon">{VERDICTS[ending.status]}</p>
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
                {match.hasMap && ` · Seed ${settings.seed}`}
                {match.assisted && (
                  <span class="assisted">
                    {' '}
                    Assisted: {count(match.hints, 'hint')}, {count(match.undos, 'undo')}
                  </span>
                )}
              </p>
            )}
          </header>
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
