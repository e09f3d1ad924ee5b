import clsx from 'clsx';
import { Bot, Crown, Eye, UserRound, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { messageOf } from '@/lib/client/notices';
import { keepNickname } from '@/lib/client/storage/owner';
import { MAX_PLAYER_NAME } from '@/lib/formats/accounts';
import { MAX_PLAYERS, type MemberView } from '@/lib/formats/rooms';
import { useRoom } from './use-room';

function Row({ member }: { member: MemberView }): ReactElement {
  const { room, me, isHost, send } = useRoom();
  const { id, name, kind, isHere, points } = member;
  const Icon = id === room.host ? Crown : kind === 'bot' ? Bot : UserRound;
  const tags = [
    member === me && 'you',
    id === room.host && 'host',
    kind === 'guest' && 'guest',
    !isHere && 'away',
  ];
  return (
    <li
      className={clsx(
        'flex min-h-11 items-center gap-2 rounded-xl border bg-night/60 pl-3',
        member === me ? 'border-accent/70' : 'border-line',
        !isHere && 'text-dim',
      )}
    >
      <Icon aria-hidden className={clsx('size-5 shrink-0', id === room.host && 'text-warning')} />
      <bdi className="truncate font-semibold">{name}</bdi>{' '}
      <span className="mr-auto text-xs whitespace-nowrap text-dim">{tags.filter(Boolean).join(', ')}</span>{' '}
      <span className="pr-3 font-display font-bold whitespace-nowrap">
        {room.round ? `${points} pt` : ''}
      </span>
      {isHost && member !== me && (
        <button
          aria-label={`Remove ${name}`}
          className="button button-quiet -ml-3 px-0"
          onClick={(event) => event.detail < 2 && send({ type: 'remove', member: id })}
        >
          <X />
        </button>
      )}
    </li>
  );
}

/** Takes effect on Enter, or as it loses focus. */
function Nickname({ name }: { name: string }): ReactElement {
  const { connection } = useRoom();
  const [problem, setProblem] = useState<string>();
  const rename = ({ value }: HTMLInputElement): void => {
    if (value.trim() === '' || value === name) return setProblem(undefined);
    connection.send({ type: 'rename', name: value }).then(
      () => (void keepNickname(value.trim()), setProblem(undefined)),
      (error: unknown) => setProblem(messageOf(error)),
    );
  };
  const chosen = connection.identity.nickname;
  return (
    <>
      <label className="flex items-center gap-3 text-sm font-semibold">
        Nickname
        <input
          type="text"
          className={clsx('text-input min-w-0 flex-1', !chosen && 'border-accent')}
          defaultValue={chosen}
          placeholder="What should friends call you?"
          maxLength={MAX_PLAYER_NAME}
          enterKeyHint="done"
          onBlur={(event) => rename(event.currentTarget)}
          onKeyDown={(event) =>
            event.key === 'Enter' && !event.nativeEvent.isComposing && event.currentTarget.blur()
          }
        />
      </label>
      <Problem>{problem}</Problem>
    </>
  );
}

export function Members(): ReactElement {
  const { room, me, isHost, send } = useRoom();
  const players = room.members.filter(({ seat }) => seat !== null);
  const spectators = room.members.filter(({ seat, isHere }) => seat === null && isHere);

  return (
    <section className="card grid grid-cols-1 content-start gap-2 p-4 compact:p-3">
      <h2 className="text-lg">{`Players: ${players.length} of ${MAX_PLAYERS}`}</h2>
      {me?.kind === 'guest' && <Nickname name={me.name} />}
      <ul aria-label="Players" aria-live="polite" className="grid grid-cols-1 gap-1">
        {players.map((member) => (
          <Row key={member.id} member={member} />
        ))}
      </ul>
      <div className="flex gap-1.5 *:flex-1">
        {isHost && players.length < MAX_PLAYERS && (
          <button className="button" onClick={() => send({ type: 'add-bot' })}>
            <Bot />
            Add a bot
          </button>
        )}
        {me && (
          <button className="button" onClick={() => send({ type: 'watch', isWatching: !me.isWatching })}>
            <Eye />
            {me.isWatching ? 'Take a seat' : 'Just watch'}
          </button>
        )}
      </div>
      {spectators.length > 0 && (
        <>
          <h2 className="text-lg">{`Watching: ${spectators.length}`}</h2>
          <ul aria-label="Spectators" className="grid max-h-48 grid-cols-1 gap-1 overflow-y-auto">
            {spectators.map((member) => (
              <Row key={member.id} member={member} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
