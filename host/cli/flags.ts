import { type Command, InvalidArgumentError, Option } from 'commander';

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

export const warn = (warning: string): void => console.error(`turncard: ${warning}`);

/** Prints a command's result: one JSON value under `--json`, and otherwise the words. */
export function print(command: Command, value: unknown, words: string[]): void {
  const { json } = command.optsWithGlobals<{ json?: boolean }>();
  console.log(json ? JSON.stringify(value) : words.join('\n'));
}

/** It is for developers, so the help leaves it out. */
export const exampleFlag = (): Option => new Option('--example', 'offer the example game too').hideHelp();
