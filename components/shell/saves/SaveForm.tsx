import { useAtomValue } from 'jotai';
import { Download, Save } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { accountAtom } from '@/lib/client/account';
import { downloadSave } from '@/lib/client/save-file';
import type { SaveKeeper } from '@/lib/client/save-keeper';
import { saveName } from '@/lib/formats/names';
import type { Setup } from '@/lib/formats/setup';

interface Props {
  keeper: SaveKeeper;
  setup: Setup;
  onSaved(): void;
}

export function SaveForm({ keeper, setup, onSaved }: Props): ReactElement {
  const account = useAtomValue(accountAtom);
  const [name, setName] = useState(keeper.savedAs?.name ?? `${setup.name} game`);
  const [problem, setProblem] = useState<string>();

  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const checked = saveName.safeParse(name);
    setProblem(checked.error?.issues[0]?.message);
    if (checked.success && (await keeper.save(checked.data))) onSaved();
  };

  return (
    <form className="grid grid-cols-2 gap-2 max-[22.5rem]:*:col-span-full" onSubmit={save}>
      <label className="col-span-full grid gap-1 text-sm font-semibold">
        Name of the save
        <input
          type="text"
          data-first
          autoComplete="off"
          className="text-input"
          aria-invalid={Boolean(problem)}
          value={name}
          onChange={(event) => setName(event.target.value)}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <Problem>{problem}</Problem>
      <button className="button button-primary">
        <Save />
        Save
      </button>
      <button type="button" className="button" onClick={() => downloadSave(name, keeper.record())}>
        <Download />
        Download a file
      </button>
      {account === null && (
        <p className="col-span-full text-xs text-dim">
          A guest’s saves are kept in this browser only, and Safari may clear them after a week without a
          visit. To be safe, sign in or download a file.
        </p>
      )}
    </form>
  );
}
