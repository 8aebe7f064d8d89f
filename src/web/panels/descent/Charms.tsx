import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Power } from '../../../core/rules/powers.ts';
import type { View } from '../../../core/view/view.ts';
import { tellCharm } from '../../../text/charms.ts';
import { Emblem } from './Emblem.tsx';

/** Any more are a row of pictures, with the words of one. */
const MOST_LISTED = 2;

interface Held extends Power {
  readonly isSpent: boolean;
}

/** The hero's charms, each with its words as they now stand. */
export function heldCharms(view: View, charms: readonly Power[]): Held[] {
  return charms.map((charm) => {
    const isSpent = Boolean(view.floor?.hasShoved) && charm.effects.some(({ hook }) => hook === 'shove');
    return { ...charm, isSpent, text: `${isSpent ? 'Spent on this floor. ' : ''}${tellCharm(charm, view.run?.skill)}` };
  });
}

export function CharmPicture({ charm: { id, isSpent } }: { charm: Held }): JSX.Element {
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
  return (
    <div class="run-charms">
      <h3>Charms</h3>
      {charms.length === 0 && <small class="muted">Beat a sentry, or reach a floor’s chest with no slip.</small>}
      {charms.length > MOST_LISTED ? (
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
