import type { Choice, View } from '../../../core/view/view.ts';
import { printable, quote } from '../../../settings/quote.ts';
import { tellCharm } from '../../../text/charms.ts';
import { tellBehindDoor } from '../../../text/doors.ts';
import { biomeName } from '../../../text/floors.ts';
import { tellNoRest } from '../../../text/stairs.ts';
import { type Prompt, tidy } from '../prompt.ts';
import { act, type Session } from '../session.ts';

function optionsOf(view: View, { of, options }: Choice): { name: string; text: string }[] {
  if (of === 'door') return options.map((door) => ({ name: biomeName(door.biome), text: tellBehindDoor(view, door) }));
  return options.map((charm) => ({ name: printable(charm.name), text: tellCharm(charm, view.run?.skill) }));
}

export function choicePanel({ match, terminal: { colours } }: Session, choice: Choice): string[] {
  const options = optionsOf(match.view, choice).map(
    ({ name, text }, index) => `  ${index + 1}) ${colours.bold(name)}. ${text}`,
  );
  const noRest = choice.of === 'door' && tellNoRest(match.view);
  return noRest ? [...options, colours.yellow(noRest)] : options;
}

export function choicePrompt(session: Session, choice: Choice): Prompt {
  const names = optionsOf(session.match.view, choice).map(({ name }) => tidy(name).replaceAll('’', "'"));
  return {
    question: `Which ${choice.of}? (1-${names.length})`,
    answer(text) {
      const wanted = text.replace(/^(choose|take) /, '').replaceAll('’', "'");
      const option = names.findIndex((name, index) => wanted === name || wanted === `${index + 1}`);
      if (option >= 0) return act(session, { type: 'choose', option });
      return `${quote(text)} is not a choice. Give a ${choice.of}’s number or its name.`;
    },
  };
}
