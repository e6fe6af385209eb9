import { phoneKey } from './phone-key';
import { Socket } from './socket';

export const token = new URLSearchParams(location.search).get('token') ?? '';

/** On a phone that has come from an open table's door: the code that it goes back there with. */
export const joinCode = new URLSearchParams(location.search).get('join');

export const overNetwork = !['127.0.0.1', 'localhost'].includes(location.hostname);

const query = new URLSearchParams({ token, ...(location.pathname === '/hand' && { key: phoneKey() }) });
if (joinCode !== null) query.set('claim', '');

/** The socket is opened before the rest of the page has loaded. A TV that is still pairing has none, nor has a phone at the door. */
export const socket = ['/', '/join'].includes(location.pathname)
  ? null
  : new Socket(`ws://${location.host}/socket?${query.toString()}`, overNetwork);
