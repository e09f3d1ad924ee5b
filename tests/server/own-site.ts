import { onTestFinished } from 'vitest';
import { freshStorage, startSite } from './site';

/** The settings of an empty database, which lasts until the test ends. */
export async function ownStorage() {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  return env;
}

/** A server that runs until the test ends. */
export async function ownSite(env, options = undefined) {
  const site = await startSite(env, options);
  onTestFinished(() => site.stop());
  return site;
}
