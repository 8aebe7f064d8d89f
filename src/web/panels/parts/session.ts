import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { OpenGame } from '../../play/open-game.ts';
import type { Session } from '../../play/session.ts';
import type { Command } from '../../state/keys.ts';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** Given to a game's panels, so that a button on the menu need not load the commands of a game. */
export const PerformContext = createContext<(game: OpenGame, command: Command) => void>(() => {});
