import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import which from 'which';

/** The little that the tests need of a browser. Keys are named as `KeyboardEvent.key` names them. */
export interface Driver {
  go(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression, awaited. */
  read(expression: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  click(x: number, y: number, button?: 'left' | 'right'): Promise<unknown>;
  /** A PNG in base64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 1280, height: 720 };

function find(names: string[], debianPackage: string): string {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`${names[0]} is not on the PATH. On Debian, install ${debianPackage}.`);
  return path;
}

/** Puppeteer's profile turns off updates and telemetry. These turn off the rest of Firefox's own traffic. */
const QUIET_FIREFOX = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** Over WebDriver BiDi, since Debian has no geckodriver. */
export async function firefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: find(['firefox-esr', 'firefox'], 'firefox-esr'),
    // Without a display it has no WebGL.
    headless: false,
    defaultViewport: WINDOW,
    extraPrefsFirefox: { ...QUIET_FIREFOX, 'webgl.force-enabled': true },
  });
  const [page] = await browser.pages();
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    read: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    click: (x, y, button) => page.mouse.click(x, y, { button }),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const WEBDRIVER_KEYS = {
  Enter: '\uE006',
  Control: '\uE009',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** WebKitGTK over classic WebDriver, which is all that it speaks. It has no traffic of its own. */
export async function webkit(): Promise<Driver> {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'wyrmhollow-webkit-'))];
  // Mesa would go on writing its cache there while the folder is being removed.
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, MESA_SHADER_CACHE_DISABLE: 'true' };
  const server = spawn(find(['WebKitWebDriver'], 'webkit2gtk-driver'), [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => {
    server.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session: string;
  try {
    await vi.waitFor(() => call('/status'), 20_000);
    session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, WINDOW);
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type: string, ...actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    go: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    read: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press(key) {
      const value = WEBDRIVER_KEYS[key] ?? key;
      return act('key', { type: 'keyDown', value }, { type: 'keyUp', value });
    },
    // This driver releases the left button whichever was pressed, so a right click is made as on a Mac.
    async click(x, y, button) {
      const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
      if (button === 'right') await act('key', { type: 'keyDown', value: WEBDRIVER_KEYS.Control });
      await act('pointer', move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 });
      if (button === 'right') await act('key', { type: 'keyUp', value: WEBDRIVER_KEYS.Control });
    },
    screenshot: () => call(`${session}/screenshot`),
    close: () => call(session, undefined, 'DELETE').finally(stop),
  };
}
