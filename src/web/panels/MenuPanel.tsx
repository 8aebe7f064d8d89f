import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DESCENT } from '../../modes/descent.ts';
import { MENU_ORDER } from '../../modes/modes.ts';
import { DAILY_MODES } from '../../play/daily.ts';
import { tellNearestDeadline } from '../play/daily.ts';
import { launch } from '../play/launcher.ts';
import { askToQuit, captionOf } from '../play/saved-games.ts';
import type { Summary } from '../storage/rows.ts';
import { ModeCard } from './menu/ModeCard.tsx';
import { NewRun } from './menu/NewRun.tsx';
import { Sprite } from './parts/Art.tsx';
import { Button } from './parts/Button.tsx';
import { DailyButton, useDate } from './parts/DailyButton.tsx';
import { Frame, focusFirst } from './parts/Frame.tsx';
import { useSession } from './parts/session.ts';

const CARDS = MENU_ORDER.filter((mode) => mode !== DESCENT);

const DIALOGS = [
  { kind: 'help', icon: 'help', name: 'How to play' },
  { kind: 'codex', icon: 'codex', name: 'Codex' },
  { kind: 'records', icon: 'records', name: 'Records' },
  { kind: 'games', icon: 'import', name: 'Saved games' },
  { kind: 'options', icon: 'keys', name: 'Options' },
] as const;

function Continue({ games }: { games: readonly Summary[] }): JSX.Element {
  const session = useSession();
  const [latest] = games;
  const several = games.length > 1;
  const resume = (): unknown =>
    several
      ? session.openDialog({ kind: 'games' })
      : launch(session, ({ resumeGame }) => resumeGame(session, latest.id));
  return (
    <div class="continue">
      <Button class="gold lead" first onClick={resume}>
        <Sprite frame={`token-${latest.hero.kind}`} />
        <span>
          Continue <small>{several ? `${games.length} games in progress` : captionOf(latest)}</small>
        </span>
      </Button>
      <Button class="stacked" icon="quit" onClick={() => askToQuit(session, latest)}>
        Quit game
      </Button>
    </div>
  );
}

function Dailies(): JSX.Element {
  const session = useSession();
  const now = useDate(session.platform.clock);
  return (
    <section class="dailies" aria-label="Dailies">
      {DAILY_MODES.map((mode) => (
        <DailyButton key={mode} mode={mode} now={now} />
      ))}
      <Button class="stacked" icon="calendar" onClick={() => session.openDialog({ kind: 'calendar' })}>
        Calendar
      </Button>
      <small class="next-daily">{tellNearestDeadline(session, now)}</small>
    </section>
  );
}

export function MenuPanel(): JSX.Element {
  const session = useSession();
  const inProgress = session.games.listed.value.filter(({ state }) => state === 'playing');
  const hasGame = inProgress.length > 0;
  // Stored games are read a moment after the menu shows. Enter must then continue, not start a run.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('.lead')) focusFirst(document.querySelector('.menu'));
  }, [hasGame]);
  const openSettings = (): unknown =>
    launch(session, ({ openOwnSettings }) => openOwnSettings(session, session.preferences.value.mode));
  return (
    <Frame name="menu">
      <header>
        <h1>Wyrmhollow</h1>
        <p>Feel the draft. Find the sword. Face the dragon.</p>
      </header>
      <nav aria-label="Main">
        {hasGame && <Continue games={inProgress} />}
        <NewRun leads={!hasGame} />
        <Dailies />
      </nav>
      <section class="modes" aria-label="Other games">
        {CARDS.map((mode) => (
          <ModeCard key={mode.id} mode={mode} />
        ))}
      </section>
      <nav class="menu-tools" aria-label="More">
        <Button icon="settings" onClick={openSettings}>
          Settings
        </Button>
        {DIALOGS.map(({ kind, icon, name }) => (
          <Button key={kind} icon={icon} onClick={() => session.openDialog({ kind })}>
            {name}
          </Button>
        ))}
      </nav>
    </Frame>
  );
}
