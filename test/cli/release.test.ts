import { readdirSync, readFileSync } from 'node:fs';
import { satisfies } from 'compare-versions';
import { resolveConfig } from 'vite';
import { expect, test } from 'vitest';
import { engines, version } from '../../package.json';
import { ICONS_BY_AUTHOR } from '../../tools/icon-credits.ts';

const read = (path: string) => readFileSync(path, 'utf8');

function sourcesIn(folder: string): string {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(tsx?|css)$/.test(name));
  return names.map((name) => read(`${folder}/${name}`)).join('\n');
}

/** Each notice of a build, by the first word of its heading. */
function noticesOf(build: string): Record<string, string> {
  const [, ...notices] = read(`dist/${build}/licenses.txt`).split(/^={80}\n/m);
  return Object.fromEntries(notices.map((notice) => [notice.split(' ', 1)[0], notice]));
}

function importedBy(folder: string): string[] {
  return [...sourcesIn(folder).matchAll(/^import (?!type )[^;]*?'(?!node:)((?:@[\w-]+\/)?\w[\w-]*)[^']*';/gm)].map(
    ([, name]) => name,
  );
}

test('the page names every package that it, its worker and its service worker ship', () => {
  const workbox = read('dist/web/sw.js').match(/workbox:[a-z-]+(?=:\d)/g);
  const names = [...['web', 'save', 'core'].flatMap((folder) => importedBy(`src/${folder}`)), 'eventemitter3', 'vite'];
  expect(names).toContain('phaser');
  expect(Object.keys(noticesOf('web'))).toEqual(
    expect.arrayContaining([...names, ...workbox.map((name) => name.replace(':', '-'))]),
  );
});

test('so does the command, apart from the one that npm installs beside it', () => {
  const names = ['cli', 'save', 'core'].flatMap((folder) => importedBy(`src/${folder}`));
  expect(Object.keys(noticesOf('cli'))).toEqual(expect.arrayContaining([...names, '@polka/url', 'when-exit']));
});

test.each(['web', 'cli'])('each notice of the %s build has a holder and terms', (build) => {
  const { Icons, ...packages } = noticesOf(build);
  for (const notice of Object.values(packages)) {
    expect(notice).toMatch(/Copyright|©/);
    expect(notice).toMatch(/Permission (is hereby granted|to use)|Redistribution and use/);
  }
  expect(packages.seedrandom).toContain('Johannes Baagøe');
});

test('the fonts have their licence, and every borrowed icon its author', () => {
  const notices = noticesOf('web');
  for (const font of ['cinzel', 'alegreya-sans']) {
    expect(notices[`@fontsource/${font}`]).toContain('SIL OPEN FONT LICENSE Version 1.1');
  }
  const used = new Set(sourcesIn('assets').match(/(?<=icon\(')[\w-]+/gi));
  expect(Object.values(ICONS_BY_AUTHOR).flat().sort()).toEqual([...used].sort());
  expect(notices.Icons).toMatch(/creativecommons\.org\/licenses\/by\/3\.0\/.*modified.*made by Carl Olsen: brutal/s);
});

test('every Node that the package claims is one that its dependencies accept', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const claimed = ['20.18.0', '20.19.0', '21.7.0', '22.0.0', '22.12.0', '23.0.0', '24.0.0'].filter((version) =>
    satisfies(version, engines.node),
  );
  expect(claimed).toContain('20.19.0');
  for (const [name, { engines: needs, optional }] of Object.entries(packages)) {
    // To npm a bare 20 means 20.x.
    const range = optional ? undefined : needs?.node?.replace(/(?<=^|\|\| )\d+(?= |$)/g, '$&.x');
    if (range && range !== '*')
      expect(
        claimed.filter((version) => !satisfies(version, range)),
        name,
      ).toEqual([]);
  }
});

test('npm start keeps to the address of the command, and the manual names the browsers that are built for', async () => {
  const { preview, build } = await resolveConfig({}, 'build');
  expect(preview).toMatchObject({ host: '127.0.0.1', port: 7419, strictPort: true });
  expect(build.cssTarget).toEqual(build.target);
  // The first with `:has`.
  expect(build.target).toContain('firefox121');
  const manual = read('docs/settings.md').toLowerCase().replace(/\s/g, '');
  for (const browser of build.target) expect(manual).toContain(browser);
});

test('the manual installs the file that npm pack writes', () => {
  expect(read('docs/command-line.md').match(/wyrmhollow-.*\.tgz/g)).toEqual([`wyrmhollow-${version}.tgz`]);
});
