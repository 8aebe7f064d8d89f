import '../../styles/omen.css';
import type { JSX } from 'preact';
import type { Power } from '../../../core/rules/powers.ts';
import { Emblem } from './Emblem.tsx';

export function Omen({ omen: { id, name, text }, class: extra = '' }: { omen: Power; class?: string }): JSX.Element {
  return (
    <span class={`omen ${extra}`}>
      <Emblem of="omen" id={id} />
      <span>
        <span class="unseen">Omen: </span>
        <b>{name}.</b> {text}{' '}
      </span>
    </span>
  );
}
