import '../../styles/collections.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { DRAGONS, MONSTERS } from '../../../content/bestiary.ts';
import { SCENERIES } from '../../../content/biomes.ts';
import { OMENS } from '../../../content/omens.ts';
import { BANES, CHARMS, TRAITS } from '../../../content/powers.ts';
import type { Power } from '../../../core/rules/powers.ts';
import { tellCharm } from '../../../text/charms.ts';
import { BIOME_GISTS } from '../../../text/choices.ts';
import { BIOME_NAMES } from '../../../text/floors.ts';
import { OMEN_RULE } from '../../../text/omens.ts';
import { CORNER_RULE, SNEAK_RULE } from '../../../text/stealth.ts';
import { capitalised, MOVE_NAMES } from '../../../text/words.ts';
import type { Met } from '../../storage/codex.ts';
import { Emblem } from '../descent/Emblem.tsx';
import { Sprite } from '../parts/Art.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from '../settings/Choices.tsx';

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly picture: ComponentChildren;
}

function entriesOf(of: 'charm' | 'trait' | 'omen', powers: readonly Power[]): Entry[] {
  return powers.map((power) => ({ ...power, picture: <Emblem of={of} id={power.id} /> }));
}

const CHAPTERS: Record<keyof Met, { readonly where: string; readonly entries: readonly Entry[] }> = {
  charms: {
    where: 'Each chest of the Descent offers three, and each sentry wears one.',
    entries: entriesOf(
      'charm',
      [...CHARMS, ...BANES].map((charm) => ({ ...charm, text: tellCharm(charm) })),
    ),
  },
  traits: {
    where: 'From the second floor of the Descent, some monsters have one.',
    entries: entriesOf('trait', TRAITS),
  },
  monsters: {
    where: `Each repeats its moves in order, and is stronger the deeper you meet it. In the Descent you have a choice. ${SNEAK_RULE} ${CORNER_RULE}`,
    entries: [...MONSTERS, DRAGONS.hard].map(({ kind, name, pattern }) => ({
      id: kind,
      name,
      text:
        kind === DRAGONS.hard.kind
          ? 'Waits at the end of every Quest and Descent.'
          : pattern.map((move) => MOVE_NAMES[move]).join(' → '),
      picture: <Sprite frame={`token-${kind}`} />,
    })),
  },
  biomes: {
    where: 'Each has its own kind of clue. Meet them in the Trials and the Descent.',
    entries: SCENERIES.map((id) => ({
      id,
      name: BIOME_NAMES[id],
      text: BIOME_GISTS[id],
      picture: <Emblem of="door" id={id} />,
    })),
  },
  omens: { where: OMEN_RULE, entries: entriesOf('omen', OMENS) },
};
const NAMES = Object.keys(CHAPTERS) as (keyof Met)[];

export function Codex(): JSX.Element {
  const met = useSession().codex.met.value;
  const open = useSignal(NAMES[0]);
  const metIn = (name: keyof Met): Entry[] => CHAPTERS[name].entries.filter(({ id }) => met[name].includes(id));
  const { where, entries } = CHAPTERS[open.value];
  const known = metIn(open.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="dialog-body scrolls" tabIndex={0} aria-label="Pages">
      <Choices
        label="Met so far"
        class="chapters"
        first
        options={NAMES}
        chosen={open.value}
        caption={(name) => (
          <>
            {capitalised(name)}{' '}
            <small>
              {metIn(name).length} of {CHAPTERS[name].entries.length}
            </small>
          </>
        )}
        onChoose={(name) => {
          open.value = name;
        }}
      >
        <small class="muted">{where}</small>
      </Choices>
      <ul class="codex">
        {entries.map((entry) => (
          <li key={entry.id} class={known.includes(entry) ? '' : 'unmet'}>
            <span class="codex-picture" aria-hidden="true">
              {entry.picture}
            </span>
            {known.includes(entry) ? (
              <p>
                <b>{entry.name}</b> <small>{entry.text}</small>
              </p>
            ) : (
              <p class="muted">Not met yet</p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
