import type { Refusal } from '../../engine/refusal';
import type { ResultOf } from '../../protocol/messages';
import type { Request, RequestOf } from '../../protocol/requests';
import type { Match } from '../match/match';
import { refuse } from '../refusals';
import type { Client } from './clients';

/** A handler whose result is null may return nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
type Served<Result> = Result | Refusal | (null extends Result ? void : never);

/** What the host does for each of some requests. */
export type Handlers<Type extends Request['type'] = Request['type']> = {
  [Each in Type]: (
    request: RequestOf<Each>,
    client: Client,
  ) => Served<ResultOf<Each>> | Promise<Served<ResultOf<Each>>>;
};

/** The handlers for a list of request schemas. */
export type HandlersOf<Schemas extends readonly { shape: { type: { value: Request['type'] } } }[]> = Handlers<
  Schemas[number]['shape']['type']['value']
>;

/** A phone's link is for one game. */
export const maySee = ({ access }: Client, match: Match): boolean =>
  access.role !== 'seat' || access.game === match.id;

/** For a request that must name the open game, and come from a client that may see it. */
export const inGame =
  <Request extends { game: string }, Result>(
    session: { readonly match: Match | null },
    serve: (match: Match, request: Request, client: Client) => Result,
  ) =>
  (request: Request, client: Client): Result | Refusal => {
    const { match } = session;
    return match?.id === request.game && maySee(client, match)
      ? serve(match, request, client)
      : refuse('notOpen');
  };
