import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import * as z from 'zod';
import { newPassword, playerName, typedPassword } from '@/lib/formats/accounts';
import * as accounts from '../accounts/accounts';
import { exportAccount } from '../accounts/export';
import { changePassword, repeatChange, resetPassword } from '../accounts/new-password';
import { signInCookie, signedIn, signedOut, signedOutByNewPassword, visitor } from '../accounts/session';
import { clientAddress } from '../addresses';
import { lastRestore } from '../database/restores';
import { sendLarge } from '../http/answers';
import { readJson, RECORDING_KB } from '../http/requests';
import { parse } from '../json';
import { addReport } from '../moderation/reports';

const accountId = z.guid({ error: 'An account’s id is a UUID.' }).toLowerCase();
const recovery = z.object({ name: playerName, recoveryCode: z.string(), password: newPassword });
const passwordChange = z.object({ current: typedPassword, password: newPassword });
const report = z.union(
  [z.object({ player: playerName }), z.object({ challenge: z.string() }), z.object({ level: z.string() })],
  {
    error: 'A report names a “player”, a “challenge” or a “level”.',
  },
);

export const accountRoutes = Router()
  .post('/api/accounts', async (request, response) => {
    const { name, password } = await readJson(request, z.object({ name: playerName, password: newPassword }));
    const { account, recoveryCode } = await accounts.signUp(name, password, clientAddress(request.headers));
    // To sign in afterwards would take a second hash.
    response.set('Set-Cookie', await signInCookie(request, account));
    response.status(201).json({ ...accounts.describeAccount(account), recoveryCode });
  })
  .post('/api/accounts/recover', async (request, response) => {
    const { name, recoveryCode, password } = await readJson(request, recovery);
    const changed = await resetPassword(name, recoveryCode, password, clientAddress(request.headers));
    response.json({ recoveryCode: changed.recoveryCode });
  })
  .get('/api/accounts/:id', async (request, response) => {
    const id = parse(accountId, request.params.id);
    const isDeleted = await accounts.wasDeleted(id);
    const isKnown = isDeleted || (await accounts.findAccount('id', id));
    response.json({ isDeleted, isUnknown: isKnown ? undefined : true });
  })
  .get('/api/account', async (request, response) => {
    const [account, restore] = [await visitor(request), await lastRestore()];
    response.json({ account: account ? accounts.describeAccount(account) : null, restore });
  })
  .patch('/api/account', async (request, response) => {
    const account = await signedIn(request);
    const { name } = await readJson(request, z.object({ name: playerName }));
    response.json({ account: await accounts.renameAccount(account, name) });
  })
  .delete('/api/account', async (request, response) => {
    const [account, address] = [await signedIn(request), clientAddress(request.headers)];
    if (account.password !== null) {
      const { password } = await readJson(request, z.object({ password: typedPassword }));
      await accounts.checkPassword(account.name, password, address, accounts.wrongPassword);
    }
    await accounts.deleteAccount(account);
    response.json({ account: null });
  })
  .put('/api/account/password', async (request, response) => {
    const ended = await signedOutByNewPassword(request);
    const account = ended ?? (await signedIn(request));
    const { current, password } = await readJson(request, passwordChange);
    const address = clientAddress(request.headers);
    const changed = await (ended
      ? repeatChange(account, password, address)
      : changePassword(account, current, password, address));
    if (!changed) throw signedOut();
    response.set('Set-Cookie', await signInCookie(request, changed.account));
    response.json({ recoveryCode: changed.recoveryCode });
  })
  .get('/api/account/export', async (request, response) => {
    const text = exportAccount(await signedIn(request));
    const send = (): Promise<void> => pipeline(text, response.attachment('kuvid-data.json'));
    await sendLarge(response, RECORDING_KB * 1024, send);
  })
  .post('/api/reports', async (request, response) => {
    const reported = await readJson(request, report);
    await addReport(reported, clientAddress(request.headers), (await visitor(request))?.id);
    response.status(201).json({});
  });
