import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function installed(): string | undefined {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path): path is string => path !== null && existsSync(path));
}

function install(): void {
  const debian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    debian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
      : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium found. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** `CHROME_PATH`, else a browser on the PATH, else one that this installs. It throws rather than let tests be skipped. */
function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  if (!chosen && !installed()) install();
  const path = chosen || installed();
  if (!path) throw new Error('No Chrome or Chromium could be installed. Set CHROME_PATH to one.');
  return path;
}

export function launchOptions(): LaunchOptions {
  // The flag allows WebGL on a machine with no GPU.
  return { executablePath: findChromium(), args: ['--enable-unsafe-swiftshader'] };
}
