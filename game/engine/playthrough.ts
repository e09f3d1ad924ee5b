import { type AnyConfig, type GameDefinition, type Tagged, TICKS_PER_SECOND } from './definition';
import { type FieldRecording, FORMAT } from './recording';
import { rulesOf } from './versions';

/** One field's game: its state, and the log that reproduces it. */
export interface Playthrough<State = unknown, Command = Tagged, Event = Tagged> {
  /** In the rules version that is being played. */
  readonly game: GameDefinition<AnyConfig, State, Command, Event>;
  readonly config: AnyConfig;
  readonly seed: number;
  readonly rulesVersion: number;
  readonly state: State;
  ticks: number;
  readonly commands: [tick: number, command: Command][];
  /** The score at each whole second, from 0. */
  readonly scores: number[];
}

export function startPlaythrough<State, Command, Event>(
  anyVersion: GameDefinition<AnyConfig, State, Command, Event>,
  config: AnyConfig,
  seed: number,
  rulesVersion: number = anyVersion.rulesVersion,
): Playthrough<State, Command, Event> {
  const game = rulesOf(anyVersion, rulesVersion);
  const state = game.create(config, seed, rulesVersion);
  return { game, config, seed, rulesVersion, state, ticks: 0, commands: [], scores: [game.score(state)] };
}

function ignore(): void {}

export function isOver({ game, state }: Playthrough): boolean {
  return game.isOver(state);
}

/** Plays one tick, and logs its commands. */
export function advance<State, Command, Event>(
  playthrough: Playthrough<State, Command, Event>,
  commands: readonly Command[],
  emit: (event: Event) => void = ignore,
): void {
  const { game, state } = playthrough;
  if (game.isOver(state)) return;
  for (const command of commands) playthrough.commands.push([playthrough.ticks, command]);
  game.step(state, commands, emit);
  if (++playthrough.ticks % TICKS_PER_SECOND === 0) playthrough.scores.push(game.score(state));
}

export function toRecording({
  game,
  rulesVersion,
  config,
  seed,
  ticks,
  state,
  commands,
}: Playthrough): FieldRecording {
  const score = game.score(state);
  return { format: FORMAT, game: game.id, rulesVersion, config, seed, ticks, score, commands: [...commands] };
}
