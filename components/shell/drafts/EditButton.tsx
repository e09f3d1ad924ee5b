import { PencilRuler } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { lastEdited } from '@/lib/client/last-edited';
import { linkTo } from '@/lib/formats/config-link';
import type { Setup } from '@/lib/formats/setup';
import { useView } from '../view';
import { useTryKey } from './use-try-key';

/** Over the field of a level that is being tried. */
export function EditButton({ setup }: { setup: Setup }): ReactElement | null {
  const { game } = useView();
  const isTried = setup.isBuilt && lastEdited.editing?.step.text === setup.config[game.draftKey ?? ''];
  const href = isTried ? linkTo('build', game, setup) : undefined;
  const hasKey = useTryKey(href);
  if (!href) return null;
  return (
    <Link href={href} className="button absolute top-1 left-1 z-20 bg-night/80">
      <PencilRuler /> Edit {hasKey && <kbd className="key fingers:hidden">T</kbd>}
    </Link>
  );
}
