import { MAX_TICKS } from '@/game/engine/definition';
import { extend, type KnownLog, pieceOf } from '@/lib/formats/logs';
import type { Update } from '@/lib/formats/rooms';

import type { FieldJob, LiveRoundJob } from '../../replay/live-round';
import { pools } from '../../replay/pools';
import { hasPeopleInPlay, noteFindings, tickOf } from '../rules/referee';
import type { Round } from '../rules/room';

/** The most that a field is taken in one turn, so that a room that is catching up holds up no other. */
const TURN_TICKS = 600;

/** A round's logs, and their replay in the rooms' worker, which also plays its bots. */
export class Simulation {
  check?: Update['check'];
  /** How far the worker has taken each field. */
  private readonly ticks: number[];

  constructor(
    private readonly sender: { address: string; id: string },
    readonly round: Round,
    readonly logs: KnownLog[],
  ) {
    this.ticks = logs.map(() => 0);
  }

  private isIdle(index: number): boolean {
    const { fields, entrants, terms, ranking } = this.round;
    return Boolean(ranking || fields[index]?.isOver || (!terms.isTable && entrants[index]?.forfeit));
  }

  private jobFor({ commands, throughTick }: KnownLog, index: number): FieldJob {
    const { round } = this;
    const fromTick = this.ticks[index] ?? 0;
    const most = fromTick + (this.isIdle(index) ? 0 : TURN_TICKS);
    const piece = pieceOf({ commands, throughTick: Math.min(throughTick, most) }, fromTick);
    const entrant = round.entrants[index];
    if (round.terms.isTable || !entrant?.isBot || piece.throughTick < throughTick) return piece;
    // No one need wait for bots to finish.
    const clock = hasPeopleInPlay(round) ? tickOf(round) : MAX_TICKS;
    const attacks = entrant.attacks.map(({ attack }) => attack);
    return { ...piece, bot: { throughTick: Math.min(clock, most), attacks, strength: entrant.strength } };
  }

  /** Takes one turn. Wait for it before the next. */
  async advance(): Promise<void> {
    const { sender, round, logs } = this;
    const job: LiveRoundJob = {
      key: sender.id,
      terms: round.terms,
      fields: logs.map((log, index) => this.jobFor(log, index)),
    };
    const reports = await pools.room.run('liveRound', JSON.stringify(job), sender);
    for (const [index, { findings, made, check }] of reports.entries()) {
      const [log, field] = [logs[index], round.fields[index]];
      this.ticks[index] = findings.ticks;
      if (!log || !field || this.isIdle(index)) continue;
      if (job.fields[index]?.bot) {
        extend(log, { fromTick: 0, throughTick: findings.ticks, commands: made });
        field.throughTick = log.throughTick;
      }
      this.check = check ?? this.check;
      noteFindings(round, index, findings);
    }
  }
}
