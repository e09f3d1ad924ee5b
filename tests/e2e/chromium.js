import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that a setting names, or else the first on PATH. */
export function findProgram(setting, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[setting] ?? onPath.find(existsSync);
  if (!path) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return path;
}

export function launchOptions(...args) {
  const executablePath = findProgram('CHROMIUM', [
    // It starts a page with far less work than the whole browser.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'chrome.exe',
  ]);
  return { executablePath, args: ['--disable-background-networking', '--disable-component-update', ...args] };
}
