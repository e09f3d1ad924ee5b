import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/lib/client/save-file';

/** Only its own button closes it. */
export function RecoveryCode({
  name,
  code,
  onDone,
}: {
  name: string;
  code: string;
  onDone(): void;
}): ReactElement {
  const text = `KuVid at ${location.origin}\nName: ${name}\nRecovery code: ${code}\n`;
  return (
    <Dialog title="Your recovery code">
      <div className="grid gap-3">
        <p className="text-sm text-dim">
          This site has no e-mail, so this code is the only way back in if you forget your password. It is
          shown once, and replaces any earlier one.
        </p>
        <output
          aria-label="Recovery code"
          className="rounded-xl border border-accent/50 bg-night p-3 text-center font-mono text-lg font-bold select-all"
        >
          {code}
        </output>
        <div className="grid grid-cols-2 gap-2">
          <button data-first className="button" onClick={() => download('kuvid-recovery-code.txt', text)}>
            <Download />
            Download
          </button>
          <button className="button button-primary" onClick={onDone}>
            I have kept it
          </button>
        </div>
      </div>
    </Dialog>
  );
}
