import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** The browser that CHROMIUM names, or else the first on PATH. */
export function launchOptions(...args) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    NAMES.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('No Chromium on PATH. Install one, or set CHROMIUM to its path.');
  return { executablePath, args: ['--disable-background-networking', '--disable-component-update', ...args] };
}
