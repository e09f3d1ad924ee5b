import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { continueLink } from '../saves/continue-link';
import { ImportButton } from '../saves/ImportButton';
import { SaveList } from '../saves/SaveList';
import { useView } from '../view';

export function SavesDialog({ onClose }: { onClose(): void }): ReactElement {
  const { game } = useView();
  const router = useRouter();
  return (
    <Dialog title="Saved games" onClose={onClose}>
      <SaveList games={[game]} onLoad={(save) => router.push(continueLink(game, save))} />
      <ImportButton />
    </Dialog>
  );
}
