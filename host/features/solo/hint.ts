import type { Viewer } from '../../../engine/game';
import { same } from '../../../engine/json';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import type { Match } from '../../match/match';
import type { Session } from '../../session/session';

/** What the expert would do in a person's place, from that seat's view alone. */
export async function hintFor(
  room: Session,
  match: Match,
  asking: number,
  viewer: Viewer,
): Promise<ResultOf<'hint'> | Refusal> {
  const { help } = room.preferences;
  if (help === 'off') return refuse('Help in deciding is turned off.');
  const question = match.asked('umpire', asking);
  if (isRefusal(question)) return question;
  const { state } = match.position;
  const botView = match.loop.botViewOf(state, question);
  // Advice on a secret choice, or from a secret hand, would give it away.
  const { show } = match.referee;
  const anyone = { seats: [] };
  const isPublic =
    same(botView.view, show.state(state, anyone)) && same(botView.question, show.question(question, anyone));
  if (!isPublic && question.seat !== null && !viewer.seats.includes(question.seat))
    return refuse('That hand is on a phone, and a hint would give it away.');
  const hint = await room.thread.run(
    { task: 'hint', game: match.title.game.id, about: match.id, botView, challenge: match.challenge?.id },
    room.thinking,
  );
  if (!hint) return refuse('There is nothing to decide here.');
  if (help === 'table' && isPublic) {
    for (const screen of room.screens)
      if (screen.pass.role === 'table') screen.send({ type: 'hint', asking, why: hint.why });
  }
  return hint;
}
