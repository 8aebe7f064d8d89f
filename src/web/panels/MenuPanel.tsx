import type { JSX } from 'preact';
import type { Mode } from '../../modes/mode.ts';
import { MODES } from '../../modes/modes.ts';
import { openOwnSettings, resumeGame, startMode } from '../play/launch.ts';
import { askToQuit, captionOf } from './dialogs/SavedGames.tsx';
import { Sprite } from './parts/Art.tsx';
import { Button } from './parts/Button.tsx';
import { DailyButton } from './parts/DailyButton.tsx';
import { Frame } from './parts/Frame.tsx';
import { useSession } from './parts/session.ts';

function ModeCard({ mode }: { mode: Mode }): JSX.Element {
  const session = useSession();
  const own = Object.entries(session.form.remembered(mode.id));
  const customised = !mode.choosesMatch && own.some(([name, text]) => name !== 'mode' && text);
  return (
    <button
      type="button"
      class="panel mode"
      aria-label={mode.title}
      aria-describedby={`pitch-${mode.id}`}
      onClick={() => startMode(session, mode)}
    >
      <span
        class="mode-picture"
        style={{ backgroundPositionY: `${(100 * MODES.indexOf(mode)) / (MODES.length - 1)}%` }}
      />
      <span class="mode-title">{mode.title}</span>
      <span class="muted" id={`pitch-${mode.id}`}>
        {customised ? 'With your own settings.' : mode.pitch}
      </span>
    </button>
  );
}

export function MenuPanel(): JSX.Element {
  const session = useSession();
  const inProgress = session.games.listed.value.filter(({ state }) => state === 'playing');
  const latest = inProgress.at(0);
  const several = inProgress.length > 1;
  const lead = (): void => {
    if (several) session.openDialog({ kind: 'games' });
    else if (latest) resumeGame(session, latest.id);
    else startMode(session, MODES[0]);
  };
  const caption = several ? `${inProgress.length} games in progress` : latest && captionOf(latest);
  return (
    <Frame name="menu">
      <header>
        <h1>Wyrmhollow</h1>
        <p>Feel the draft. Find the sword. Face the dragon.</p>
      </header>
      <nav class="buttons" aria-label="Main">
        <Button class="gold lead" first onClick={lead}>
          {latest && <Sprite frame={`token-${latest.hero.kind}`} />}
          <span>
            {latest ? 'Continue' : 'Play'} <small>{caption ?? 'Every cave can be won by reasoning'}</small>
          </span>
        </Button>
        <DailyButton />
        <Button icon="help" onClick={() => session.openDialog({ kind: 'help' })}>
          How to play
        </Button>
        <Button icon="settings" onClick={() => openOwnSettings(session, session.preferences.value.mode)}>
          Settings
        </Button>
        <Button icon="import" onClick={() => session.openDialog({ kind: 'games' })}>
          Saved games
        </Button>
        <Button icon="records" onClick={() => session.openDialog({ kind: 'records' })}>
          Records
        </Button>
        <Button class={latest ? '' : 'wide'} icon="keys" onClick={() => session.openDialog({ kind: 'options' })}>
          Options
        </Button>
        {latest && (
          <Button icon="quit" onClick={() => askToQuit(session, latest)}>
            Quit game
          </Button>
        )}
      </nav>
      <section class="modes" aria-label="Start a new game">
        {MODES.map((mode) => (
          <ModeCard key={mode.id} mode={mode} />
        ))}
      </section>
    </Frame>
  );
}
