import { Flag } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form } from '@/components/ui/Form';
import { api } from '@/lib/client/api';
import { notify } from '@/lib/client/notices';

/** A guest's nickname is found by their challenge's `code`. */
interface Named {
  name: string;
  code?: string;
  /** For a level's title: that level's code. */
  level?: string;
}

/** Tells the site's host of one of the names on a page. */
export function ReportButton({
  names,
  label = 'Report a name',
}: {
  names: Named[];
  label?: string;
}): ReactElement | null {
  // As they were when it opened, since a board may move meanwhile.
  const [choices, setChoices] = useState<Named[]>();
  const send = async (field: (name: string) => string): Promise<void> => {
    const { name, code, level } = choices?.[Number(field('choice'))] ?? {};
    await api('POST', '/reports', {
      body: level ? { level } : code ? { challenge: code } : { player: name },
    });
    setChoices(undefined);
    notify({ text: 'Thank you. This site’s host will see your report.' });
  };
  if (names.length === 0) return null;
  return (
    <>
      <button className="button button-quiet mx-auto flex text-sm" onClick={() => setChoices(names)}>
        <Flag /> {label}
      </button>
      {choices && (
        <Dialog title={label} onClose={() => setChoices(undefined)}>
          <Form submit="Send the report" onSubmit={send}>
            <p className="text-sm text-dim">
              Is it rude, or pretending to be someone? The host can change or remove it. No one is told who
              reported it.
            </p>
            <select name="choice" aria-label="Name" required defaultValue="" className="text-input w-full">
              <option value="" disabled>
                Pick a name
              </option>
              {choices.map(({ name }, index) => (
                <option key={index} value={index} translate="no">
                  {name}
                </option>
              ))}
            </select>
          </Form>
        </Dialog>
      )}
    </>
  );
}
