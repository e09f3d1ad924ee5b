import { useAtomValue } from 'jotai';
import { Flame, Frown, Handshake, Laugh, type LucideIcon, ThumbsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Reaction, REACTIONS } from '@/lib/formats/rooms';
import { useRoom } from './use-room';

const ICONS: Record<Reaction, LucideIcon> = {
  Nice: ThumbsUp,
  Ha: Laugh,
  'On fire': Flame,
  Ouch: Frown,
  'Good game': Handshake,
};

export function ReactionButtons({ className = '' }: { className?: string }): ReactElement {
  const { send } = useRoom();
  return (
    <div role="group" aria-label="Reactions" className={`grid grid-cols-5 gap-1 ${className}`}>
      {REACTIONS.map((reaction) => {
        const Icon = ICONS[reaction];
        return (
          <button
            key={reaction}
            aria-label={reaction}
            title={reaction}
            className="button min-w-0 px-0"
            onClick={() => send({ type: 'react', reaction })}
          >
            <Icon className="text-warning" />
          </button>
        );
      })}
    </div>
  );
}

/** The latest few, which fade by themselves. */
export function Reactions(): ReactElement {
  const { connection, room } = useRoom();
  const reactions = useAtomValue(connection.reactionsAtom).slice(-3);
  return (
    <div
      role="log"
      aria-label="Reactions"
      className="pointer-events-none fixed top-1/4 right-2 z-50 grid justify-items-end gap-1"
    >
      {reactions.map(({ key, member, reaction }) => {
        const Icon = ICONS[reaction];
        return (
          <p key={key} className="reaction">
            <bdi className="max-w-28 truncate">{room.members.find(({ id }) => id === member)?.name}</bdi>{' '}
            <Icon aria-hidden className="size-5 text-warning" /> <span>{reaction}</span>
          </p>
        );
      })}
    </div>
  );
}
