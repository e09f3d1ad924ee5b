import type { GameDefinition } from '@/game/engine/definition';
import { lineupOf } from '@/game/engine/match';
import { clamp } from '@/game/engine/math';
import { toRecording } from '@/game/engine/playthrough';
import { parseRecording } from '@/game/engine/recording';
import { replayToInSlices, startReplay } from '@/game/engine/replay';
import { api } from '@/lib/client/api';
import { findReplay } from '@/lib/client/find-replay';
import { inSlices, loadRecording } from '@/lib/client/load-recording';
import { notify } from '@/lib/client/notices';
import { originOf } from '@/lib/client/save-keeper';
import { readCheckpoints } from '@/lib/client/storage/checkpoints';
import { listRuns } from '@/lib/client/storage/run-list';
import { compareRun, findRun } from '@/lib/client/storage/runs';
import { findSave } from '@/lib/client/storage/saves';
import type { Replay } from '@/lib/formats/api';
import type { Terms } from '@/lib/formats/config-link';
import { type Setup, setupOf } from '@/lib/formats/setup';
import type { GameView } from '../view';
import { loadedSession, newSession, type Session } from './session';

type OnProgress = (share: number) => void;

async function openSave(view: GameView, id: string, onProgress: OnProgress): Promise<Session | undefined> {
  const save = await findSave(id).catch(() => undefined);
  if (!save) return void notify({ text: 'That saved game is not on this device, so this is a new one.' });
  const checkpoints = await readCheckpoints(save);
  const loaded = await loadRecording(view.game, save.recording, onProgress, { checkpoints });
  return loadedSession(view, loaded, originOf(save));
}

/** A run from another of the player's devices has its recording on the server. */
async function findOwnRun(game: GameDefinition, id: string): Promise<Omit<Replay, 'player'> | undefined> {
  const run = await findRun(id);
  if (run?.game !== game.id) return undefined;
  return { ...run, recording: run.recording ?? (await api<Replay>('GET', `/runs/${run.id}`)).recording };
}

async function openResults(
  view: GameView,
  id: string,
  terms: Setup,
  onProgress: OnProgress,
): Promise<Session | undefined> {
  const run = await findOwnRun(view.game, id).catch(() => undefined);
  if (!run) return void notify({ text: 'Those results are not on this device, so this is a new game.' });
  const { recording, playthroughs } = await loadRecording(view.game, run.recording, onProgress);
  const earlier = (await listRuns()).filter(({ finishedAt }) => finishedAt <= run.finishedAt);
  const loaded = {
    playthroughs,
    recording: {
      ...recording,
      ghost: terms.ghost,
      ...(terms.seed === run.seed && { fixedSeed: true as const }),
    },
  };
  return loadedSession(view, loaded, { run: compareRun(view.game, run, earlier) });
}

async function takeOver(view: GameView, id: string, tick: number, onProgress: OnProgress): Promise<Session> {
  const source = parseRecording(view.game, (await findReplay(id)).recording);
  if (source.rivals) throw new Error('A race cannot be taken over.');
  const playthrough = startReplay(view.game, source);
  await inSlices(
    replayToInSlices(playthrough, source.commands, clamp(tick, 0, source.ticks - 1)),
    onProgress,
  );
  return loadedSession(
    view,
    { playthroughs: [playthrough], recording: { ...toRecording(playthrough), isPractice: true } },
    {},
  );
}

/** The save, results or moment of a replay that an address names, or else a new game on its terms. */
export async function firstSession(
  view: GameView,
  query: URLSearchParams,
  terms: Terms,
  onProgress: OnProgress,
): Promise<Session> {
  const [save, run, from, ghost] = ['save', 'run', 'from', 'ghost'].map(
    (name) => /^[\w-]{1,80}/.exec(query.get(name) ?? '')?.[0],
  );
  const setup = {
    ...setupOf(view.game, terms),
    ...(ghost && lineupOf(view.game, terms.config).length === 1 && { ghost }),
  };
  const tick = parseInt(query.get('tick') ?? '') || 0;
  const opened = save
    ? await openSave(view, save, onProgress)
    : run
      ? await openResults(view, run, setup, onProgress)
      : undefined;
  return opened ?? (from ? takeOver(view, from, tick, onProgress) : newSession(view, setup));
}
