// What any instance may ask of a room's owner.
import type { Message, Refusal, Welcome } from '@/lib/formats/rooms';
import { refusalOf } from '../../database/faults';

import type { LiveRoom } from './live-room';
import { admit, type Arrival, memberWith, type Credentials, UNSEEN_MS } from '../rules/members';
import { takeMessage } from './messages';

const handlers = {
  async join(live: LiveRoom, arrival: Arrival): Promise<Welcome> {
    live.keepTime();
    const { id, visit } = admit(live.room, arrival);
    await live.store();
    return { member: id, visit };
  },

  /** An instance names those who are connected to it. It is told which must go, and how new the room is. */
  heartbeat(live: LiveRoom, all: Credentials[]): { version: number; refusals: (Refusal | null)[] } {
    live.keepTime();
    const refusals = all.map((credentials) => {
      try {
        memberWith(live.room, credentials).absentMs = 0;
        return null;
      } catch (error) {
        return refusalOf(error);
      }
    });
    return { version: live.stored.view.version, refusals };
  },

  drop(live: LiveRoom, credentials: Credentials): void {
    live.keepTime();
    live.noteChange();
    const member = memberWith(live.room, credentials);
    member.absentMs = Math.max(member.absentMs, UNSEEN_MS);
  },

  message(
    live: LiveRoom,
    { credentials, message }: { credentials: Credentials; message: Message },
  ): ReturnType<typeof takeMessage> {
    // Keeping time visits every member. Batches are most of what comes, and the last pulse's time is near enough for them.
    if (message.type !== 'batch') live.keepTime();
    const member = memberWith(live.room, credentials);
    member.absentMs = 0;
    return takeMessage(live, member, message);
  },

  /** The number of the round under way, if there is one. */
  playing: ({ stored: { view } }: LiveRoom): number | null =>
    view.round && !view.round.ranking ? view.round.number : null,
};

export type RequestName = keyof typeof handlers;
export type RequestOf<Name extends RequestName> = Parameters<(typeof handlers)[Name]>[1];
export type AnswerOf<Name extends RequestName> = Awaited<ReturnType<(typeof handlers)[Name]>>;

export function answer(live: LiveRoom, name: RequestName, request: unknown): unknown {
  live.askedAt = performance.now();
  return (handlers[name] as (live: LiveRoom, request: unknown) => unknown)(live, request);
}
