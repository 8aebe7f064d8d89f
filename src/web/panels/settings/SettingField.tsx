import type { JSX } from 'preact';
import { HEROES, type HeroKind } from '../../../content/bestiary.ts';
import type { Resolution } from '../../../modes/resolve.ts';
import type { Value } from '../../../settings/fields.ts';
import { randomSeed } from '../../../settings/seeds.ts';
import { tellFigures } from '../../../text/legend.ts';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { Help, TextField } from './TextField.tsx';

/** The control for any setting, chosen by the kind of value that it allows. */
export function SettingField({ field }: { field: Resolution['fields'][number] }): JSX.Element {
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
        <Help help={about} problem={problem} />
      </div>
    );
  }
  if (allowed.options) {
    return (
      <Choices label={label} options={allowed.options} chosen={problem ? undefined : value} onChoose={edit}>
        <Help help={name === 'hero' ? tellFigures(HEROES[value as HeroKind]) : about} problem={problem} />
      </Choices>
    );
  }
  const { range } = allowed;
  return (
    <TextField
      label={label}
      text={form.draft.value[name] ?? ''}
      placeholder={range ? String(value) : 'random'}
      help={name === 'seed' ? about : range ? `${allowed.allows}. ${about}` : allowed.allows}
      problem={problem}
      steps={range && { value: Number(value), range }}
      onEdit={edit}
    >
      {name === 'seed' && <Button onClick={() => edit(randomSeed())}>Roll</Button>}
    </TextField>
  );
}
