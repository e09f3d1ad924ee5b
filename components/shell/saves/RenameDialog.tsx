import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { Form, TextField } from '@/components/ui/Form';
import type { DocumentKind } from '@/lib/client/storage/collections';
import { renameDocument } from '@/lib/client/storage/documents';
import type { Version } from '@/lib/client/storage/schema';
import { documentName } from '@/lib/formats/names';

interface Props {
  kind: DocumentKind;
  document: Version;
  onClose(): void;
}

export function RenameDialog({ kind, document, onClose }: Props): ReactElement {
  const rename = async (field: (name: string) => string): Promise<void> => {
    const { data: name, error } = documentName(kind.noun).safeParse(field('name'));
    if (name === undefined) throw new Error(error?.issues[0]?.message);
    await renameDocument(kind, document, name);
    onClose();
  };
  return (
    <Dialog title={`Rename ${kind.noun}`} onClose={onClose}>
      <Form submit="Rename" onSubmit={rename}>
        <TextField
          data-first
          label={`Name of the ${kind.noun}`}
          name="name"
          autoComplete="off"
          defaultValue={document.name}
        />
      </Form>
    </Dialog>
  );
}
