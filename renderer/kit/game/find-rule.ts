import { sectionsOf } from './rule-book';
import { allScreens } from '../../shell/registry';

/** Each game's rules have a letter of their own, so a number is in one book at most. */
export function screensWith(rule: string) {
  for (const screens of allScreens) {
    const section = sectionsOf(screens.ruleBook).find((each) => each.rule === rule);
    if (section) return { screens, section };
  }
  return undefined;
}
