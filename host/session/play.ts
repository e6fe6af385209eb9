import type { Seat } from '../../engine/game';
import type { Refusal } from '../../engine/refusal';
import { limits } from '../../protocol/limits';
import type { playRequests } from '../../protocol/requests';
import { makeCorrection, previewCorrection, recall } from '../match/corrections';
import type { Actor, Change, Match } from '../match/match';
import { lineOf, logPage } from '../match/showing';
import { refuse } from '../refusals';
import type { Client } from './clients';
import { type HandlersOf, inGame } from './handlers';
import type { SessionWith } from './session';

const actorOf = ({ access }: Client): Actor => (access.role === 'seat' ? access.seat : 'umpire');

/** Who gave the latest answers of a game, by the numbers of their questions. */
const answerers = new WeakMap<Match, [asking: number, client: Client][]>();
const answerersKept = 50;

/** Why a phone may give no command now, if it may not. */
function refuseCommand(match: Match, seat: Seat): Refusal | null {
  if (match.seats[seat]?.player !== 'person') return refuse('botsSeat');
  const most = limits.commandsInARow;
  const latest = match.journal.standing(0, match.head, most * match.seats.length);
  const unanswered = latest.slice(latest.findLastIndex(({ input }) => input?.kind === 'answer') + 1);
  return unanswered.filter(({ input }) => input?.seat === seat).length < most
    ? null
    : refuse('tooManyCommands', most);
}

export function playHandlers(
  session: SessionWith<'match' | 'change' | 'viewerOf'>,
): HandlersOf<typeof playRequests> {
  /** The match refuses a second answer to a question. If the first was someone else's, the refusal says whose. */
  function answer(match: Match, asking: number, client: Client, act: () => Change | Refusal) {
    const refusal = session.change(act);
    const latest = answerers.get(match) ?? [];
    if (!refusal) answerers.set(match, [...latest.slice(1 - answerersKept), [asking, client]]);
    const first = refusal?.code === 'questionClosed' && latest.find(([number]) => number === asking)?.[1];
    if (!first || first === client) return refusal;
    const name = first.access.role === 'seat' ? match.seats[first.access.seat]?.name : undefined;
    return refuse('answeredFirst', name);
  }

  return {
    answer: inGame(session, (match, { asking, answer: value }, client) =>
      answer(match, asking, client, () => match.answer(actorOf(client), asking, value)),
    ),
    deal: inGame(session, (match, { asking }, client) =>
      answer(match, asking, client, () => match.deal(actorOf(client), asking)),
    ),
    command: inGame(session, (match, { command }, client) => {
      const actor = actorOf(client);
      const refusal = actor === 'umpire' ? null : refuseCommand(match, actor);
      return refusal ?? session.change(() => match.command(actor, command));
    }),
    undo: inGame(session, (match) => session.change(() => match.undo())),
    redo: inGame(session, (match) => session.change(() => match.redo())),
    'older-log': inGame(session, (match, { before }, client) => {
      const viewer = session.viewerOf(client, match);
      const entries = match.entries(0, Math.min(before - 1, match.head), logPage);
      return entries.map((entry) => lineOf(match, entry, viewer));
    }),
    recall: inGame(session, (match, { line }, client) =>
      recall(match, line, session.viewerOf(client, match)),
    ),
    'preview-correction': inGame(session, (match, { line, answer }, client) =>
      previewCorrection(match, line, answer, session.viewerOf(client, match)),
    ),
    correct: inGame(session, (match, { line, answer, revision }) =>
      session.change(() => makeCorrection(match, line, answer, revision)),
    ),
  };
}
