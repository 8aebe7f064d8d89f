import type { JSX } from 'preact';
import type { Match } from '../../../play/match.ts';
import { copyLink, copyReplay, exportGame } from '../../play/sharing.ts';
import { Button } from './Button.tsx';
import { useSession } from './session.ts';

export function Sharing({ match }: { match: Match }): JSX.Element {
  const session = useSession();
  return (
    <div class="buttons sharing">
      <Button icon="link" onClick={() => copyLink(session, match)}>
        Copy link
      </Button>
      <Button icon="replay" onClick={() => copyReplay(session, match)}>
        Copy replay
      </Button>
      <Button icon="export" onClick={() => exportGame(session, match)}>
        Export game
      </Button>
    </div>
  );
}
