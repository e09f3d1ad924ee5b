import { LRUCache } from 'lru-cache';
import type { Strength, Tagged } from '@/game/engine/definition';
import { HASH_TICKS, hashOf } from '@/game/engine/hash';
import { incomingFor, progressOf } from '@/game/engine/match';
import { advance, isOver, type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import type { Log } from '@/game/engine/recording';
import { commandsDue } from '@/game/engine/replay';
import type { LogPiece } from '@/lib/formats/logs';
import type { RoomTerms, Update } from '@/lib/formats/rooms';
import type { Findings } from '../rooms/rules/referee';
import { gameOf } from '../rooms/rules/terms';

export interface FieldJob extends LogPiece {
  /** For a bot's field whose log ends with this piece: how far to play on, and all that has been sent to it. */
  bot?: { throughTick: number; attacks: string[]; strength?: Strength };
}

export interface LiveRoundJob {
  key: string;
  terms: Required<RoomTerms>;
  fields: FieldJob[];
}

export interface FieldReport {
  findings: Findings;
  /** What a bot has added to its log. */
  made: Log;
  check?: Update['check'];
}

interface Simulation {
  playthrough: Playthrough;
  decide?: (state: unknown) => Tagged[];
}

/** Any can be made again from its logs. */
const rounds = new LRUCache<string, Simulation[]>({
  max: 5000,
  ttl: 60_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

function playBot(
  simulation: Simulation,
  index: number,
  { throughTick, attacks, strength = 'normal' }: Required<FieldJob>['bot'],
): Log {
  const { playthrough } = simulation;
  const { game, seed, state } = playthrough;
  const decide = (simulation.decide ??= game.createBot(seed + index, strength));
  playthrough.commands.length = 0;
  while (playthrough.ticks < throughTick && !isOver(playthrough))
    advance(playthrough, [...incomingFor(playthrough, attacks), ...decide(state)]);
  return playthrough.commands.splice(0);
}

function simulate(simulation: Simulation, index: number, job: FieldJob, isTable: boolean): FieldReport {
  const { playthrough } = simulation;
  const { game, state } = playthrough;
  let check: Update['check'];
  let made: Log = [];
  // Otherwise this worker is a new one, and its findings tell the room where to start.
  if (playthrough.ticks === job.fromTick) {
    // The room has the log, so only the state is kept here.
    playthrough.commands.length = 0;
    while (playthrough.ticks < job.throughTick && !isOver(playthrough)) {
      advance(playthrough, commandsDue(playthrough, job.commands));
      if (isTable && playthrough.ticks % HASH_TICKS === 0)
        check = { tick: playthrough.ticks, hash: hashOf(state) };
    }
    if (job.bot) made = playBot(simulation, index, job.bot);
  }
  const standings = isTable ? game.table?.standings(state) : undefined;
  const sent = [...(game.race?.sentBy(state) ?? [])];
  return { findings: { ...progressOf(playthrough), sent, standings }, made, check };
}

/** Takes each field of a round further. */
export function liveRound(input: string): FieldReport[] {
  const { key, terms, fields } = JSON.parse(input) as LiveRoundJob;
  const simulations = rounds.get(key) ?? [];
  if (simulations.length === 0) rounds.set(key, simulations);
  return fields.map((job, index) => {
    simulations[index] ??= {
      playthrough: startPlaythrough(gameOf(terms), terms.config, terms.seed, terms.rulesVersion),
    };
    return simulate(simulations[index], index, job, terms.isTable);
  });
}
