import { type Request, Router } from 'express';
import { type Collection, CONTENT_FIELDS } from '@/lib/formats/documents';
import { signedIn } from '../accounts/session';
import {
  deleteDocument,
  idSchemaOf,
  listDocuments,
  putDocument,
  readDocument,
  type Shelf,
} from '../documents';
import { sendLarge } from '../http/answers';
import { readCount, receive, RECORDING_KB } from '../http/requests';
import { parse, withJson } from '../json';

const UPLOADS = { saves: ['readSave', RECORDING_KB], drafts: ['readDraft', 64] } as const;

export function documentRoutes(table: Collection): Router {
  const shelfOf = async (request: Request): Promise<Shelf> => ({
    table,
    accountId: (await signedIn(request)).id,
  });
  const ids = idSchemaOf(table);
  const [job, maxKb] = UPLOADS[table];

  return Router()
    .get(`/api/${table}`, async (request, response) => {
      response.json(await listDocuments(await shelfOf(request)));
    })
    .get(`/api/${table}/:id`, async (request, response) => {
      const [shelf, id] = [await shelfOf(request), parse(ids, request.params.id)];
      await sendLarge(response, (await readDocument(shelf, id, ['bytes'])).bytes, async () => {
        const { name, revision, content } = await readDocument(shelf, id, ['name', 'content']);
        response.send(withJson({ name, revision }, CONTENT_FIELDS[table], content));
      });
    })
    .put(`/api/${table}/:id`, async (request, response) => {
      const [shelf, id] = [await shelfOf(request), parse(ids, request.params.id)];
      await receive(request, { kind: 'save', accountId: shelf.accountId, maxKb }, async (body, runJob) =>
        response.json({ revision: await putDocument(shelf, id, await runJob(job, body)) }),
      );
    })
    .delete(`/api/${table}/:id`, async (request, response) => {
      const [shelf, id] = [await shelfOf(request), parse(ids, request.params.id)];
      response.json({ revision: await deleteDocument(shelf, id, readCount(request, 'revision', 0)) });
    });
}
