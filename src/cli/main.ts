#!/usr/bin/env node
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.ts';

const INTERRUPTED = 130;

process.on('SIGINT', () => process.exit(INTERRUPTED));
// The file writer's own listener would end the game, where a write past the limit on file size should only fail.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault. Nor is a terminal that was closed.
  if (error.code === 'EPIPE' || (error.code === 'EIO' && process.stdout.isTTY)) process.exit(0);
  process.stderr.write(`wyrmhollow: cannot write the output: ${error.message}\n`);
  process.exit(1);
});

// As it exits, Node restores each terminal that it still holds, and aborts if that terminal has been closed.
const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});

const site = fileURLToPath(new URL(/* @vite-ignore */ '../web/', import.meta.url));
// No top-level await: the server's chunk may import from this one, and the two would wait for each other.
runCommand(process.argv.slice(2), process, site).then((code) => {
  process.exitCode = code;
});
