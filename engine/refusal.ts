import type { z } from 'zod';
import { faultInFile, faultInForm, unworded } from './fault-words';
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
  (word: typeof faultInForm) =>
  <T>(schema: z.ZodType<T>, input: unknown, what: string): T | Refusal => {
    const result = schema.safeParse(input, { error: unworded, reportInput: true });
    return result.success
      ? result.data
      : refuse('invalid', word(assertDefined(result.error.issues[0], 'an issue'), what));
  };

/** Checks input where it enters. The refusal names the first thing that is wrong with it. */
export const read = reader(faultInForm);

/** The same for what was in a file, where the refusal also says where the fault is. */
export const readFiled = reader(faultInFile);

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
