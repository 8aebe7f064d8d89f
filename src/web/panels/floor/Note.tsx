import type { ComponentChildren, JSX } from 'preact';
import type { OpenGame } from '../../play/open-game.ts';

interface NoteProps {
  readonly kind: string;
  readonly title: string;
  readonly aside?: string | false;
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Note({ kind, title, aside, buttons, children }: NoteProps): JSX.Element {
  return (
    <section class={`panel note note-${kind}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside && <small class="muted">{aside}</small>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="note-body scrolls" tabIndex={0}>
        {children}
      </div>
      {buttons && <div class="note-buttons">{buttons}</div>}
    </section>
  );
}

/** A note that closes may leave another's button under the second half of a double click. */
export function once({ session }: OpenGame, deed: () => void): () => void {
  return () => {
    if (!session.attention.isDouble()) deed();
  };
}
