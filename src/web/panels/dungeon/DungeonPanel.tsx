import type { JSX } from 'preact';
import { tellDepth, tellLevel } from '../../../text/status.ts';
import { capitalised } from '../../../text/words.ts';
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

const PROMISES = { clues: ['Wild: may need a guess', 'No guess needed'], fights: ['Cannot be won', 'Can be won'] };

function bannerOf(game: OpenGame): string {
  const { heroes, player } = game.director.shown.value;
  if (game.replay) return 'Replay';
  const doing = game.marking.value ? 'Marking' : game.aim.value && 'Aiming';
  if (heroes.length === 1) return doing || 'Your turn';
  return doing ? `${heroes[player].name}: ${doing}` : `${heroes[player].name}’s turn`;
}

function Heading({ game }: { game: OpenGame }): JSX.Element {
  const { match } = game;
  const { settings, view } = match;
  const { player, objective } = game.director.shown.value;
  const depth = tellDepth(view);
  return (
    <header class="top">
      <p class={`ribbon player-${player}`} key={player}>
        {bannerOf(game)}
      </p>
      <div class="place">
        <h1>{game.title}</h1>
        {!game.lesson && (
          <p class="muted">
            <span class="seed">Seed {settings.seed}</span>
            <span class="level"> · {tellLevel(match)}</span>
          </p>
        )}
      </div>
      <p class="promise">
        <span class={view.fair ? 'fair' : 'wild'}>
          {PROMISES[view.wumpus === 'none' ? 'fights' : 'clues'][Number(view.fair)]}
        </span>
        {depth && <span class="muted depth"> {capitalised(depth)}</span>}
      </p>
      <p class="objective">
        <span class="unseen">Objective </span>
        <b>{game.lesson ? 'Follow the guide' : objective}</b>
      </p>
    </header>
  );
}

function MapButtons(): JSX.Element {
  return (
    <>
      <Button icon="fit" command="fit">
        Fit
      </Button>
      <Button icon="recentre" command="recentre">
        Centre
      </Button>
    </>
  );
}

function Actions({ game }: { game: OpenGame }): JSX.Element {
  const { heroes, player } = game.director.shown.value;
  const { view } = game.match;
  return (
    <div class="actions">
      {view.wumpus !== 'none' && (
        <Button class="gold main-action" icon="shoot" command="shoot" disabled={heroes[player].arrows === 0}>
          {game.aim.value ? 'Fire' : 'Shoot'}
        </Button>
      )}
      <Button icon="explore" command="explore">
        Explore
      </Button>
      <Button icon="mark" command="mark" pressed={game.marking.value}>
        Mark
      </Button>
      <HelpButtons game={game} />
      <MapButtons />
      {game.plansFights ? (
        <Button icon="sword" command="foes">
          Foes
        </Button>
      ) : (
        <Button icon="restart" onClick={() => restartGame(game)}>
          Restart
        </Button>
      )}
    </div>
  );
}

export function DungeonPanel({ game }: { game: OpenGame }): JSX.Element {
  const { match, replay, allows } = game;
  const { keys } = game.session;
  const help = `Cave map. The arrow keys move, ${keys.label('shoot')} aims and fires, ${keys.label('hint')} gives a hint, ${keys.label('speak')} describes the room, and ${keys.label('inspect')} reads out the next clue.`;
  return (
    <Frame name={match.mode.scripted ? 'dungeon scripted' : 'dungeon'}>
      <HeroPanel game={game} />
      <FreeArea label={allows.turns ? help : undefined} />
      <div class="side">
        <Heading game={game} />
        <div class="prompts">
          <Prompt game={game} />
          {game.aim.value && <AimPrompt game={game} aim={game.aim.value} />}
        </div>
        <Log game={game} />
        {replay ? (
          <div class="controls">
            <div class="actions">
              <MapButtons />
            </div>
            <ReplayBar game={game} replay={replay} />
          </div>
        ) : (
          <div class="controls">
            <DirectionPad game={game} />
            <Actions game={game} />
          </div>
        )}
      </div>
    </Frame>
  );
}
