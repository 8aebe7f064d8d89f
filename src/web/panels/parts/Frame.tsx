import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSession } from './session.ts';

export function focusFirst(within: Element | null): void {
  within?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
}

/** A screen's panels. The focus starts on whatever is marked `data-first`. */
export function Frame({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusFirst(element.current), []);
  // A focused button that vanishes or is disabled must not leave the keyboard nowhere.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) focusFirst(element.current);
  });
  return (
    <main class={`screen ${name}`} ref={element}>
      {children}
    </main>
  );
}

/** The hole in a screen's panels, in which the scene shows its subject. */
export function FreeArea({ label, children }: { label?: string; children?: ComponentChildren }): JSX.Element {
  const { display } = useSession();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const hole = element.current as HTMLDivElement;
    const measure = (): void => {
      const { x, y, width, height } = hole.getBoundingClientRect();
      display.freeArea.value = { x, y, width, height };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(hole);
    measure();
    return () => observer.disconnect();
  }, []);
  // As an application, it has a screen reader pass the arrow keys on to the game.
  const steering = label
    ? ({ role: 'application', 'aria-label': label, tabIndex: 0, 'data-first': true } as const)
    : {};
  return (
    <div class="free-area" ref={element} {...steering}>
      {children}
    </div>
  );
}
