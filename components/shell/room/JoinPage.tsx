'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Form, TextField } from '@/components/ui/Form';
import { plainText } from '@/lib/formats/typed';
import { SiteBar } from '../SiteBar';

export function JoinPage(): ReactElement {
  const router = useRouter();
  const join = async (field: (name: string) => string): Promise<void> => {
    // A whole link may be pasted.
    const code = plainText(field('code'))
      .split('/room/')
      .at(-1)
      ?.split(/[?#]/)[0]
      ?.replaceAll(/[^a-z\d]/gi, '');
    if (!code) throw new Error('A room’s code has six letters and digits.');
    router.push(`/room/${code}`);
  };
  return (
    <div className="page">
      <SiteBar />
      <main className="card mx-auto mt-6 grid max-w-sm gap-3 p-5 max-sm:mx-3">
        <h1 className="text-3xl">Join a room</h1>
        <Form submit="Join" onSubmit={join}>
          <TextField name="code" label="Its code" autoCapitalize="characters" autoComplete="off" autoFocus />
        </Form>
        <Link href="/room/new" prefetch={false} className="button">
          Make a room of your own
        </Link>
      </main>
    </div>
  );
}
