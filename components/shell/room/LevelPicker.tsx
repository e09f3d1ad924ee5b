import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Problem } from '@/components/ui/Problem';
import { api } from '@/lib/client/api';
import { warn } from '@/lib/client/notices';
import { withQuery } from '@/lib/formats/config-link';
import type { Gallery, Level } from '@/lib/formats/levels';
import { LevelImage } from '../gallery/parts';
import { useRoom } from './use-room';

/** Chooses a published level for the next round. */
export function LevelPicker({ onClose }: { onClose(): void }): ReactElement {
  const { send } = useRoom();
  const [words, setWords] = useState('');
  const { data, error } = useQuery({
    queryKey: ['levels for a room', words],
    queryFn: () => api<Gallery>('GET', withQuery('/levels', { sort: 'liked', q: words })),
    placeholderData: keepPreviousData,
  });
  const choose = async (code: string): Promise<void> => {
    const { game, rulesVersion, config, seed } = await api<Level>('GET', `/levels/${code}`);
    send({ type: 'choose', choice: { game, rules: rulesVersion, config, seed, isTable: false } });
    onClose();
  };
  return (
    <Dialog title="A level from the gallery" wide onClose={onClose}>
      <input
        type="search"
        aria-label="Search titles"
        placeholder="Search titles"
        maxLength={100}
        className="text-input mb-2"
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      <Problem>{error?.message}</Problem>
      {data?.levels.length === 0 && <p className="empty">No level matches.</p>}
      <div className="grid grid-cols-2 gap-1.5 sm:grid-cols-4">
        {data?.levels.map(({ code, title }) => (
          <button
            key={code}
            className="option block overflow-clip p-0"
            onClick={() => choose(code).catch(warn)}
          >
            <LevelImage code={code} />
            <bdi className="block truncate p-1">{title}</bdi>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
