import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
/** The bundlers add helpers of their own, as modules that have no file. */
const HELPER = /^\0(vite|rolldown)\//;
const COMMENT = /\/\*[\s\S]*?\*\/|(?:^[ \t]*\/\/.*\r?\n)+/gm;

const MIT_TERMS = `Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
associated documentation files (the "Software"), to deal in the Software without restriction, including without
limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software,
and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the
Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.`;

interface Extras {
  /** Packages that ship without passing through this build. */
  readonly packages?: readonly string[];
  readonly notices?: readonly string[];
}

/**
 * Writes `licenses.txt` for what a build ships. Vite's own list leaves out workers, fonts, code that a package took from
 * others, and the terms of any package that has no licence file. `collect` goes into the builds of workers.
 */
export function licenceNotices({ packages = [], notices = [] }: Extras = {}): { collect: Plugin; write: Plugin } {
  const shipped = new Set(packages.map(manifestOf));
  const collect: Plugin = {
    name: 'collect-licences',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        const ids =
          output.type === 'asset'
            ? output.originalFileNames.map((name) => resolve(name))
            : output.moduleIds.filter((id) => output.modules[id]?.renderedLength);
        for (const id of ids) shipped.add(HELPER.test(id) ? manifestOf(id.slice(1, id.indexOf('/'))) : id);
      }
    },
  };
  const write: Plugin = {
    name: 'write-licences',
    generateBundle: {
      order: 'post',
      handler() {
        const parts = ['Wyrmhollow includes the following work by others.', ...notices, ...packageNotices(shipped)];
        // The byte order mark tells a browser the encoding, which static hosts seldom do for plain text.
        const source = `\ufeff${parts.join(`\n\n${'='.repeat(80)}\n`)}\n`;
        this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
      },
    },
  };
  return { collect, write };
}

function manifestOf(name: string): string {
  return createRequire(import.meta.url).resolve(`${name}/package.json`);
}

function packageNotices(files: Iterable<string>): string[] {
  const byFolder = new Map<string, Set<string>>();
  for (const file of [...files].map(normalizePath).sort()) {
    const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
    if (!folder || file.startsWith('\0')) continue;
    const texts = byFolder.get(folder) ?? new Set([noticeOf(join(folder, 'package.json'))]);
    byFolder.set(folder, texts);
    const comments = /\.[cm]?js$/.test(file) ? readFileSync(file, 'utf8').match(COMMENT) : null;
    for (const comment of comments ?? []) if (/copyright (\(c\)|©)/i.test(comment)) texts.add(comment.trim());
  }
  return [...byFolder.values()].map((texts) => [...texts].join('\n\n'));
}

function noticeOf(manifest: string): string {
  const { name, version, license } = JSON.parse(readFileSync(manifest, 'utf8'));
  const read = (pattern: RegExp): string | undefined => {
    const file = readdirSync(dirname(manifest)).find((entry) => pattern.test(entry));
    return file && readFileSync(join(dirname(manifest), file), 'utf8');
  };
  // Vite's file goes on to its own dependencies, none of which ships.
  const terms = read(/^licen[cs]e/i)?.split('# Licenses of bundled dependencies')[0];
  const holder = read(/^readme/i)?.match(/^(Copyright \d|MIT ©).*/m)?.[0];
  if (!terms && !(holder && license === 'MIT')) throw new Error(`${name} ships, but its licence cannot be found.`);
  return `${name} ${version} (${license})\n\n${terms?.trim() ?? `${holder}\n\n${MIT_TERMS}`}`;
}
