import type { NextRequest } from 'next/server';
import { type Collection, CONTENT_FIELDS } from '@/lib/formats/documents';
import { signedIn } from '../accounts/session';
import { readDraft } from '../checks/document';
import { checkSave } from '../checks/queue';
import {
  deleteDocument,
  idSchemaOf,
  listDocuments,
  putDocument,
  readDocument,
  type Shelf,
} from '../documents';
import { parse, readCount, readText, RECORDING_KB } from './body';
import { jsonText, route, withJson } from './route';

type Route = ReturnType<typeof route<{ id: string }>>;

export function documentRoutes(
  table: Collection,
): Record<'GET' | 'PUT' | 'DELETE', Route> & { list: ReturnType<typeof route> } {
  const shelfOf = async (request: NextRequest): Promise<Shelf> => ({
    table,
    accountId: (await signedIn(request)).id,
  });
  const ids = idSchemaOf(table);
  return {
    list: route(async (request) => listDocuments(await shelfOf(request))),
    GET: route(async (request, { id }) => {
      const { content, ...rest } = await readDocument(await shelfOf(request), parse(ids, id));
      return jsonText(withJson(rest, CONTENT_FIELDS[table], content));
    }),
    PUT: route(async (request, { id }) => {
      const shelf = await shelfOf(request);
      const sent =
        table === 'saves'
          ? await checkSave(await readText(request, RECORDING_KB), {
              id: shelf.accountId,
              signal: request.signal,
            })
          : readDraft(await readText(request, 64));
      return { revision: await putDocument(shelf, parse(ids, id), sent) };
    }),
    DELETE: route(async (request, { id }) => ({
      revision: await deleteDocument(
        await shelfOf(request),
        parse(ids, id),
        readCount(request, 'revision', 0),
      ),
    })),
  };
}
