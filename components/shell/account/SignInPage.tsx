'use client';

import { useQuery } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import { KeyRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactElement, useEffect, useState } from 'react';
import { Form, TextField } from '@/components/ui/Form';
import { Problem } from '@/components/ui/Problem';
import { messageOf, notify } from '@/lib/client/notices';
import { recoveryCodeAtom } from '@/lib/client/recovery-code';
import {
  confirmSignIn,
  resetPassword,
  signInWithPassword,
  signInWithProvider,
  signUp,
} from '@/lib/client/sign-in';
import { guestNickname } from '@/lib/client/storage/owner';
import { syncNow } from '@/lib/client/sync/sync';
import { SIGN_IN_REFUSALS } from '@/lib/formats/accounts';
import type { Provider } from '@/lib/formats/api';
import { SiteBar } from '../SiteBar';

const MODES = {
  known: { title: 'Sign in', submit: 'Sign in' },
  new: { title: 'Create an account', submit: 'Create account' },
  lost: { title: 'Recover your account', submit: 'Set new password' },
};

/** Only ever a page of this site. */
function returnPath(): string {
  const wanted = new URLSearchParams(location.search).get('callbackUrl') ?? '/';
  const url = URL.canParse(wanted, location.origin) ? new URL(wanted, location.origin) : undefined;
  return url?.origin === location.origin && !/^\/(\/|sign-in|api\/)/.test(url.pathname)
    ? url.pathname + url.search
    : '/';
}

function explain(failure: string): string {
  return failure === 'suspended' || failure === 'closed'
    ? SIGN_IN_REFUSALS[failure]
    : 'The sign-in was cancelled, or did not go through. Try again.';
}

interface Props {
  providers: Provider[];
  /** The code that a provider's sign-in came back with. */
  failure?: string;
  canSignUp: boolean;
}

export function SignInPage({ providers, failure, canSignUp }: Props): ReactElement {
  const router = useRouter();
  const nickname = useQuery({
    queryKey: ['nickname'],
    queryFn: async () => (await guestNickname()) ?? '',
  }).data;
  const [mode, setMode] = useState<keyof typeof MODES>('known');
  const [issued, setIssued] = useAtom(recoveryCodeAtom);
  const [isDone, setDone] = useState(false);
  const [problem, setProblem] = useState(failure && explain(failure));
  useEffect(() => void (isDone && !issued && router.replace(returnPath())), [isDone, issued, router]);

  const submit = async (field: (name: string) => string): Promise<void> => {
    const name = field('name').trim();
    const password = field('password');
    const signIn = (): Promise<void> =>
      (mode === 'new' ? confirmSignIn() : signInWithPassword(name, password)).then(() => void syncNow());
    if (mode === 'known') return signIn().then(() => setDone(true));
    const recoveryCode = await (mode === 'new'
      ? signUp(name, password)
      : resetPassword(name, password, field('code')));
    // The code is shown whatever happens next, since it cannot be asked for again.
    setIssued({ name, code: recoveryCode });
    await signIn().catch((error: unknown) => notify({ tone: 'warning', text: messageOf(error) }));
    setDone(true);
  };

  const forms = (
    <>
      <p className="text-sm text-dim">
        Carry your saves to any device and put your scores on the leaderboards. What you have played here as a
        guest comes with you.
      </p>
      <Form key={mode} submit={MODES[mode].submit} onSubmit={submit}>
        <TextField
          label="Name"
          name="name"
          autoComplete="username"
          defaultValue={mode === 'new' ? nickname : undefined}
          hint={mode === 'new' ? 'Shown on leaderboards and replays.' : undefined}
        />
        {mode === 'lost' && <TextField label="Recovery code" name="code" autoComplete="off" />}
        <TextField
          label={mode === 'lost' ? 'New password' : 'Password'}
          name="password"
          type="password"
          autoComplete={mode === 'known' ? 'current-password' : 'new-password'}
          hint={mode === 'known' ? undefined : 'At least 8 characters.'}
        />
      </Form>
      {providers.map(({ id, name }) => (
        <button
          key={id}
          className="button"
          onClick={() =>
            signInWithProvider(id, returnPath()).catch((error: unknown) => setProblem(messageOf(error)))
          }
        >
          <KeyRound />
          Continue with {name}
        </button>
      ))}
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap justify-between border-t border-line/60 pt-3">
        {canSignUp || mode !== 'known' ? (
          <button className="button" onClick={() => setMode(mode === 'known' ? 'new' : 'known')}>
            {mode === 'known' ? 'Create an account' : 'I have an account'}
          </button>
        ) : (
          <p className="self-center text-sm text-dim">Ask this site’s host for an account.</p>
        )}
        {mode !== 'lost' && (
          <button className="button button-quiet px-2" onClick={() => setMode('lost')}>
            Forgot password
          </button>
        )}
      </div>
    </>
  );

  return (
    <div className="page">
      <SiteBar />
      <main className="mx-auto max-w-md p-3 roomy:pt-[8dvh]">
        <div className="card grid gap-3 p-6 compact:p-4">
          <h1 className="text-2xl">{MODES[mode].title}</h1>
          {forms}
        </div>
      </main>
    </div>
  );
}
