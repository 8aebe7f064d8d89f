import { batch, computed, signal } from '@preact/signals';
import { resolveSettings } from '../../modes/resolve.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { prefer, preferences } from './preferences.ts';
import { screen } from './screen.ts';

export type Draft = Readonly<Record<string, string>>;

/** The text of the Settings form. A setting that is absent takes its default. */
export const draft = signal<Draft>({});

/** What was wrong with the link that opened Settings. */
export const linkProblems = signal<readonly string[]>([]);

export const resolvedDraft = computed(() => resolveSettings(draft.value));

export function rememberedSettings(mode: string): GivenSettings & Draft {
  return { ...preferences.peek().drafts[mode], mode };
}

export function openSettings(given: Draft, problems: readonly string[] = []): void {
  const { settings, fields } = resolveSettings(given);
  const shown = Object.entries(given).filter(([name]) => fields.some((field) => field.name === name));
  batch(() => {
    draft.value = { ...Object.fromEntries(shown), mode: settings.mode };
    linkProblems.value = problems;
    screen.value = 'settings';
  });
}

export function replaceDraft(next: Draft): void {
  draft.value = next;
  linkProblems.value = [];
  const { mode } = resolvedDraft.value.settings;
  prefer({ mode, drafts: { ...preferences.peek().drafts, [mode]: next } });
}

export function editDraft(changes: Draft): void {
  replaceDraft({ ...draft.value, ...changes });
}
