import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { keyOf } from '@/lib/client/input/keyboard';
import { usePlayKeys } from '../use-actions';

const KEY = 'KeyT';

/** T goes from an editor to its level, and back. It tells whether it does, since a player may have bound the key. */
export function useTryKey(href: string | undefined): boolean {
  const router = useRouter();
  const isFree = !usePlayKeys().has(KEY);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
      const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (href && isFree && isPlain && !isTyping && keyOf(event) === KEY) router.push(href);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [href, isFree, router]);
  return isFree;
}
