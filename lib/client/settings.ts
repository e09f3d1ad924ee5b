import { atom } from 'jotai';
import * as z from 'zod';
import { notify } from './notices';
import { database, transact } from './storage/database';
import { store } from './store';

const volume = (initial: number): z.ZodCatch<z.ZodNumber> => z.number().min(0).max(100).catch(initial);

export const GRAPHICS = ['automatic', 'sharp', 'fast', 'svg'] as const;
export type Graphics = (typeof GRAPHICS)[number];

// A value that is missing or damaged falls back by itself, and the rest are kept.
const schema = z.object({
  /** Percent. */
  effects: volume(70),
  music: volume(40),
  /** Reduced motion, even if the system does not ask for it. */
  calm: z.boolean().catch(false),
  graphics: z.enum(GRAPHICS).catch('automatic'),
  /** The replay whose ghost the player has hidden. Any other ghost shows. */
  hiddenGhost: z.string().catch(''),
  /** Rebound keys, by game and then by `bindingOf` an action. */
  keys: z.record(z.string(), z.record(z.string(), z.string())).catch({}),
  /** The games whose tutorial has been finished or skipped. */
  learnt: z.array(z.string()).catch([]),
});

/** Personal to this browser. No link and no account changes them. */
type Settings = z.infer<typeof schema>;

export const DEFAULT_SETTINGS: Settings = schema.parse({});
export const settingsAtom = atom(DEFAULT_SETTINGS);

let loading: Promise<void> | undefined;
let otherTabs: BroadcastChannel | undefined;

async function read(): Promise<void> {
  const stored = await (await database()).get('settings', 'current');
  if (stored) store.set(settingsAtom, schema.parse(stored));
}

/** With storage blocked, the defaults hold. */
export function loadSettings(): Promise<void> {
  otherTabs ??= Object.assign(new BroadcastChannel('kuvid-settings'), { onmessage: read });
  return (loading ??= read().catch(() => {}));
}

export function changeSettings(changes: Partial<Settings>): void {
  store.set(settingsAtom, (old) => ({ ...old, ...changes }));
  // Only what has changed is written, since this tab may not have read the rest yet.
  transact(async (change) => {
    const stored = change.objectStore('settings');
    await stored.put({ ...(await stored.get('current')), ...changes }, 'current');
  }).then(
    () => otherTabs?.postMessage(null),
    () =>
      notify({
        tone: 'warning',
        text: 'Settings last until you leave: the browser’s storage is full or blocked.',
      }),
  );
}
