import { useAtomValue } from 'jotai';
import { Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form, TextField } from '@/components/ui/Form';
import { accountAtom } from '@/lib/client/account';
import { api } from '@/lib/client/api';
import { CHECK_MS } from '@/lib/client/challenges';
import { remixOf } from '@/lib/client/remix';
import { MAX_TITLE } from '@/lib/formats/levels';
import type { Setup } from '@/lib/formats/setup';
import { SignInLink } from '../account/SignInLink';
import { useReadDrafts } from '../drafts/use-drafts';
import { useView } from '../view';
import { useLevel } from './LikeButton';

interface Props {
  setup: Setup;
  recording(): object;
  isMain?: boolean;
}

function PublishForm({ setup, recording }: Props): ReactElement | null {
  const { game } = useView();
  const router = useRouter();
  const drafts = useReadDrafts();
  const draft = drafts?.find(
    ({ design }) => design.game === game.id && design.text === setup.config[game.draftKey ?? ''],
  );
  const code = draft ? draft.design.remixOf : drafts && remixOf(game.id);
  const { data: original, isLoading } = useLevel(code);
  const publish = async (field: (name: string) => string): Promise<void> => {
    const body = { title: field('title'), recording: recording(), remixOf: field('remixOf') || undefined };
    router.push(
      `/level/${(await api<{ code: string }>('POST', '/levels', { body, timeoutMs: CHECK_MS })).code}`,
    );
  };

  if (!drafts || isLoading) return null;
  return (
    <Form submit="Publish it" onSubmit={publish}>
      <TextField
        autoFocus
        name="title"
        label="Title"
        autoCapitalize="words"
        maxLength={MAX_TITLE}
        defaultValue={draft?.name ?? (setup.isBuilt ? setup.name : '')}
        hint="Anyone can then find it, and play against this run. It cannot be changed, only removed."
      />
      {original && (
        <label className="flex min-h-11 items-center gap-2 text-sm">
          <input
            type="checkbox"
            name="remixOf"
            value={original.code}
            defaultChecked
            className="size-5 shrink-0 accent-accent"
          />
          <span className="wrap-anywhere">
            A remix of <bdi>{original.title}</bdi> by <bdi>{original.author}</bdi>
          </span>
        </label>
      )}
    </Form>
  );
}

/** Puts what was just played in the gallery, with that run as its author's. */
export function PublishButton(props: Props): ReactElement {
  const account = useAtomValue(accountAtom);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        data-first={props.isMain || undefined}
        className={props.isMain ? 'button button-primary' : 'button'}
        onClick={() => setOpen(true)}
      >
        <Upload /> Publish
      </button>
      {isOpen && (
        <Dialog title="Publish to the gallery" onClose={() => setOpen(false)}>
          {account ? (
            <PublishForm {...props} />
          ) : (
            <div className="grid gap-3">
              <p className="text-sm text-dim">
                A level in the gallery has an author. Sign in, and you come back to these results.
              </p>
              <SignInLink className="button button-primary">Sign in</SignInLink>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
