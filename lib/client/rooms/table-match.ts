import { dequal } from 'dequal';
import type { GameDefinition, Tagged } from '@/game/engine/definition';
import { HASH_TICKS, hashOf } from '@/game/engine/hash';
import type { KnownLog } from '@/lib/formats/logs';
import type { RoundView } from '@/lib/formats/rooms';
import type { Field } from '../match/field';
import type { CreateControls } from '../match/match';
import type { RoomConnection } from './connection';
import { CATCHING_UP_TICKS, RoomMatch } from './room-match';

/** The controls are asked for no more ticks than this in a frame. */
const MOST_TICKS = 9;
const REMEMBERED_COMMANDS = 40;
/** The field may be this far behind the server's log, so that it moves smoothly. */
const CUSHION_TICKS = 8;

/** One field for all. It follows the server's log, to which our own commands go as everyone's do. */
export class TableMatch extends RoomMatch {
  /** How often our state has differed from the server's, and been made again. */
  driftCount = 0;
  private readonly hashes = new Map<number, number>();
  private checkedTick = 0;
  private readonly unsent: Tagged[] = [];
  private readonly recent: Tagged[];

  constructor(
    connection: RoomConnection,
    round: RoundView,
    game: GameDefinition,
    createControls: CreateControls,
  ) {
    const recent: Tagged[] = [];
    const isOwn = (command: Tagged): boolean => recent.some((each) => dequal(each, command));
    const isSeated = round.entrants[connection.ownIndex]?.forfeit === undefined && connection.ownIndex >= 0;
    super(connection, round, game, createControls, (log) =>
      isSeated ? { kind: 'table', log, isOwn } : { kind: 'network', log },
    );
    this.recent = recent;
  }

  protected override afterTick(): void {
    const { ticks, state } = this.own.playthrough;
    // Older ones would never be compared.
    const isRecent = ticks > (this.logs[0]?.throughTick ?? 0) - 2 * HASH_TICKS;
    if (ticks % HASH_TICKS === 0 && isRecent && !this.hashes.has(ticks))
      this.hashes.set(ticks, hashOf(state));
  }

  protected override rebuild(): void {
    this.hashes.clear();
    super.rebuild(this.own);
  }

  protected dueTick(_: Field, { throughTick }: KnownLog): number {
    return Math.min(throughTick, this.connection.clock + CATCHING_UP_TICKS) - CUSHION_TICKS;
  }

  private compare(): void {
    const { tick = 0, hash } = this.connection.check ?? {};
    if (tick === this.checkedTick || !this.hashes.has(tick)) return;
    this.checkedTick = tick;
    if (this.hashes.get(tick) === hash) return;
    this.driftCount++;
    this.rebuild();
  }

  protected prepare(ticks: number): boolean {
    this.compare();
    const due = Math.min(ticks, MOST_TICKS);
    this.clockTicks += ticks - due;
    const { controls, state, isWatched } = this.own;
    for (let tick = 0; tick < due && !isWatched && !this.isCatchingUp; tick++)
      this.unsent.push(...controls.decide(state));
    return true;
  }

  protected send(): void {
    const commands = this.unsent.splice(0, 20);
    this.recent.push(...commands);
    this.recent.splice(0, this.recent.length - REMEMBERED_COMMANDS);
    this.connection.sendCommands(commands);
  }
}
