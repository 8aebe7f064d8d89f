import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Session } from '../../play/session.ts';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}
