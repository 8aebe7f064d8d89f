import type { JSX } from 'preact';
import { hoardOf } from '../../../core/view/crowns.ts';
import type { View } from '../../../core/view/view.ts';
import { crownsWon } from '../../../play/crowns.ts';
import { tellCrown, tellCrownsWon } from '../../../text/crowns.ts';
import { CrownPicture } from '../descent/Crown.tsx';

/** Only a run that reached the hoard has any to show. */
export function CrownsWon({ view }: { view: View }): JSX.Element | null {
  const [hoard, won] = [hoardOf(view), crownsWon(view)];
  if (hoard.length === 0) return null;
  const { title, detail } = tellCrownsWon(view);
  return (
    <section class={`crowns-won ${won.length === hoard.length ? 'all' : ''}`} aria-label="Crowns">
      <span>
        {hoard.map((crown, option) => (
          <span key={option} title={`${crown.boon.name}: ${tellCrown(crown)}`}>
            <CrownPicture option={option} look={won.includes(crown) ? 'worn' : 'far'} />
          </span>
        ))}
      </span>
      <p>
        <b>{title}</b> <small>{detail}</small>
      </p>
    </section>
  );
}
