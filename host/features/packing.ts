import type { SessionListener } from '../session/listener';
import type { Writer } from '../session/session';

/** A long journal takes a tenth of a second to pack, and a restored backup may have hundreds. */
const mostAtOnce = 3;

/** Packs the journals of games that have been left. */
export const journalPacker = (session: Writer): SessionListener => ({
  committed({ hasSwitched }) {
    if (hasSwitched) session.store.packJournals(mostAtOnce);
  },
});
