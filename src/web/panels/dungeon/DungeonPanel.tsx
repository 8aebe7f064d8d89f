import type { JSX } from 'preact';
import { tellLevel } from '../../../text/status.ts';
import { restartGame } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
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

const PROMISES = { clues: ['Wild: may need a guess', 'No guess needed'], fights: ['Cannot be won', 'Can be won'] };

function bannerOf(game: OpenGame): string {
  const { heroes, player } = game.director.shown.value;
  if (game.replay) return 'Replay';
  const doing = game.marking.value ? 'Marking' : game.aim.value && 'Aiming';
  if (heroes.length === 1) return doing || 'Your turn';
  return doing ? `${heroes[player].name}: ${doing}` : `${heroes[player].name}’s turn`;
}

/** Hangs under the banner in a race, where the camera has already left the player who acted. */
function LastAction({ game }: { game: OpenGame }): JSX.Element | null {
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

function Actions({ game }: { game: OpenGame }): JSX.Element {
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

export function DungeonPanel({ game }: { game: OpenGame }): JSX.Element {
  const { match, replay, allows } = game;
  const { settings, view } = match;
  const { player, objective } = game.director.shown.value;
  const promise = PROMISES[view.wumpus === 'none' ? 'fights' : 'clues'][Number(view.fair)];
  const { keys } = game.session;
  const help = `Cave map. The arrow keys move, ${keys.label('shoot')} aims and fires, ${keys.label('hint')} gives a hint, and ${keys.label('speak')} describes the room.`;
  return (
    <Frame name={match.mode.scripted ? 'dungeon scripted' : 'dungeon'}>
      <header class="top">
        <div class="place">
          <h1>{game.title}</h1>
          <p class="muted">
            <span class="seed">Seed {settings.seed}</span>
            <span class="level"> · {tellLevel(match)} · </span>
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
      <FreeArea label={allows.turns ? help : undefined} />
      <div class="over-map">
        {view.heroes.length > 1 && <LastAction game={game} />}
        <div class="tools">
          {allows.turns && (
            <Button icon="mark" command="mark" pressed={game.marking.value}>
              Mark
            </Button>
          )}
          <Button icon="recentre" command="recentre">
            Centre
          </Button>
          {allows.turns && (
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
