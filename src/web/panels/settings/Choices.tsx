import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { capitalised } from '../../../text/words.ts';

interface Props<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly chosen: T | undefined;
  readonly wide?: boolean;
  readonly first?: boolean;
  readonly class?: string;
  /** Shown under the options. */
  readonly children?: ComponentChildren;
  caption?(option: T): ComponentChildren;
  onChoose(option: T): void;
}

export function Choices<T>({
  label,
  options,
  chosen,
  wide,
  first,
  caption,
  onChoose,
  children,
  ...rest
}: Props<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class={`field ${wide ? 'wide' : ''}`}>
      <legend>{label}</legend>
      <div class={`choices ${rest.class ?? ''}`}>
        {options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={group}
              checked={option === chosen}
              data-first={(first && option === chosen) || undefined}
              onChange={() => onChoose(option)}
            />
            <span>{caption ? caption(option) : capitalised(String(option))}</span>
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}
