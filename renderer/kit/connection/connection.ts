import { phoneKey } from './phone-key';
import { Socket } from './socket';

export const token = new URLSearchParams(location.search).get('token') ?? '';

export const overNetwork = !['127.0.0.1', 'localhost'].includes(location.hostname);

const query = new URLSearchParams({ token, ...(location.pathname === '/hand' && { key: phoneKey() }) });

/** The socket is opened before the rest of the page has loaded. A TV that is still pairing has none. */
export const socket =
  location.pathname === '/'
    ? null
    : new Socket(`ws://${location.host}/socket?${query.toString()}`, overNetwork);
