import type { JSX } from 'preact';
import { BOUTS } from '../../content/bouts.ts';
import type { Ending } from '../../core/view/view.ts';
import { modeOf } from '../../modes/modes.ts';
import { tellEnding } from '../../text/endings.ts';
import { tellHindsight } from '../../text/hindsight.ts';
import { tellLevel } from '../../text/status.ts';
import { count } from '../../text/words.ts';
import { leaveLesson, restartGame, startGame } from '../play/launch.ts';
import { openMenu, openSettingsFor } from '../play/navigation.ts';
import type { Session } from '../play/session.ts';
import { copyDailyResult } from '../play/sharing.ts';
import { dailyResults } from '../storage/results.ts';
import { Icon, Sprite } from './parts/Art.tsx';
import { Button } from './parts/Button.tsx';
import { Frame, FreeArea } from './parts/Frame.tsx';
import { Log } from './parts/Log.tsx';
import { ReplayBar } from './parts/ReplayBar.tsx';
import { Sharing } from './parts/Sharing.tsx';

const VERDICTS = { won: 'Victory', lost: 'Defeat', draw: 'Draw' };

function emblemOf({ match: { view } }: Session, { outcome, winner }: Ending): string {
  if (outcome === 'pit') return 'pit';
  if (outcome === 'eaten') return 'jaws';
  if (outcome === 'no-arrows') return 'item-arrows';
  return outcome === 'killed' && view.battle
    ? `token-${view.battle.foe.kind}`
    : `token-${view.heroes[winner ?? view.player].kind}`;
}

function NextSteps({ game, ending }: { game: Session; ending: Ending }): JSX.Element {
  const { match, autosave } = game;
  const { settings } = match;
  const won = ending.status === 'won';
  const bout =
    settings.mode === 'duel' && typeof settings.bout === 'number' && settings.bout < BOUTS.length && settings.bout + 1;
  const day = autosave?.daily?.day;
  const daily = day && dailyResults.value.get(day);
  const hasNext = settings.mode !== 'duel' || bout !== false;
  const movesOn = won && hasNext;
  return (
    <>
      <div class="buttons">
        <Button
          class={movesOn ? 'wide' : 'wide gold'}
          icon="restart"
          first={!movesOn}
          onClick={() => restartGame(game)}
        >
          Restart same seed
        </Button>
        {hasNext && (
          <Button
            class={movesOn ? 'gold' : ''}
            icon="dice"
            first={movesOn}
            onClick={() => startGame(bout ? { mode: 'duel', bout } : { ...settings, seed: '' })}
          >
            {bout ? 'Next bout' : 'New cave'}
          </Button>
        )}
        <Button icon="undo" command="undo" disabled={match.undoRefusal() !== null}>
          Undo
        </Button>
        <Button icon="settings" onClick={() => openSettingsFor(settings.mode)}>
          Settings
        </Button>
        <Button class={hasNext ? '' : 'wide'} icon="menu" onClick={openMenu}>
          Menu
        </Button>
        {daily && (
          <Button class="wide" icon="daily" onClick={() => copyDailyResult(day, daily)}>
            Copy daily result
          </Button>
        )}
      </div>
      <Sharing match={match} />
    </>
  );
}

export function GameOverPanel({ game }: { game: Session }): JSX.Element | null {
  const { match, replay, isLesson } = game;
  const { settings, view } = match;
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
  const facts = [
    modeOf({ mode: settings.mode }).title,
    tellLevel({ mode: modeOf(settings), settings }),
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
            <p>{detail}</p>
            {!isLesson && (
              <p class="muted">
                {facts.filter(Boolean).join(' · ')}
                {settings.mode !== 'duel' && ` · Seed ${settings.seed}`}
                {match.assisted && (
                  <span class="assisted">
                    {' '}
                    Assisted: {count(match.hints, 'hint')}, {count(match.undos, 'undo')}
                  </span>
                )}
              </p>
            )}
          </header>
          {hindsight && (
            <section class="prompt" aria-label="Hindsight">
              <Icon name="hint" />
              <p>{tellHindsight(view, hindsight)}</p>
            </section>
          )}
          {isLesson && (
            <Button class="gold" icon="play" first onClick={leaveLesson}>
              Begin the Quest
            </Button>
          )}
          {!isLesson && !replay && <NextSteps game={game} ending={ending} />}
        </div>
      </div>
      {replay ? <ReplayBar game={game} replay={replay} /> : !isLesson && <Log game={game} />}
    </Frame>
  );
}
