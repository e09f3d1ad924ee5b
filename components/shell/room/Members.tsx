import clsx from 'clsx';
import { Bot, Crown, Ellipsis, Eye, UserRound, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { type Strength, STRENGTHS } from '@/game/engine/definition';
import { MAX_PLAYERS } from '@/game/engine/recording';
import { messageOf } from '@/lib/client/notices';
import { keepNickname } from '@/lib/client/storage/owner';
import { MAX_PLAYER_NAME } from '@/lib/formats/accounts';
import type { MemberView } from '@/lib/formats/rooms';
import { HostTools } from './HostTools';
import { useRoom } from './use-room';

function Row({ member }: { member: MemberView }): ReactElement {
  const { room, me, isHost, showsTools, send } = useRoom();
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
      {showsTools && member !== me && kind !== 'bot' && isHere && (
        <button
          aria-label={`Make ${name} the host`}
          title="Make them the host"
          className="button button-quiet -ml-3 px-0"
          onClick={(event) => event.detail < 2 && send({ type: 'hand-over', member: id })}
        >
          <Crown />
        </button>
      )}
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
  const { room, me, isHost, isBigScreen, showsTools, setShowsTools, send } = useRoom();
  const [strength, setStrength] = useState<Strength>('normal');
  const players = room.members.filter(({ seat }) => seat !== null);
  const spectators = room.members.filter(({ seat, isHere }) => seat === null && isHere);

  return (
    <section className="card grid grid-cols-1 content-start gap-2 p-4 compact:p-3">
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-lg">{`Players: ${players.length} of ${MAX_PLAYERS}`}</h2>
        {isHost && !isBigScreen && (
          <button
            className="button button-quiet -my-2"
            aria-expanded={showsTools}
            onClick={({ detail }) => detail < 2 && setShowsTools(!showsTools)}
          >
            <Ellipsis /> For a class
          </button>
        )}
      </div>
      {showsTools && <HostTools />}
      {room.hasMadeUpNames && me && !isBigScreen ? (
        <p className="text-sm">
          You are <b className="font-display text-xl text-accent">{me.name}</b>
        </p>
      ) : (
        me?.kind === 'guest' && !isBigScreen && <Nickname name={me.name} />
      )}
      <ul
        aria-label="Players"
        aria-live="polite"
        tabIndex={players.length > 8 ? 0 : undefined}
        className="grid max-h-96 grid-cols-1 gap-1 overflow-y-auto"
      >
        {players.map((member) => (
          <Row key={member.id} member={member} />
        ))}
      </ul>
      <div className="flex gap-1.5 *:flex-1">
        {showsTools && players.length < MAX_PLAYERS && (
          <select
            aria-label="The next bot’s strength"
            className="text-input w-auto capitalize"
            value={strength}
            onChange={({ target }) => setStrength(target.value as Strength)}
          >
            {STRENGTHS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
        {isHost && players.length < MAX_PLAYERS && (
          <button className="button whitespace-nowrap" onClick={() => send({ type: 'add-bot', strength })}>
            <Bot />
            Add a bot
          </button>
        )}
        {me && !isBigScreen && (
          <button
            className="button whitespace-nowrap"
            onClick={() => send({ type: 'watch', isWatching: !me.isWatching })}
          >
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
