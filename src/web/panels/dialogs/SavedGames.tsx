import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { giveUp, resumeGame } from '../../play/launch.ts';
import { askToQuit, captionOf, seedOf } from '../../play/saved-games.ts';
import type { Session } from '../../play/session.ts';
import { download } from '../../play/sharing.ts';
import type { Summary } from '../../storage/rows.ts';
import { Sprite } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';

/** The menu does not wait for the code of backups. */
function withBackups(session: Session, use: (backups: typeof import('../../play/backups.ts')) => Promise<void>): void {
  import('../../play/backups.ts')
    .then(use)
    .catch(() => giveUp(session, 'The file could not be read or made. Check the connection, and try again.'));
}

function Row({ game }: { game: Summary }): JSX.Element {
  const session = useSession();
  const damaged = game.state === 'damaged';
  const played = new Date(game.played).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <Sprite frame={`token-${game.hero.kind}`} />
      <p>
        <b>{captionOf(game)}</b>
        <small class={damaged ? 'problem' : 'muted'}>
          {[damaged ? 'Damaged, and set aside' : played, seedOf(game)].filter(Boolean).join(' · ')}
        </small>
      </p>
      {damaged && (
        <Button onClick={async () => download('wyrmhollow-damaged.json', await session.games.rawLog(game.id))}>
          Download data
        </Button>
      )}
      <Button class={damaged ? '' : 'gold'} first={!damaged} onClick={() => resumeGame(session, game.id)}>
        {damaged ? 'Try again' : 'Continue'}
      </Button>
      <Button onClick={() => askToQuit(session, game)}>Quit</Button>
    </li>
  );
}

export function SavedGames(): JSX.Element {
  const session = useSession();
  const games = session.games.listed.value;
  const persisted = useSignal(true);
  useEffect(() => {
    session.platform.persisted().then(
      (kept) => {
        persisted.value = kept;
      },
      () => {},
    );
  }, []);
  const picker = useRef<HTMLInputElement>(null);
  const onPick = (): void => {
    const file = picker.current?.files?.[0];
    if (file) withBackups(session, ({ importFile }) => importFile(session, file));
  };
  return (
    <div class="dialog-body">
      {games.length === 0 && <p class="muted">No game is in progress. Each game is saved here after every action.</p>}
      <ul class="rows">
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
      {!persisted.value && (
        <p class="muted">
          This browser has not promised to keep games: it may clear them when space is short, or in Safari after seven
          days without a visit. Make a backup to be sure of them.
        </p>
      )}
      <input type="file" hidden ref={picker} onChange={onPick} />
      <div class="option-row">
        <Button icon="import" onClick={() => picker.current?.click()}>
          Import game or backup
        </Button>
        <Button icon="export" onClick={() => withBackups(session, ({ exportBackup }) => exportBackup(session))}>
          Back up everything
        </Button>
      </div>
      <p class="muted">
        A backup holds your games, records, codex and options. Import it on another device, and it is added to what is
        there.
      </p>
    </div>
  );
}
