import { type Command, InvalidArgumentError, Option } from 'commander';
import type { OddsFlag } from '../../engine/bots';
import { assertDefined } from '../../engine/refusal';
import { catalogue } from '../catalogue';
import { print, wholeNumber } from './flags';

function optionFor(name: string, { about, numbers }: OddsFlag): Option {
  const form = Object.keys(numbers).join(',');
  const ranges = Object.values(numbers);
  return new Option(`--${name} <${form}>`, about).makeOptionMandatory().argParser((text) => {
    const parts = ranges.length > 1 ? text.split(',').map((part) => part.trim()) : [text];
    if (parts.length !== ranges.length) throw new InvalidArgumentError(`It must be ${form}.`);
    return ranges.map(({ least, most }, i) => wholeNumber(least, most)(parts[i] ?? ''));
  });
}

export function addOdds(program: Command): void {
  const parent = program.command('odds').description('work out exact odds');
  for (const odds of catalogue.flatMap(({ bots }) => bots.odds)) {
    const command = parent.command(odds.name).description(odds.about);
    const options = new Map(Object.entries(odds.flags).map(([name, flag]) => [name, optionFor(name, flag)]));
    for (const option of options.values()) command.addOption(option);
    command.action((values: Record<string, number[]>) => {
      const { json, words } = odds.compute((name, index = 0) =>
        assertDefined(values[options.get(name)?.attributeName() ?? '']?.[index], `--${name}`),
      );
      print(command, json, [words]);
    });
  }
}
