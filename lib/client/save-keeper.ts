import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { isFinished, type OneOrMore, recordMatch } from '@/game/engine/match';
import type { Playthrough } from '@/game/engine/playthrough';
import type { Recording } from '@/game/engine/recording';
import { checkpointOf } from '@/game/engine/replay';
import { summarise, verdictOf } from '@/lib/formats/runs';
import type { Setup } from '@/lib/formats/setup';
import { lastDeparture } from './account';
import { type Notice, notify } from './notices';
import { downloadSave } from './save-file';
import { announceChange } from './storage/changes';
import { writeCheckpoints } from './storage/checkpoints';
import { transact } from './storage/database';
import { type Departure, GUEST, type SaveFacts, type Version } from './storage/schema';
import { currentOwner, forgetOwner } from './storage/owner';
import { type KeptRun, keepRun } from './storage/runs';
import { dropAutosavesBefore, findVersion, writeAutosave, writeSave } from './storage/saves';

const AUTOSAVE_TICKS = 3 * TICKS_PER_SECOND;
const CHECKPOINT_TICKS = 60 * TICKS_PER_SECOND;

const versionOf = ({ id, name, stamp }: Version): Version => ({ id, name, stamp });

/** The saves that a loaded match goes on writing to. */
export interface Origin {
  owner?: string;
  autosave?: Version;
  savedAs?: Version;
  /** If the match is a finished run, opened again for its results. */
  run?: KeptRun;
}

/** What a reload should open. */
export type Bookmark = { save: string } | { run: string };

export function originOf(save: SaveFacts): Origin {
  const { owner, savedAs } = save;
  return save.automatic ? { owner, autosave: versionOf(save), savedAs } : { owner, savedAs: versionOf(save) };
}

/** Why a game was closed, and whose it was. */
export interface Closing {
  name?: string;
  reason: Departure['reason'];
}

/** Keeps one match safe: its own autosave, the named save that it belongs to, and its run at the end. */
export class SaveKeeper {
  savedAs?: Version;
  /** The finished run, or nothing if storage failed. */
  kept?: Promise<KeptRun | undefined>;
  private autosaved?: Version;
  private autosavedTicks: number;
  private checkpointTicks = 0;
  private hasWarned = false;
  /** The game stays with who started it, whoever is signed in by the time that it is written. */
  private player: Promise<string>;
  private isClosed = false;
  /** Writes go one after another, since each needs the stamp that the one before leaves. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly playthroughs: OneOrMore<Playthrough>,
    private readonly setup: Setup,
    origin: Origin,
    private readonly onBookmark: (bookmark?: Bookmark) => void,
  ) {
    this.player = origin.owner ? Promise.resolve(origin.owner) : currentOwner().catch(() => GUEST);
    this.autosaved = origin.autosave;
    this.savedAs = origin.savedAs;
    this.kept = origin.run && Promise.resolve(origin.run);
    this.autosavedTicks = this.ticks;
  }

  /** A race goes on after one field's game has ended. */
  private get ticks(): number {
    return Math.max(...this.playthroughs.map(({ ticks }) => ticks));
  }

  /** The match so far, as a save. */
  record(): Recording {
    const { seed, ghost, isPractice } = this.setup;
    return {
      ...recordMatch(this.playthroughs),
      ...(seed !== undefined && { fixedSeed: true }),
      ...(ghost && { ghost }),
      ...(isPractice && { isPractice }),
    };
  }

  private enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private storageWarning(): Notice {
    return {
      tone: 'warning',
      text: 'This game is not saved: the browser’s storage is full or blocked.',
      action: {
        label: 'Download',
        run: () => downloadSave(this.playthroughs[0].game.title, this.record()),
      },
    };
  }

  private async writeAutosave(): Promise<void> {
    if (this.isClosed || isFinished(this.playthroughs)) return;
    const content = {
      name: this.setup.name,
      recording: this.record(),

      savedAs: this.savedAs,
    };
    const isDue = this.ticks - this.checkpointTicks >= CHECKPOINT_TICKS;
    const checkpoints = isDue && this.playthroughs.map(checkpointOf);
    if (isDue) this.checkpointTicks = this.ticks;
    try {
      const { version, forked } = await writeAutosave(
        { ...content, owner: await this.player },
        this.autosaved,
      );
      if (version.id !== this.autosaved?.id) this.onBookmark({ save: version.id });
      if (forked) notify({ text: 'This game also went on in another tab. Both versions are kept.' });
      this.autosaved = version;
      this.hasWarned = false;
      if (checkpoints) await writeCheckpoints(version, checkpoints).catch(() => {});
    } catch {
      if (!this.hasWarned) notify(this.storageWarning());
      this.hasWarned = true;
    }
  }

  async autosave(): Promise<void> {
    if (this.ticks === this.autosavedTicks) return;
    this.autosavedTicks = this.ticks;
    await this.enqueue(() => this.writeAutosave());
  }

  autosaveIfDue(): void {
    if (this.ticks - this.autosavedTicks >= AUTOSAVE_TICKS) void this.autosave();
  }

  /** Call it when storage has changed, since this game's save may have been renamed, or set aside in a conflict. */
  followSave(): Promise<void> {
    return this.enqueue(async () => {
      const save = this.savedAs && (await findVersion(this.savedAs).catch(() => undefined));
      if (save) this.savedAs = versionOf(save);
    });
  }

  /** Saves under a name, and tells the player how that went. */
  save(name: string): Promise<boolean> {
    return this.enqueue(async () => {
      const content = {
        name,
        recording: this.record(),

        owner: await this.player,
      };
      try {
        const { version, forked } = await writeSave(content, this.savedAs);
        this.savedAs = version;
        const clash = forked ? `“${name}” was changed elsewhere` : `There is another “${name}”`;
        const preface = forked || version.name !== name ? `${clash}, so both are kept. ` : '';
        await this.writeAutosave();
        notify({ text: `${preface}Saved as “${version.name}”.` });
        return true;
      } catch {
        notify(this.storageWarning());
        return false;
      }
    });
  }

  /**
   * Call it each time that the account may have changed. A guest's game joins their account. An account's game is
   * kept for it and closed until it is back, and the answer then says why.
   */
  async followAccount(): Promise<Closing | undefined> {
    const player = await this.player;
    const owner = await currentOwner().catch(() => player);
    if (player === GUEST) this.player = Promise.resolve(owner);
    this.isClosed &&= player !== owner;
    if (player === GUEST || player === owner) return undefined;
    const departure = await lastDeparture();
    const known = departure?.account.id === player ? departure : undefined;
    await this.enqueue(() =>
      known?.reason === 'deleted' ? forgetOwner(player).catch(() => {}) : this.writeAutosave(),
    );
    this.isClosed = true;
    return { name: known?.account.name, reason: known?.reason ?? 'signed out' };
  }

  /** Swaps the autosave for a finished run. Practice leaves nothing. */
  finish(): void {
    this.kept ??= this.enqueue(async () => {
      try {
        const [own] = this.playthroughs;
        const { game } = own;
        const recording = recordMatch(this.playthroughs);
        if (this.setup.isPractice) {
          const player = await this.player;
          await transact((change) => dropAutosavesBefore(change, player, recording));
          announceChange();
          return void this.onBookmark();
        }
        const summary = { ...summarise(game, recording, Date.now()), ...verdictOf(own) };
        const run = await keepRun(game, summary, recording, await this.player);
        this.onBookmark({ run: run.id });
        return run;
      } catch {
        notify(this.storageWarning());
        return undefined;
      }
    });
  }
}
