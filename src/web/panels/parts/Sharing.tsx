import type { JSX } from 'preact';
import type { Match } from '../../../play/match.ts';
import { copyLink, copyReplay, exportGame } from '../../play/sharing.ts';
import { Button } from './Button.tsx';

export function Sharing({ match }: { match: Match }): JSX.Element {
  return (
    <div class="buttons sharing">
      <Button icon="link" onClick={() => copyLink(match)}>
        Copy link
      </Button>
      <Button icon="replay" onClick={() => copyReplay(match)}>
        Copy replay
      </Button>
      <Button icon="export" onClick={() => exportGame(match)}>
        Export game
      </Button>
    </div>
  );
}
