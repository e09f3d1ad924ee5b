import type { GameDefinition, Tagged } from './definition';
import { advance, isOver, type Playthrough, startPlaythrough } from './playthrough';
import type { OneOrMore } from './match';
import { type FieldRecording, type Log, type Recording, RecordingError } from './recording';

export function startReplay(
  game: GameDefinition,
  recording: Pick<FieldRecording, 'config' | 'seed' | 'rulesVersion'>,
): Playthrough {
  return startPlaythrough(game, recording.config, recording.seed, recording.rulesVersion);
}

/** What `log` gives to the next step of a playthrough that has followed it so far. */
export function commandsDue(playthrough: Playthrough, log: Log): Tagged[] {
  const due: Tagged[] = [];
  for (let index = playthrough.commands.length; index < log.length; index++) {
    const entry = log[index];
    if (entry?.[0] !== playthrough.ticks) break;
    due.push(entry[1]);
  }
  return due;
}

export function replayTo(playthrough: Playthrough, log: Log, tick: number): void {
  while (playthrough.ticks < tick && !isOver(playthrough))
    advance(playthrough, commandsDue(playthrough, log));
}

const SLICE_TICKS = 120;

/** Is shown each field after each of its slices. */
export type OnSlice = (playthrough: Playthrough) => void;

/** A field part of the way through its recording, from which a replay can go on. */
export type Checkpoint = Pick<Playthrough, 'ticks' | 'state' | 'scores'>;

export function checkpointOf({ ticks, state, scores }: Playthrough): Checkpoint {
  return structuredClone({ ticks, state, scores });
}

function* replayField(
  game: GameDefinition,
  recording: FieldRecording,
  onSlice?: OnSlice,
  from?: Checkpoint,
): Generator<number, Playthrough> {
  const start = startReplay(game, recording);
  const playthrough = from
    ? { ...start, ...from, commands: recording.commands.filter(([tick]) => tick < from.ticks) }
    : start;
  while (playthrough.ticks < recording.ticks) {
    if (isOver(playthrough)) throw new RecordingError('This save goes on after its game has ended.');
    replayTo(playthrough, recording.commands, Math.min(recording.ticks, playthrough.ticks + SLICE_TICKS));
    onSlice?.(playthrough);
    yield playthrough.ticks / recording.ticks;
  }
  const score = playthrough.game.score(playthrough.state);
  if (score !== recording.score) {
    throw new RecordingError(`This save claims a score of ${recording.score}, but it plays out to ${score}.`);
  }
  return playthrough;
}

/** Replays in slices, yielding the share done of each field, and throws unless all end where the recording says. */
export function* replayInSlices(
  game: GameDefinition,
  recording: Recording,
  onSlice?: OnSlice,
  checkpoints: Checkpoint[] = [],
): Generator<number, OneOrMore<Playthrough>> {
  const own = yield* replayField(game, recording, onSlice, checkpoints[0]);
  const rivals: Playthrough[] = [];
  for (const rival of recording.rivals ?? [])
    rivals.push(yield* replayField(game, rival, onSlice, checkpoints[rivals.length + 1]));
  return [own, ...rivals];
}

export function replayMatch(game: GameDefinition, recording: Recording): OneOrMore<Playthrough> {
  const slices = replayInSlices(game, recording);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** The player's own field. */
export function replay(game: GameDefinition, recording: Recording): Playthrough {
  return replayMatch(game, recording)[0];
}

/** As `replayTo`, yielding the share done. */
export function* replayToInSlices(playthrough: Playthrough, log: Log, tick: number): Generator<number, void> {
  while (playthrough.ticks < tick && !isOver(playthrough)) {
    replayTo(playthrough, log, Math.min(tick, playthrough.ticks + SLICE_TICKS));
    yield playthrough.ticks / tick;
  }
}
