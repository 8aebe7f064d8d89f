import { Command, CommanderError, Option } from 'commander';
import { description, version } from '../../package.json';
import { MODES } from '../modes/modes.ts';
import { DEFINITIONS, resolveSettings } from '../modes/resolve.ts';
import type { Context } from '../settings/definitions.ts';
import { wholeNumber } from '../settings/fields.ts';
import { quote } from '../settings/quote.ts';
import { ADDRESS } from './address.ts';
import { BAD_INPUT, Failure } from './failure.ts';
import { problemWith } from './new-match.ts';
import type { Host } from './terminal.ts';

export interface Flags {
  readonly client: 'gui' | 'text' | 'json';
  /** The settings that were named, checked already. */
  readonly given: Readonly<Record<string, string>>;
  readonly load?: string;
  readonly port: number;
  readonly open: boolean;
}

const PORTS = wholeNumber(0, 65535);
const PLACEHOLDERS = { number: '<n>', choice: '<choice>', switch: '[on|off]', text: '<text>', fighter: '<who>' };

const EXAMPLES = `
Examples:
  wyrmhollow
  wyrmhollow --text --mode hunt --rows 10 --cols 10 --wrap on
  wyrmhollow --text --mode trial --biome mine --size 8 --grade 2
  wyrmhollow --text --mode descent --hero ranger
  wyrmhollow --json --mode quest --seed misty-otter`;

/** Null where the flags asked only for help or the version, which is then printed. */
export function readFlags(args: readonly string[], stdout: Host['stdout']): Flags | null {
  const named: [string, string][] = [];
  const program = describeCommand()
    .exitOverride()
    .configureOutput({ writeOut: (text) => stdout.write(text), outputError: () => {} });
  for (const { name } of DEFINITIONS) {
    program.on(`option:${name}`, (value: string | null) => named.push([name, value ?? 'on']));
  }
  try {
    program.parse(args.map(withLowerCaseName), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return null;
    throw new Failure(error.message.replace(/^error: /, '').replaceAll('\n', ' '), BAD_INPUT);
  }

  const options = program.opts();
  const port = PORTS.read(options.port.trim());
  if (port === undefined) throw new Failure(`port must be ${PORTS.allows}, not ${quote(options.port)}.`, BAD_INPUT);
  const problem = problemWith(named);
  if (problem) throw new Failure(problem, BAD_INPUT);
  const inTerminal = options.text || options.load !== undefined;
  return {
    client: options.json ? 'json' : inTerminal ? 'text' : 'gui',
    given: Object.fromEntries(named.filter(([, value]) => value.trim())),
    load: options.load,
    port: Number(port),
    open: options.open,
  };
}

function withLowerCaseName(arg: string): string {
  return arg.replace(/^--?[a-z-]+(?==|$)/i, (name) => name.toLowerCase());
}

function describeCommand(): Command {
  const inTerminal = ['text', 'json', 'load'];
  const program = new Command('wyrmhollow')
    .description(description)
    .addOption(new Option('--gui', 'Play in a browser (the default)').conflicts(inTerminal))
    .addOption(new Option('--text', 'Play in the terminal, or from a pipe').conflicts('json'))
    .option('--json', 'Speak the protocol for bots')
    .addOption(
      new Option('--load <file>', 'Continue a saved game in the terminal, or with --json').conflicts(
        DEFINITIONS.map(({ name }) => name),
      ),
    )
    .addOption(
      new Option('--port <n>', `The port for --gui: ${PORTS.allows}, where 0 takes any free one`)
        .default(`${ADDRESS.port}`, `${ADDRESS.port}`)
        .conflicts(inTerminal),
    )
    .option('--no-open', 'Print the address without opening a browser')
    .version(version, '-v, --version', 'Print the version')
    .helpOption('-h, --help', 'Print this help')
    .addHelpText('after', EXAMPLES);
  for (const definition of DEFINITIONS) program.addOption(settingFlag(definition));
  return program;
}

function settingFlag({ name, about, modes, generalRange, field }: (typeof DEFINITIONS)[number]): Option {
  const { kind, allows } = field({ ...resolveSettings({ mode: modes[0] }).settings, given: {} } as Context);
  const where = modes.length === MODES.length ? '' : ` (${modes.join(', ')})`;
  const help = `${about}${where}: ${generalRange ?? allows}`;
  return new Option(`--${name} ${PLACEHOLDERS[kind]}`, help).helpGroup('Settings:');
}
