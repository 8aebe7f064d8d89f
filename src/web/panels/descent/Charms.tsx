import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Power } from '../../../core/rules/powers.ts';
import { crownsWorn, hoardOf } from '../../../core/view/crowns.ts';
import type { View } from '../../../core/view/view.ts';
import { tellCharmIn } from '../../../text/charms.ts';
import { tellCrown } from '../../../text/crowns.ts';
import { CrownPicture } from './Crown.tsx';
import { Emblem } from './Emblem.tsx';

/** Any more are a row of pictures, with the words of one. */
const MOST_LISTED = 2;
/** In characters. Longer words would run under the dragon's forecast. */
const MOST_LISTED_TEXT = 130;

interface Held extends Power {
  readonly isSpent: boolean;
  /** A crown's place in the hoard. */
  readonly option?: number;
}

/** The hero's charms, each with its words as they now stand. */
export function heldCharms(view: View, charms: readonly Power[]): Held[] {
  return charms.map((charm) => {
    const isSpent = Boolean(view.floor?.hasShoved) && charm.effects.some(({ hook }) => hook === 'shove');
    return { ...charm, isSpent, text: `${isSpent ? 'Spent on this floor. ' : ''}${tellCharmIn(view, charm)}` };
  });
}

/** The crowns that are worn, to be shown as charms are. */
export function heldCrowns(view: View): Held[] {
  return crownsWorn(view).map((crown) => ({
    ...crown.boon,
    text: tellCrown(crown),
    isSpent: false,
    option: hoardOf(view).indexOf(crown),
  }));
}

export function CharmPicture({ charm: { id, isSpent, option } }: { charm: Held }): JSX.Element {
  if (option !== undefined) return <CrownPicture option={option} />;
  return <Emblem of="charm" id={id} class={isSpent ? 'spent' : undefined} />;
}

function Words({ charm: { name, text } }: { charm: Power }): JSX.Element {
  return (
    <p>
      <b>{name}</b> <small key={text}>{text}</small>
    </p>
  );
}

/** It tells of the newest charm until another is pointed at. */
function Shelf({ charms }: { charms: readonly Held[] }): JSX.Element {
  const chosen = useSignal(charms.length - 1);
  return (
    <>
      <div class="charm-shelf">
        {charms.map((charm, index) => {
          const choose = (): void => {
            chosen.value = index;
          };
          return (
            <button
              key={index}
              type="button"
              aria-current={index === chosen.value}
              onClick={choose}
              onFocus={choose}
              onMouseEnter={choose}
            >
              <CharmPicture charm={charm} />
              <span class="unseen">{`${charm.name}: ${charm.text}`}</span>
            </button>
          );
        })}
      </div>
      <div class="power shelved" aria-hidden="true">
        <Words key={chosen.value} charm={charms[chosen.value]} />
      </div>
    </>
  );
}

export function Charms({ charms }: { charms: readonly Held[] }): JSX.Element {
  const isLong = charms.reduce((sum, { text }) => sum + text.length, 0) > MOST_LISTED_TEXT;
  return (
    <div class="run-charms">
      <h3>{charms.some(({ option }) => option !== undefined) ? 'Charms, crowns' : 'Charms'}</h3>
      {charms.length === 0 && <small class="muted">Beat a sentry, or reach a floor’s chest with no slip.</small>}
      {charms.length > MOST_LISTED || (charms.length > 1 && isLong) ? (
        <Shelf key={charms.length} charms={charms} />
      ) : (
        charms.map((charm) => (
          <div key={charm.id} class="power">
            <CharmPicture charm={charm} />
            <Words charm={charm} />
          </div>
        ))
      )}
    </div>
  );
}
