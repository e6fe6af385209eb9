import type { z } from 'zod';
import { count } from './words';

type Issue = z.core.$ZodIssue;
type Path = Issue['path'];

/** Messages are cut to this length, because one may quote any amount of a file. */
const mostLetters = 200;

const kinds: Record<string, string | undefined> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named values',
  record: 'a set of named values',
};

/** Passed as zod's `error`, so that an issue has a message only if its own schema gave it one. */
export const noDefaultMessage = () => '';

function bound(origin: string, limit: number | bigint, inclusive: boolean, side: 'least' | 'most'): string {
  if (origin === 'string') return `must have at ${side} ${count(Number(limit), 'character')}`;
  if (origin === 'array') return `must have at ${side} ${count(Number(limit), 'item')}`;
  if (inclusive) return `must be at ${side} ${limit}`;
  return `must be ${side === 'least' ? 'more' : 'less'} than ${limit}`;
}

/** A schema's own message is a sentence, unless it begins with "it", which stands for the field. */
const sentenceOf = ({ message }: Issue): string =>
  message.startsWith('it ') ? '' : message.slice(0, mostLetters);

/** What follows the name of the thing that is wrong. */
function complaint(issue: Issue): string {
  if (issue.message) return issue.message.slice('it '.length, mostLetters);
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${kinds[issue.expected] ?? 'something else'}`;
    case 'too_small':
      return bound(issue.origin, issue.minimum, issue.inclusive ?? true, 'least');
    case 'too_big':
      return bound(issue.origin, issue.maximum, issue.inclusive ?? true, 'most');
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    case 'unrecognized_keys':
      return `has "${issue.keys[0]?.slice(0, 60)}" in it, which Turncard does not know`;
    default:
      return issue.input === undefined ? 'is missing' : 'is not something that Turncard can use';
  }
}

/** A key as words: `halfLength` is "half length". */
export const spoken = (key: PropertyKey): string =>
  String(key)
    .slice(0, 60)
    .replace(/[a-z][A-Z]/g, (pair) => `${pair.charAt(0)} ${pair.charAt(1).toLowerCase()}`)
    .replaceAll('-', ' ');

const singular = (words: string): string =>
  words
    .replace(/ies$/, 'y')
    .replace(/(ch|sh)es$/, '$1')
    .replace(/([^s])s$/, '$1');

/** A key such as `by` or `createdAt` is no noun, so it is quoted as the file has it. */
const fieldWords = (key: PropertyKey): string =>
  /(^| )(at|by|for|into|to)$/.test(spoken(key))
    ? `the field "${String(key).slice(0, 60)}"`
    : `the ${spoken(key)}`;

/** Outermost first: "the chart", "island 3", "the name". */
function placesOn(path: Path): string[] {
  return path.flatMap((key, i) => {
    if (typeof key !== 'number') return typeof path[i + 1] === 'number' ? [] : fieldWords(key);
    const list = path[i - 1];
    return `${typeof list === 'string' ? singular(spoken(list)) : 'item'} ${key + 1}`;
  });
}

/** A mistake that a person can make in a form, as against a request that no page would send. */
function isTypingSlip(issue: Issue): boolean {
  if (typeof issue.path.at(-1) !== 'string') return false;
  if (issue.code === 'too_big' || issue.code === 'too_small') return issue.origin !== 'array';
  const isBlank = issue.input === '' || issue.input === null;
  return (
    issue.code === 'invalid_type' && (issue.expected === 'int' || (issue.expected === 'number' && isBlank))
  );
}

/** The sentence for a mistake in a form. The person can see the form, so it names only the field. */
export function issueInForm(issue: Issue, what: string): string {
  if (sentenceOf(issue)) return `That cannot be: ${sentenceOf(issue)}.`;
  const field = placesOn(issue.path).at(-1);
  if (!field) return `That is not ${what}.`;
  return `That ${isTypingSlip(issue) ? 'cannot be' : `is not ${what}`}: ${field} ${complaint(issue)}.`;
}

/** The sentence for a mistake in a file. It gives the whole path to the mistake, so that it can be found. */
export function issueInFile(issue: Issue, what: string): string {
  const place = placesOn(issue.path).reverse().join(' of ');
  const fault = sentenceOf(issue)
    ? `${place && `in ${place}, `}${sentenceOf(issue)}`
    : `${place || 'it'} ${complaint(issue)}`;
  return `That is not ${what}: ${fault}.`;
}
