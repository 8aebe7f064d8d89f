import type { JSX } from 'preact';
import { MODE_IDS, modeOf } from '../../modes/modes.ts';
import { dailyCaption, startDaily } from '../play/daily.ts';
import { resumeGame, startMode } from '../play/launch.ts';
import { openSettingsFor } from '../play/navigation.ts';
import { openDialog } from '../state/overlays.ts';
import { preferences } from '../state/preferences.ts';
import { storedGames } from '../storage/games.ts';
import { askToQuit, captionOf } from './dialogs/SavedGames.tsx';
import { Sprite } from './parts/Art.tsx';
import { Button } from './parts/Button.tsx';
import { Frame } from './parts/Frame.tsx';

const PITCHES: Record<string, string> = {
  quest: 'One cave, two relics, one dragon.',
  hunt: 'Read the clues. Make one arrow count.',
  slayer: 'Arm yourself, then stand and fight.',
  duel: 'Twelve bouts. Read your foe.',
};

function ModeCard({ mode }: { mode: string }): JSX.Element {
  const customised =
    mode !== 'duel' &&
    Object.entries(preferences.value.drafts[mode] ?? {}).some(([name, text]) => name !== 'mode' && text);
  return (
    <button
      type="button"
      class="panel mode"
      aria-label={modeOf({ mode: mode }).title}
      aria-describedby={`pitch-${mode}`}
      onClick={() => startMode(mode)}
    >
      <span
        class="mode-picture"
        style={{ backgroundPositionY: `${(100 * MODE_IDS.indexOf(mode)) / (MODE_IDS.length - 1)}%` }}
      />
      <span class="mode-title">{modeOf({ mode: mode }).title}</span>
      <span class="muted" id={`pitch-${mode}`}>
        {customised ? 'With your own settings.' : PITCHES[mode]}
      </span>
    </button>
  );
}

export function MenuPanel(): JSX.Element {
  const inProgress = storedGames.value.filter(({ state }) => state === 'playing');
  const latest = inProgress.at(0);
  const several = inProgress.length > 1;
  const lead = (): void => {
    if (several) openDialog('games');
    else if (latest) resumeGame(latest.id);
    else startMode('quest');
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
        <Button class="wide" icon="daily" onClick={startDaily}>
          Daily cave <small>{dailyCaption()}</small>
        </Button>
        <Button icon="help" onClick={() => openDialog('help')}>
          How to play
        </Button>
        <Button icon="settings" onClick={() => openSettingsFor(preferences.value.mode)}>
          Settings
        </Button>
        <Button icon="import" onClick={() => openDialog('games')}>
          Saved games
        </Button>
        <Button icon="records" onClick={() => openDialog('records')}>
          Records
        </Button>
        <Button class={latest ? '' : 'wide'} icon="keys" onClick={() => openDialog('options')}>
          Options
        </Button>
        {latest && (
          <Button icon="quit" onClick={() => askToQuit(latest)}>
            Quit game
          </Button>
        )}
      </nav>
      <section class="modes" aria-label="Start a new game">
        {MODE_IDS.map((mode) => (
          <ModeCard key={mode} mode={mode} />
        ))}
      </section>
    </Frame>
  );
}
