import type { JSX } from 'preact';
import { fixedTrial } from '../../../modes/fixed-trial.ts';
import { TRIAL, TRIAL_COUNT } from '../../../modes/trial.ts';
import { BIOME_NAMES } from '../../../text/floors.ts';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { SettingField } from './SettingField.tsx';

/** A fixed trial and a floor from a seed share no setting, so the form shows one or the other. */
export function TrialFields(): JSX.Element {
  const session = useSession();
  const { form } = session;
  const { settings, fields } = form.resolved.value;
  const fixed = fixedTrial(settings);
  const names = fixed ? ['trial'] : ['biome', 'size', 'grade', 'seed'];
  const shown = [...new Set([...names, ...fields.map(({ name }) => name).filter((name) => form.problemWith(name))])];
  return (
    <>
      <Choices
        label="Floor"
        wide
        options={[false, true]}
        chosen={fixed !== undefined}
        caption={(isFixed) => (isFixed ? `One of the ${TRIAL_COUNT} trials` : 'A new floor each time')}
        onChoose={(isFixed) => form.replace({ mode: TRIAL.id, ...(isFixed ? {} : TRIAL.firstDraft) })}
      />
      {shown
        .flatMap((name) => fields.filter((field) => field.name === name))
        .map((field) => (
          <SettingField key={field.name} field={field} />
        ))}
      {fixed && (
        <div class="field">
          <b>
            {fixed.name}, in the {BIOME_NAMES[fixed.biome]}
          </b>
          <Button icon="map" onClick={() => session.openDialog({ kind: 'trials' })}>
            Map of trials
          </Button>
        </div>
      )}
    </>
  );
}
