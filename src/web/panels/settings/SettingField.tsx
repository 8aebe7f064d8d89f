import type { JSX } from 'preact';
import { HEROES, type HeroKind } from '../../../content/bestiary.ts';
import type { Biome } from '../../../content/biomes.ts';
import type { Difficulty } from '../../../content/presets.ts';
import type { Resolution } from '../../../modes/resolve.ts';
import type { Value } from '../../../settings/fields.ts';
import { randomSeed } from '../../../settings/seeds.ts';
import { BIOME_GISTS, DIFFICULTY_GISTS, GRADE_GISTS } from '../../../text/choices.ts';
import { biomeName } from '../../../text/floors.ts';
import { tellFigures } from '../../../text/legend.ts';
import { capitalised } from '../../../text/words.ts';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { Help, TextField } from './TextField.tsx';

type Setting = Resolution['fields'][number];

/** What the chosen option does to the game. */
const GISTS: Partial<Record<Setting['name'], (value: Value) => string>> = {
  hero: (kind) => tellFigures(HEROES[kind as HeroKind]),
  difficulty: (level) => `${DIFFICULTY_GISTS[level as Difficulty]} It sets the grey numbers.`,
  biome: (biome) => BIOME_GISTS[biome as Biome],
  grade: (grade) => GRADE_GISTS[Number(grade)],
};

/** These have so few values that all are shown. */
function optionsOf({ name, allowed: { options, range } }: Setting): readonly Value[] | undefined {
  if (!range || (name !== 'size' && name !== 'grade')) return options;
  return Array.from({ length: range[1] - range[0] + 1 }, (_, index) => range[0] + index);
}

/** The control for any setting, chosen by the kind of value that it allows. */
export function SettingField({ field }: { field: Setting }): JSX.Element {
  const { form } = useSession();
  const { name, label, about, allowed } = field;
  const value = (form.resolved.value.settings as Partial<Record<string, Value>>)[name];
  const problem = form.problemWith(name);
  const edit = (text: Value): void => form.edit({ [name]: String(text) });

  if (allowed.kind === 'switch') {
    return (
      <div class="field">
        <label class="switch">
          {label}
          <input
            type="checkbox"
            checked={value === true}
            onChange={(event) => edit(event.currentTarget.checked ? 'on' : 'off')}
          />
        </label>
        <Help help={`${about}.`} problem={problem} />
      </div>
    );
  }
  const options = optionsOf(field);
  if (options) {
    return (
      <Choices
        label={label}
        wide={name === 'biome'}
        options={options}
        chosen={problem ? undefined : value}
        caption={name === 'biome' ? (biome) => biomeName(String(biome)) : undefined}
        onChoose={edit}
      >
        <Help help={(value !== undefined && GISTS[name]?.(value)) || `${about}.`} problem={problem} />
      </Choices>
    );
  }
  const { range } = allowed;
  return (
    <TextField
      label={label}
      text={form.draft.value[name] ?? ''}
      placeholder={range ? String(value) : 'random'}
      help={name === 'seed' ? `${about}.` : `${capitalised(allowed.allows)}. ${about}.`}
      problem={problem}
      steps={range && { value: Number(value), range }}
      onEdit={edit}
    >
      {name === 'seed' && <Button onClick={() => edit(randomSeed())}>Roll</Button>}
    </TextField>
  );
}
