import { Router } from 'express';
import * as z from 'zod';
import { ApiError, TOKEN_HEADER } from '@/lib/formats/api';
import { choiceSchema } from '@/lib/formats/rooms';
import { readCode } from '@/lib/formats/typed';
import { visitor } from '../accounts/session';
import { clientAddress } from '../addresses';
import { digest } from '../codes';
import { database } from '../database/database';
import { sendLarge } from '../http/answers';
import { readCount, readJson } from '../http/requests';
import { parse, withJson } from '../json';
import { rates } from '../limits/rates';
import { readRound, sizeOfRound } from '../rooms/owner/history';
import { insertRoom } from '../rooms/owner/store';
import { newRoom } from '../rooms/rules/room';
import { checkChoice, usualTerms } from '../rooms/rules/terms';
import type { RoomRouter } from '../rooms/transport/router';
import { readFields, sizeOfFields } from '../runs/round-fields';

export function roomRoutes(rooms: RoomRouter): Router {
  return Router()
    .post('/api/rooms', async (request, response) => {
      const { choice } = await readJson(request, z.object({ choice: choiceSchema.optional() }));
      const terms = choice ? checkChoice(choice) : usualTerms('outbreak');
      const address = clientAddress(request.headers);
      rooms.owned.places.check({ address });
      await rates.rooms.spend(address);
      response.status(201).json({ code: await insertRoom(newRoom(terms)) });
    })
    .get('/api/rounds/:id', async (request, response) => {
      const { id } = parse(z.object({ id: z.uuid({ error: 'No round has such an id.' }) }), request.params);
      await sendLarge(response, await sizeOfFields(await database(), id), async () =>
        response.send(withJson({ id }, 'fields', await readFields(id))),
      );
    })
    .get('/api/rooms/:code', async (request, response) => {
      const [code, number] = [readCode(request.params.code), readCount(request, 'round', 1)];
      const [accountId, address] = [(await visitor(request))?.id, clientAddress(request.headers)];
      const isStored = await sizeOfRound(code, number);
      if (!isStored && (await rooms.ask({ code, address }, 'playing', undefined)) === number)
        throw new ApiError(409, 'not_finished', 'This round is still being played.');
      const tokenHash = digest(request.get(TOKEN_HEADER) ?? '');
      // Asked again, since the round may have ended this very moment.
      await sendLarge(response, await sizeOfRound(code, number), async () => {
        const { summary, recording } = await readRound(code, number, { address, tokenHash, accountId });
        response.send(withJson({ summary }, 'recording', recording));
      });
    });
}
