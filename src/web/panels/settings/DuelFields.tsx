import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HERO_KINDS, HEROES } from '../../../content/bestiary.ts';
import { BOUTS, CLASSIC } from '../../../content/bouts.ts';
import { buildDuel, pairingOf } from '../../../modes/builders/duel.ts';
import { DUEL } from '../../../modes/duel.ts';
import { Match } from '../../../play/match.ts';
import { HIGHEST_STAT, LONGEST_NAME, type Value, wholeNumber, writeFighter } from '../../../settings/fields.ts';
import type { Settings } from '../../../settings/settings.ts';
import { tellFigures } from '../../../text/legend.ts';
import { capitalised, count } from '../../../text/words.ts';
import { artUrl } from '../../art.ts';
import { Icon, Sprite } from '../parts/Art.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { SettingField } from './SettingField.tsx';
import { TextField } from './TextField.tsx';

const OWN = 'own';
const UNREADABLE = '?';
const STATS = ['strength', 'defense', 'health', 'speed'] as const;

function BoutCaption({ bout }: { bout: Value }): JSX.Element {
  const { results } = useSession();
  if (typeof bout !== 'number') return <b>{bout === OWN ? 'Own match' : 'Classic'}</b>;
  const { foe, par } = BOUTS[bout - 1];
  const best = results.mostHealth(DUEL.id, DUEL.level({ mode: DUEL.id, seed: '', bout }));
  return (
    <>
      <Sprite frame={`token-${foe.kind}`} />
      <b>
        {bout}. {foe.name}{' '}
      </b>
      <small>
        Par {par}
        {best !== null && ` · won with ${best}`}
      </small>
      {best !== null && <Icon name="tick" />}
    </>
  );
}

function FighterEditor({ name, label }: { name: 'hero' | 'foe'; label: string }): JSX.Element {
  const { form } = useSession();
  const given = form.draft.value[name] || String(form.resolved.value.settings[name]);
  const kind = HERO_KINDS.find((known) => known === given.toLowerCase());
  const text = kind ? writeFighter(HEROES[kind]) : given;
  const colon = text.includes(':') ? text.lastIndexOf(':') : text.length;
  const title = text.slice(0, colon);
  const stats = STATS.map((_, index) => text.slice(colon + 1).split(',')[index] ?? '');
  const edit = (newTitle: string, newStats: string[]): void =>
    form.edit({ [name]: `${newTitle}:${newStats.join(',')}` });
  const typed = useSignal<Record<string, string | undefined>>({});
  const bad = form.problemWith(name) !== undefined;
  const badName = bad && (!title.trim() || [...title.trim()].length > LONGEST_NAME);
  return (
    <fieldset class="fighter">
      <legend>{label}</legend>
      <TextField
        label={`${label} name`}
        text={title}
        help={`Up to ${LONGEST_NAME} characters`}
        problem={badName ? `A name has 1 to ${LONGEST_NAME} characters.` : undefined}
        onEdit={(newTitle) => edit(newTitle, stats)}
      />
      {STATS.map((stat, index) => {
        const range = [stat === 'health' ? 1 : 0, HIGHEST_STAT] as const;
        const { allows, read } = wholeNumber(...range);
        const value = read(stats[index]);
        const onEdit = (text: string): void => {
          typed.value = { ...typed.value, [stat]: text };
          // A comma or a space in it would be taken for the gap between two figures.
          edit(title, stats.with(index, String(read(text.trim()) ?? UNREADABLE)));
        };
        const lastTyped = typed.value[stat];
        const isAsTyped = lastTyped !== undefined && read(lastTyped.trim()) === value;
        return (
          <TextField
            key={stat}
            label={`${label} ${stat}`}
            text={isAsTyped ? lastTyped : stats[index]}
            help={allows}
            problem={value === undefined ? `${capitalised(stat)} must be ${allows}.` : undefined}
            steps={{ value: Number(value ?? 0), range }}
            onEdit={onEdit}
          />
        );
      })}
    </fieldset>
  );
}

export function DuelFields(): JSX.Element {
  const { form } = useSession();
  const { settings, fields } = form.resolved.value;
  const { bout } = settings;
  const fieldOf = (name: string): (typeof fields)[number] => fields.filter((field) => field.name === name)[0];
  const choose = (option: Value): void =>
    form.replace(
      option === OWN
        ? (form.ownMatch ?? { mode: DUEL.id, hero: writeFighter(CLASSIC.hero), foe: writeFighter(CLASSIC.foe) })
        : { mode: DUEL.id, bout: String(option) },
    );
  return (
    <>
      <Choices
        label="Bout"
        class="bouts"
        wide
        options={[...(fieldOf('bout').allowed.options ?? []), OWN]}
        chosen={form.problemWith('bout') ? undefined : (bout ?? OWN)}
        caption={(option) => <BoutCaption bout={option} />}
        onChoose={choose}
      >
        <small class="muted">Par is the most health that a winner can keep.</small>
      </Choices>
      {bout === undefined && (
        <div class="fighters wide">
          <FighterEditor name="hero" label="Hero" />
          <FighterEditor name="foe" label="Foe" />
        </div>
      )}
      {typeof bout !== 'number' && <SettingField field={fieldOf('potions')} />}
    </>
  );
}

function outlookOf(settings: Settings): { text: string; tone: string } {
  const { view } = new Match(settings, buildDuel(settings));
  if (view.ending) return { text: 'Neither can hurt the other, so this match is a draw at once.', tone: 'wild' };
  return view.fair
    ? { text: 'This match can be won.', tone: 'fair' }
    : { text: 'This match cannot be won.', tone: 'wild' };
}

export function DuelPreview(): JSX.Element {
  const { settings, problems } = useSession().form.resolved.value;
  const outlook = useMemo(
    () => (problems.length > 0 ? null : outlookOf(settings)),
    [settings.bout, settings.hero, settings.foe, settings.potions, problems.length],
  );
  // Defaults stand in for bad values, and must not be shown as the player's match.
  if (!outlook) {
    return (
      <section class="pairing" aria-label="The match">
        <p class="panel wild">Correct the marked field to see this match.</p>
      </section>
    );
  }
  const { hero, foe } = pairingOf(settings);
  return (
    <section class="pairing" aria-label="The match">
      <div class="pairing-figures">
        <img src={artUrl(`figures/${hero.kind}.webp`)} alt="" />
        <img src={artUrl(`figures/${hero.kind}-weapon.webp`)} alt="" />
        <img src={artUrl(`figures/${foe.kind}.webp`)} alt="" class="opponent" />
      </div>
      <div class="panel">
        <p>
          {tellFigures(hero)}
          {hero.potions + hero.arrows > 0 && ` ${count(hero.potions, 'potion')}, ${count(hero.arrows, 'arrow')}.`}
        </p>
        <p>{tellFigures(foe)}</p>
        <b class={outlook.tone}>{outlook.text}</b>
      </div>
    </section>
  );
}
