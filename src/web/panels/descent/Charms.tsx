import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Power, Skill } from '../../../core/rules/powers.ts';
import { tellCharm } from '../../../text/charms.ts';
import { Emblem } from './Emblem.tsx';

/** Any more are a row of pictures, with the words of one. */
const MOST_LISTED = 2;

function Words({ charm: { name, text } }: { charm: Power }): JSX.Element {
  return (
    <p>
      <b>{name}</b> <small>{text}</small>
    </p>
  );
}

/** It tells of the newest charm until another is pointed at. */
function Shelf({ charms }: { charms: readonly Power[] }): JSX.Element {
  const chosen = useSignal(charms.length - 1);
  return (
    <>
      <div class="charm-shelf">
        {charms.map(({ id, name, text }, index) => {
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
              <Emblem of="charm" id={id} />
              <span class="unseen">{`${name}: ${text}`}</span>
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

export function Charms({ charms: held, skill }: { charms: readonly Power[]; skill?: Skill }): JSX.Element {
  const charms = held.map((charm) => ({ ...charm, text: tellCharm(charm, skill) }));
  return (
    <div class="run-charms">
      <h3>Charms</h3>
      {charms.length === 0 && <small class="muted">Beat a sentry, or reach a floor’s chest with no slip.</small>}
      {charms.length > MOST_LISTED ? (
        <Shelf key={charms.length} charms={charms} />
      ) : (
        charms.map((charm) => (
          <div key={charm.id} class="power">
            <Emblem of="charm" id={charm.id} />
            <Words charm={charm} />
          </div>
        ))
      )}
    </div>
  );
}
