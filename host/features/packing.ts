import type { SessionListener } from '../session/listener';
import type { Writer } from '../session/session';

/** Packs a finished game's journal as it is left. An unfinished one may be taken up again at once, and waits for a start. */
export function journalPacker(session: Writer): SessionListener {
  let open = session.match;
  return {
    committed() {
      const left = open;
      open = session.match;
      if (left?.isOver && left.id !== open?.id) session.store.packJournals([left.id]);
    },
  };
}
