import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Resolution, withoutDefaults } from '../../../modes/resolve.ts';
import { useSession } from '../parts/session.ts';
import { SettingField } from './SettingField.tsx';

/** Settings that few players need. They stay unfolded while any of them is changed or at fault. */
export function MoreSettings({ fields }: { fields: Resolution['fields'] }): JSX.Element {
  const { form } = useSession();
  const changed = withoutDefaults(form.resolved.value.settings);
  const mustShow = fields.some(({ name }) => name in changed || form.problemWith(name));
  const unfolded = useSignal(mustShow);
  // A field must not vanish as the player clears it.
  useLayoutEffect(() => {
    if (mustShow) unfolded.value = true;
  }, [mustShow]);
  const open = mustShow || unfolded.value;
  return (
    <>
      <button
        type="button"
        class="fold wide"
        aria-expanded={open}
        disabled={mustShow}
        onClick={() => {
          unfolded.value = !open;
        }}
      >
        <b>More settings</b>{' '}
        <small class="muted">
          {mustShow ? 'Open while any is changed' : fields.map(({ label }) => label.toLowerCase()).join(', ')}
        </small>
      </button>
      {open && fields.map((field) => <SettingField key={field.name} field={field} />)}
    </>
  );
}
