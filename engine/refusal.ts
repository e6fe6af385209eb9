import type { z } from 'zod';
import { issueInFile, issueInForm, noDefaultMessage } from './schema-words';
import { commonWords } from './refusal-words';

type Param = string | number | boolean | null | undefined | readonly (string | number)[];

/** A "no" with a reason. It changes nothing. Code may branch on `code`, and never on the sentence. */
export interface Refusal {
  code: string;
  params: Param[];
  /** The sentence that a player reads. */
  refused: string;
}

/** Declared as a method, so that each entry can name the narrower parameters that it takes. */
type Wording = string | { word(...params: Param[]): string }['word'];

type Refuse<Words> = <Code extends keyof Words & string>(
  code: Code,
  ...params: Words[Code] extends (...params: infer Params extends Param[]) => string ? Params : []
) => Refusal;

/** Makes the `refuse` of a game, or of the host, from its table of words. The common codes are included. */
export function refuser<Words extends Record<string, Wording>>(
  own: Words,
): Refuse<typeof commonWords & Words>;
export function refuser(own: Record<string, Wording>) {
  const words: Record<string, Wording> = { ...commonWords, ...own };
  return (code: string, ...params: Param[]): Refusal => {
    const wording = assertDefined(words[code], `words for ${code}`);
    return { code, params, refused: typeof wording === 'string' ? wording : wording(...params) };
  };
}

/** Refuses with one of the common codes. */
export const refuse = refuser({});

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;

const reader =
  (word: typeof issueInForm) =>
  <T>(schema: z.ZodType<T>, input: unknown, what: string, within: PropertyKey[] = []): T | Refusal => {
    const result = schema.safeParse(input, { error: noDefaultMessage, reportInput: true });
    if (result.success) return result.data;
    const issue = assertDefined(result.error.issues[0], 'an issue');
    return refuse('invalid', word({ ...issue, path: [...within, ...issue.path] }, what));
  };

/** Checks input where it enters. The refusal names the first thing that is wrong with it. */
export const read = reader(issueInForm);

/** Checks the content of a file. The refusal also says where in the file the mistake is, `within` any path given. */
export const readFiled = reader(issueInFile);

/** Reads input, and hands it to `take` if it is sound. Either may refuse it. */
export function readThen<T>(schema: z.ZodType<T>, input: unknown, what: string, take: (value: T) => unknown) {
  const value = read(schema, input, what);
  return isRefusal(value) ? value : take(value);
}

/** For what the code's own logic guarantees. A throw from here is a bug. */
export function assertDefined<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
