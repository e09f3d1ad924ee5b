import { Upload } from 'lucide-react';
import { type ChangeEvent, type ReactElement, useRef, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { isFinished } from '@/game/engine/match';
import { type Loaded, loadRecording } from '@/lib/client/load-recording';
import { messageOf, notify } from '@/lib/client/notices';
import { readSaveFile } from '@/lib/client/save-file';
import type { Version } from '@/lib/client/storage/schema';
import { writeSave } from '@/lib/client/storage/saves';
import { nameFromFile } from '@/lib/formats/names';
import { useView } from '../view';

interface Props {
  /** Given a file that holds, whether or not storage could keep it. */
  onImport?(loaded: Loaded, savedAs: Version | undefined): void;
}

export function ImportButton({ onImport }: Props): ReactElement {
  const { game } = useView();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [share, setShare] = useState<number>();

  const importFile = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    setProblem(undefined);
    try {
      const loaded = await loadRecording(game, await readSaveFile(file), setShare);
      if (loaded.recording.seal)
        throw new Error(
          'This is a round from a room, which cannot be played on. Its replay is in your profile.',
        );
      const content = {
        name: nameFromFile(file.name, game.id),
        recording: loaded.recording,

        isFinished: isFinished(loaded.playthroughs),
      };
      const written = await writeSave(content).catch(() => undefined);
      notify(
        written
          ? { text: `Imported as “${written.version.name}”.` }
          : { tone: 'warning', text: 'The file is not kept here: the browser’s storage is full or blocked.' },
      );
      onImport?.(loaded, written?.version);
    } catch (error) {
      setProblem(messageOf(error));
    }
    setShare(undefined);
    // Else picking the same file again, once mended, would fire no change.
    target.value = '';
  };

  return (
    <div className="mt-3 grid gap-2">
      <Problem>{problem}</Problem>
      <button className="button" disabled={share !== undefined} onClick={() => picker.current?.click()}>
        <Upload />
        {share === undefined ? 'Import a save file' : `Checking ${Math.round(share * 100)} %`}
      </button>
      <input ref={picker} type="file" aria-label="Save file" hidden onChange={importFile} />
    </div>
  );
}
