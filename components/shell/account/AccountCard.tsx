import { useMutation } from '@tanstack/react-query';
import { useSetAtom } from 'jotai';
import { Download, KeyRound, LogOut, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form, TextField } from '@/components/ui/Form';
import { deleteAccount, refreshAccount, signOut } from '@/lib/client/account';
import { api } from '@/lib/client/api';
import { exportEverything } from '@/lib/client/export';
import { notify, warn } from '@/lib/client/notices';
import { recoveryCodeAtom } from '@/lib/client/recovery-code';
import { download } from '@/lib/client/save-file';
import { changePassword } from '@/lib/client/sign-in';
import type { Account } from '@/lib/formats/api';

interface Props {
  account: Account;
  onClose(): void;
}

function Rename({ account, onClose }: Props): ReactElement {
  const rename = async (field: (name: string) => string): Promise<void> => {
    await api('PATCH', '/account', { as: account.id, body: { name: field('name') } });
    await refreshAccount();
    onClose();
  };
  return (
    <Dialog title="Change name" onClose={onClose}>
      <Form submit="Change name" onSubmit={rename}>
        <TextField data-first label="Name" name="name" autoComplete="username" defaultValue={account.name} />
      </Form>
    </Dialog>
  );
}

function ChangePassword({ account, onClose }: Props): ReactElement {
  const setIssued = useSetAtom(recoveryCodeAtom);
  const change = async (field: (name: string) => string): Promise<void> => {
    setIssued({
      name: account.name,
      code: await changePassword(field('current'), field('password'), account.id),
    });
    notify({ text: 'Your password is changed.' });
    onClose();
  };
  return (
    <Dialog title="Change password" onClose={onClose}>
      <Form submit="Change password" onSubmit={change}>
        <TextField
          data-first
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <TextField
          label="New password"
          name="password"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters. Your other devices will be signed out."
        />
      </Form>
    </Dialog>
  );
}

function Delete({ account, onClose }: Props): ReactElement {
  const remove = async (field: (name: string) => string): Promise<void> => {
    await deleteAccount(account, field('password'));
    notify({ text: 'Your account is deleted.' });
  };
  return (
    <Dialog title="Delete account" onClose={onClose}>
      <Form isDangerous submit="Delete for good" onSubmit={remove}>
        <p className="text-sm text-dim">
          Your saves, drafts, runs, challenges and places on leaderboards go with it. This cannot be undone.
        </p>
        {account.hasPassword && (
          <TextField
            data-first
            label="Password"
            name="password"
            type="password"
            autoComplete="current-password"
          />
        )}
      </Form>
    </Dialog>
  );
}

const DIALOGS = { Rename, ChangePassword, Delete };

export function AccountCard({ account }: { account: Account }): ReactElement {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const exporting = useMutation({
    mutationFn: () => exportEverything(account.id),
    networkMode: 'always',
    onSuccess: (data) => download('kuvid-data.json', JSON.stringify(data)),
    onError: (error) => warn(`Your data was not downloaded. ${error.message}`),
  });
  const Opened = open && DIALOGS[open];
  return (
    <section aria-labelledby="account" className="card grid gap-3 p-4">
      <h2 id="account" className="text-lg">
        Account
      </h2>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <button className="button" onClick={() => setOpen('Rename')}>
          <Pencil />
          Change name
        </button>
        {account.hasPassword && (
          <button className="button" onClick={() => setOpen('ChangePassword')}>
            <KeyRound />
            Change password
          </button>
        )}
        <button className="button" disabled={exporting.isPending} onClick={() => exporting.mutate()}>
          <Download />
          Download all my data
        </button>
        <button className="button" onClick={() => signOut(account)}>
          <LogOut />
          Sign out
        </button>
        <button className="button" onClick={() => setOpen('Delete')}>
          <Trash2 />
          Delete account
        </button>
      </div>
      {Opened && <Opened account={account} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
