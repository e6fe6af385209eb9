import { type Command, InvalidArgumentError, Option } from 'commander';
import { isRefusal, type Refusal } from '../../engine/refusal';

export const wholeNumber = (least: number, most: number) => (text: string) => {
  const value = Number(text);
  if (!/^\d+$/.test(text) || value < least || value > most) {
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  }
  return value;
};

export const dataFlag = (about = "the data folder (default: the app's own)") =>
  new Option('--data <dir>', about).argParser((folder) => {
    if (!folder.trim()) throw new InvalidArgumentError('It must name a folder.');
    return folder;
  });

/** A name must not be able to move a terminal's cursor, or turn the rest of a line round. */
export const printable = (name: string): string => name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

/** Ends the command with one line on standard error, and the exit code 1. */
export function fail(reason: string): never {
  throw new Error(printable(reason));
}

export const orFail = <T>(result: T | Refusal): T => (isRefusal(result) ? fail(result.refused) : result);

export const warn = (warning: string): void => console.error(`turncard: ${warning}`);

/** Prints a command's result: one JSON value under `--json`, and otherwise the words. */
export function print(command: Command, value: unknown, words: string[]): void {
  const { json } = command.optsWithGlobals<{ json?: boolean }>();
  console.log(json ? JSON.stringify(value) : words.join('\n'));
}

/** It is for developers, so the help leaves it out. */
export const exampleFlag = (): Option => new Option('--example', 'offer the example game too').hideHelp();
