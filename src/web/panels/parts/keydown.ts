import { useLayoutEffect } from 'preact/hooks';

/** Hears plain key presses from the moment that the component shows. An ordinary effect would miss those of its first frame. */
export function useKeydown(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) onKey(event);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
