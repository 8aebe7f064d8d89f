import { computed, effect } from '@preact/signals';
import { launch } from '../play/launcher.ts';
import { openLink } from '../play/links.ts';
import type { Session } from '../play/session.ts';

/** Stands for a game's id in the guided cave, which is not stored. */
const LESSON = 'lesson';

/** What an entry of the tab's history holds. It survives a reload and nothing else. */
interface Entry {
  /** How many of the page's own entries lie behind it. */
  readonly depth: number;
  readonly game?: string;
}

/**
 * Opens what the tab's history or address asks for, and makes Back take one step back within the game. There is an
 * entry for each step that can be taken. Spare ones stay, as removing them takes a navigation that could cut across the
 * player's own, and Back from the menu passes over them.
 */
export function followHistory(session: Session): void {
  const first: Partial<Entry> | null = history.state;
  let depth = first?.depth ?? 0;
  const gameId = computed(() => (session.game.value?.lesson ? LESSON : session.game.value?.autosave?.id.value));
  const resume = (game: string, link?: string): unknown =>
    launch(session, ({ resumeGame, resumeLesson }) =>
      game === LESSON ? resumeLesson(session) : resumeGame(session, game, link),
    );
  const isOpen = computed(() => session.screen.value !== null);

  const record = (): void => {
    const [steps, game, link] = [session.steps.value, gameId.value, session.link.value];
    if (!isOpen.value) return;
    if (depth === 0 && steps > 0) history.replaceState({ depth }, '', location.pathname);
    while (depth < steps) history.pushState({ depth: ++depth }, '');
    history.replaceState({ depth, game } satisfies Entry, '', location.pathname + link);
  };

  addEventListener('popstate', ({ state }: { state: Entry | null }) => {
    const before = depth;
    // A replay link that is pasted into the address bar makes an entry without loading the page again.
    depth = state?.depth ?? before + 1;
    if (!state) return void openLink(session, location);
    if (depth > before && state.game && session.steps.value === 0) return void resume(state.game);
    const leaves = depth < before && session.steps.value === 0;
    if (depth < before && !leaves) {
      do session.stepBack();
      while (session.steps.value > depth);
    }
    record();
    if (leaves) history.back();
  });

  if (typeof first?.game === 'string') resume(first.game, location.search);
  else openLink(session, location);
  effect(record);
}
