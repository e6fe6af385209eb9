import { same } from '../../../engine/json';
import { isRefusal } from '../../../engine/refusal';
import type { Preferences } from '../../../protocol/preferences';
import { refuse } from '../../refusals';
import { type Handlers, inGame } from '../../session/handlers';
import type { SessionWith } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { attemptOf, markAttempt } from './attempt';

/** A hint is what the expert would do in a person's place, from that seat's view alone. */
export const hintHandlers = (
  session: SessionWith<'match' | 'clients' | 'viewerOf' | 'store' | 'write'>,
  botThread: Thread,
  whereHelpShows: () => Preferences['help'],
): Handlers<'hint'> => ({
  hint: inGame(session, async (match, { asking }, client) => {
    const help = whereHelpShows();
    if (help === 'off') return refuse('helpIsOff');
    const question = match.asked('umpire', asking);
    if (isRefusal(question)) return question;
    const { state } = match.position;
    const botView = match.loop.botViewOf(state, question);
    // Advice on a secret choice, or from a secret hand, would give it away.
    const { show } = match.referee;
    const anyone = { seats: [] };
    const isPublic =
      same(botView.view, show.state(state, anyone)) &&
      same(botView.question, show.question(question, anyone));
    if (!isPublic && question.seat !== null && !session.viewerOf(client, match).seats.includes(question.seat))
      return refuse('hintWouldTell');
    const about = { game: match.title.game.id, about: match.id };
    const hint = await botThread.run({ task: 'hint', ...about, botView, challenge: match.challenge?.id });
    if (!hint) return refuse('nothingToDecide');
    if (attemptOf(session.store, match.id)?.marks.includes('hints') === false) {
      const refusal = session.write(() => markAttempt(session.store, match.id, 'hints'));
      if (refusal) return refusal;
    }
    if (help === 'table' && isPublic) session.clients.tell({ type: 'hint', asking, why: hint.why }, 'table');
    return hint;
  }),
});
