import { Heart, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ListedLevel } from '@/lib/formats/levels';
import { counted } from '@/lib/formats/plural';

export function LevelImage({ code }: { code: string }): ReactElement {
  return (
    // eslint-disable-next-line @next/next/no-img-element -- the server resizes no image
    <img
      src={`/level/${code}/picture`}
      alt=""
      loading="lazy"
      className="aspect-4/3 w-full bg-night object-cover"
    />
  );
}

export function Byline({ author, isShipped }: Pick<ListedLevel, 'author' | 'isShipped'>): ReactElement {
  return isShipped ? (
    <>comes with KuVid</>
  ) : (
    <>
      by <bdi>{author}</bdi>
    </>
  );
}

export function Counts({ players, winners, likes }: ListedLevel): ReactElement {
  return (
    <span className="flex flex-wrap items-center gap-x-3 text-xs text-dim [&_svg]:mr-1 [&_svg]:inline [&_svg]:size-3.5">
      <span>
        <Heart aria-hidden />
        {counted(likes, 'like')}
      </span>{' '}
      <span>
        <Users aria-hidden />
        {players === 0 ? 'Not played yet' : `${winners} of ${players} beat it`}
      </span>
    </span>
  );
}
