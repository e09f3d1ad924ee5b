import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { bareEnv, COMMAND } from './site';

/** Runs the built `kuvid` command to its end, with `typed` as its input. */
export async function tryKuvid(env, args, typed = '') {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...bareEnv, ...env } });
  child.stdin.on('error', () => {}).end(typed);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, stdout, stderr };
}

/** Gives the output of a command that must succeed. */
export async function kuvid(env, ...args) {
  const { status, stdout, stderr } = await tryKuvid(env, args);
  if (status !== 0) throw new Error(`kuvid ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}
