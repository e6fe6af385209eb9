import type { Refusal } from '../engine/refusal';
import type { ResultOf } from '../protocol/messages';
import type { Request, RequestOf } from '../protocol/requests';
import type { Session, Screen } from './session/session';

export type Served<Type extends Request['type']> =
  ResultOf<Type> | Refusal | Promise<ResultOf<Type> | Refusal>;

/** What the host does for each of some requests. */
export type Handlers<Type extends Request['type']> = {
  [Each in Type]: (room: Session, request: RequestOf<Each>, screen: Screen) => Served<Each>;
};

/** The types of a list of request schemas. */
export type TypesOf<Schemas extends readonly { shape: { type: { value: string } } }[]> =
  Schemas[number]['shape']['type']['value'];
