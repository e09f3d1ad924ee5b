import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../e2e/chromium.js';
import { until } from '../../server/room-client';
import { freePort } from '../../server/site';

/** Each browser's driver, and what to ask it for. Playwright can drive neither as Debian builds it. */
const DRIVERS = {
  Firefox: () => [
    [findProgram('GECKODRIVER', ['geckodriver']), '--host=127.0.0.1'],
    {
      'moz:firefoxOptions': {
        binary: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
        args: ['-headless'],
      },
    },
  ],
  WebKit: () => [
    ['xvfb-run', '-a', findProgram('WEBKITDRIVER', ['WebKitWebDriver']), '--host=127.0.0.1'],
    {},
  ],
};

export const BROWSERS = Object.keys(DRIVERS);

/** Opens a browser until the test ends, and gives a way to send it WebDriver commands. */
export async function openBrowser(name) {
  const [[command, ...args], alwaysMatch] = DRIVERS[name]();
  const port = await freePort();
  const driver = spawn(command, [...args, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const send = async (method, path, body = undefined) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  onTestFinished(() => void process.kill(-driver.pid));
  await until(() => send('GET', '/status').catch(() => false));
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
  onTestFinished(() => send('DELETE', `/session/${sessionId}`));
  return (path, body = undefined) => send(body ? 'POST' : 'GET', `/session/${sessionId}${path}`, body);
}
