import type { JSX } from 'preact';
import { modeOf } from '../../../modes/modes.ts';
import { tellLevel } from '../../../text/status.ts';
import { keyLabel } from '../../input/keys.ts';
import { restartGame } from '../../play/launch.ts';
import type { Session } from '../../play/session.ts';
import { Button } from '../parts/Button.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { HelpButtons } from '../parts/HelpButtons.tsx';
import { Log } from '../parts/Log.tsx';
import { Prompt } from '../parts/Prompt.tsx';
import { ReplayBar } from '../parts/ReplayBar.tsx';
import { AimPrompt } from './AimPrompt.tsx';
import { DirectionPad } from './DirectionPad.tsx';
import { HeroPanel } from './HeroPanel.tsx';
import { Minimap } from './Minimap.tsx';

function titleOf({ isLesson, autosave, match }: Session): string {
  if (autosave?.daily) return autosave.daily.practice ? 'Daily cave: practice' : 'Daily cave';
  return isLesson ? 'First steps' : modeOf({ mode: match.settings.mode }).title;
}

function bannerOf(game: Session): string {
  const { heroes, player } = game.director.shown.value;
  if (game.replay) return 'Replay';
  const doing = game.marking.value ? 'Marking' : game.aim.value && 'Aiming';
  if (heroes.length === 1) return doing || 'Your turn';
  return doing ? `${heroes[player].name}: ${doing}` : `${heroes[player].name}’s turn`;
}

/** Hangs under the banner in a race, where the camera has already left the player who acted. */
function LastAction({ game }: { game: Session }): JSX.Element | null {
  const told = game.director.log.value.filter(({ event }) => event);
  const lines = told.filter(
    ({ batch, event }) =>
      batch === told.at(-1)?.batch && event?.type !== 'began' && event?.player === told.at(-1)?.event?.player,
  );
  if (game.match.actions.length === 0) return null;
  return (
    <p class="last-action" aria-hidden="true">
      {lines.map(({ text }) => text).join(' ')}
    </p>
  );
}

function Actions({ game }: { game: Session }): JSX.Element {
  const { heroes, player } = game.director.shown.value;
  const aiming = game.aim.value !== null;
  return (
    <div class="actions">
      {game.match.view.wumpus !== 'none' && (
        <Button class="gold main-action" icon="shoot" command="shoot" disabled={heroes[player].arrows === 0}>
          {aiming ? 'Fire' : 'Shoot'}
        </Button>
      )}
      <Button icon="explore" command="explore">
        Explore
      </Button>
      <HelpButtons game={game} />
    </div>
  );
}

export function DungeonPanel({ game }: { game: Session }): JSX.Element {
  const { match, replay } = game;
  const { settings, view } = match;
  const { player, objective } = game.director.shown.value;
  const promise =
    settings.mode === 'slayer'
      ? view.fair
        ? 'Can be won'
        : 'Cannot be won'
      : view.fair
        ? 'No guess needed'
        : 'Wild: may need a guess';
  const help = `Cave map. The arrow keys move, ${keyLabel('shoot')} aims and fires, ${keyLabel('hint')} gives a hint, and ${keyLabel('speak')} describes the room.`;
  return (
    <Frame name={`dungeon mode-${settings.mode}`}>
      <header class="top">
        <div class="place">
          <h1>{titleOf(game)}</h1>
          <p class="muted">
            <span class="seed">Seed {settings.seed}</span>
            <span class="level"> · {tellLevel({ mode: modeOf(settings), settings })} · </span>
            <span class={view.fair ? 'fair' : 'wild'}>{promise}</span>
          </p>
        </div>
        <p class={`ribbon player-${player}`} key={player}>
          {bannerOf(game)}
        </p>
        <p class="objective">
          <span class="muted">Objective </span>
          <b>{game.isLesson ? 'Follow the guide' : objective}</b>
        </p>
      </header>
      <HeroPanel game={game}>
        <Minimap game={game} />
      </HeroPanel>
      <FreeArea label={replay ? undefined : help} />
      <div class="over-map">
        {view.heroes.length > 1 && <LastAction game={game} />}
        <div class="tools">
          {!replay && (
            <Button icon="mark" command="mark" pressed={game.marking.value}>
              Mark
            </Button>
          )}
          <Button icon="recentre" command="recentre">
            Centre
          </Button>
          {!replay && (
            <Button icon="restart" onClick={() => restartGame(game)}>
              Restart
            </Button>
          )}
        </div>
        {game.aim.value ? <AimPrompt game={game} aim={game.aim.value} /> : <Prompt game={game} />}
      </div>
      <Log game={game} />
      {replay ? (
        <ReplayBar game={game} replay={replay} />
      ) : (
        <div class="controls">
          <DirectionPad game={game} />
          <Actions game={game} />
        </div>
      )}
    </Frame>
  );
}
