import type { JSX } from 'preact';
import { Button } from './Button.tsx';
import { useSession } from './session.ts';

export function Tip(): JSX.Element | null {
  const { tip } = useSession().display;
  if (!tip.value) return null;
  const { x, y, lines } = tip.value;
  const [heading, ...rest] = lines;
  return (
    <div
      class={`tip ${y < innerHeight / 3 ? 'below' : ''}`}
      style={{ '--x': `${x}px`, '--y': `${y}px` }}
      aria-hidden="true"
    >
      <b>{heading}</b>
      {rest.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export function NoticeBar(): JSX.Element | null {
  const { notice } = useSession();
  if (!notice.value) return null;
  const { text, offer, isGood } = notice.value;
  const dismiss = (): void => {
    notice.value = null;
  };
  return (
    <section class={isGood ? 'notice good' : 'notice'} aria-label="Notice">
      <p role="alert">{text}</p>
      {offer && <Button onClick={offer.accept}>{offer.label}</Button>}
      <Button onClick={dismiss}>Dismiss</Button>
    </section>
  );
}
