import { guided, onceGuided } from '../../../db/games';
import type { ScriptedInput } from '../../../engine/guide';
import { type Author, enter, type Input } from '../../../engine/position';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { guideRequests } from '../../../protocol/guide';
import type { ResultOf } from '../../../protocol/messages';
import type { RequestOf } from '../../../protocol/requests';
import { titleIn } from '../../catalogue';
import { type Change, Match } from '../../match/match';
import { isOver, readStored } from '../../match/stored';
import { refuse } from '../../refusals';
import { type HandlersOf, inGame } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { Reader, Writer } from '../../session/session';
import { guidanceOf, placeOf, setUpFor, waitsForLearner } from './place';

function progressOf({ store, catalogue }: Reader, kind: string) {
  const [row] = store.games.guided(kind);
  const stored = row && readStored(catalogue, row);
  if (!stored || isRefusal(stored)) return { progress: 'new' as const };
  return isOver(stored) ? { progress: 'finished' as const } : { progress: 'begun' as const, id: row.id };
}

/** A title has one guided game at a time, so a new one takes the place of the last. */
export function learn(
  session: Writer,
  kind: string,
  afresh: boolean,
  extra = false,
): ResultOf<'learn'> | Refusal {
  const { store, catalogue } = session;
  const title = titleIn(catalogue, kind);
  const guide = extra ? title?.game.guide?.extra : title?.game.guide;
  if (!title || !guide) return refuse('noGuide');
  const { id } = afresh || extra ? {} : progressOf(session, kind);
  if (id) return { id };
  return session.begin(() => {
    store.bin.destroy(store.games.guided(kind).map((row) => ({ is: 'game', id: row.id })));
    const name = `${title.game.title}, ${'name' in guide ? guide.name : 'first game'}`;
    return Match.begin(store, title, { name, setup: setUpFor(title.game, guide), challenge: guided });
  });
}

/** A game that an earlier release left at a choice which is no longer asked takes the proposal there. */
function passUnasked(match: Match, by: Author): boolean {
  const { referee, position, guide } = match;
  const [question] = referee.questions(position.state);
  if (question?.type !== 'choice' || !guide?.unasked?.includes(question.key)) return false;
  const { key, proposal: value } = question;
  play(match, { kind: 'answer', key, chapter: referee.chapter(position.state), value }, by);
  return true;
}

function playScripted(match: Match, { input }: ScriptedInput, by: Author): void {
  // Undo takes back a person's last input and all that follows, so only the first of the two is theirs.
  play(match, input, passUnasked(match, by) ? 'dealer' : by);
}

function play(match: Match, input: Input, by: Author): void {
  const done = match.commit(enter(match.referee, match.position, input, by));
  if (isRefusal(done)) throw new Error(`The guide was refused at ${input.key}: ${done.refused}`);
}

function steer(session: Writer, match: Match, order: RequestOf<'guide'>['do']): Change | Refusal {
  const task = guidanceOf(match)?.task;
  if (!task) return refuse('notGuided');
  switch (order) {
    case 'skip': {
      const next = placeOf(match)?.ahead[0];
      if (task.is !== 'skip' || !next) return refuse('nothingToSkip');
      playScripted(match, next, 'person');
      return 'step';
    }
    case 'rejoin':
      while (placeOf(match)?.strayed.length && !isRefusal(match.undo()));
      return 'rewritten';
    case 'leave': {
      session.store.games.setChallenge(match.id, onceGuided);
      const alone = Match.open(session.store, session.catalogue, match.id);
      if (isRefusal(alone)) throw new Error(alone.refused);
      return session.present(alone);
    }
  }
}

export const guideHandlers = (session: Writer): HandlersOf<typeof guideRequests> => ({
  guides: () =>
    session.catalogue
      .filter(({ game }) => game.guide)
      .map(({ game }) => ({
        kind: game.id,
        progress: progressOf(session, game.id).progress,
        extra: game.guide?.extra?.name,
      })),
  learn: ({ kind, afresh, extra }) => learn(session, kind, afresh, extra),
  guide: inGame(session, (match, request) => session.change(() => steer(session, match, request.do))),
});

export const guideListener: SessionListener = {
  /** Plays on to the learner's next input. None of it is a person's doing, so undo takes it back with their last. */
  beforeCommit(match) {
    const place = placeOf(match);
    if (!place || place.strayed.length > 0) return;
    for (const scripted of place.ahead) {
      if (waitsForLearner(place.guide, scripted)) return;
      playScripted(match, scripted, scripted.lesson < 0 ? 'start' : 'dealer');
    }
  },
  snapshot(match) {
    const guidance = guidanceOf(match);
    return { guidance: guidance && { ...guidance, extra: match.guide !== match.title.game.guide } };
  },
};
