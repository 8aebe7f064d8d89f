import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { modeOf } from '../../../modes/modes.ts';
import { importGame, resumeGame } from '../../play/launch.ts';
import { download } from '../../play/sharing.ts';
import { ask } from '../../state/overlays.ts';
import type { Summary } from '../../storage/database.ts';
import { rawLog, removeGame, storedGames } from '../../storage/games.ts';
import { Sprite } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';

export function captionOf({ mode, turns, daily, hero }: Summary): string {
  return `${hero.name} · ${daily ? 'Daily cave' : modeOf({ mode: mode }).title}, turn ${turns + 1}`;
}

export function askToQuit(game: Summary): void {
  const text = `${captionOf(game)}, seed ${game.seed}, will be removed for good.${game.daily?.practice === false ? ' Later tries of that daily cave are only practice.' : ''}`;
  ask({ title: 'Quit this game?', text, yes: 'Quit game', onYes: () => removeGame(game.id) });
}

function Row({ game }: { game: Summary }): JSX.Element {
  const damaged = game.state === 'damaged';
  return (
    <li>
      <Sprite frame={`token-${game.hero.kind}`} />
      <p>
        <b>{captionOf(game)}</b>
        <small class={damaged ? 'problem' : 'muted'}>
          {damaged ? 'Damaged, and set aside' : new Date(game.played).toLocaleString()} · {game.seed}
        </small>
      </p>
      {damaged && (
        <Button onClick={async () => download('wyrmhollow-damaged.json', await rawLog(game.id))}>Download data</Button>
      )}
      <Button class={damaged ? '' : 'gold'} first={!damaged} onClick={() => resumeGame(game.id)}>
        {damaged ? 'Try again' : 'Continue'}
      </Button>
      <Button onClick={() => askToQuit(game)}>Quit</Button>
    </li>
  );
}

export function SavedGames(): JSX.Element {
  const games = storedGames.value.filter(({ state }) => state !== 'finished');
  const picker = useRef<HTMLInputElement>(null);
  const onPick = (): void => {
    const file = picker.current?.files?.[0];
    if (file) importGame(file);
  };
  return (
    <div class="dialog-body">
      {games.length === 0 && <p class="muted">No game is in progress. Each game is saved here after every action.</p>}
      <ul class="rows">
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
      <input type="file" hidden ref={picker} onChange={onPick} />
      <Button icon="import" onClick={() => picker.current?.click()}>
        Import game
      </Button>
    </div>
  );
}
