import type { Identifier } from '@mdn/browser-compat-data';
import { Linter, type Rule } from 'eslint';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import { browsers, data, tooNewAmong } from './support';

const interfaces = [data.api, data.javascript.builtins].flatMap((all) => Object.values(all));
const withStatics = (members: Identifier) =>
  Object.fromEntries(Object.entries(members).map(([name, entry]) => [name.replace(/_static$/, ''), entry]));
const newMethods = tooNewAmong(interfaces.map(withStatics));

/** The plug-ins cannot tell whose method is called. One that is too new, and that no script defines, is the browser's. */
function methodsRule(defined: Set<string>): Rule.RuleModule {
  return {
    create: (context) => ({
      ':matches(Property, MethodDefinition, PropertyDefinition) > .key, AssignmentExpression > .left > .property':
        ({ name }) => defined.add(name),
      'CallExpression[optional=false] > MemberExpression.callee[computed=false] > .property': (node) =>
        newMethods.has(node.name) && context.report({ node, message: node.name }),
    }),
  };
}

/** What is too new for the stated browsers in these scripts, each with the code around it. */
export function tooNewInScripts(scripts: string[]): string[] {
  const defined = new Set<string>();
  const config: Linter.Config[] = [
    compat.configs['flat/recommended'],
    es.configs['flat/restrict-to-es2023'],
    {
      plugins: { own: { rules: { methods: methodsRule(defined) } } },
      settings: { browsers, lintAllEsApis: true, ignoreConditionalChecks: true },
      rules: {
        'own/methods': 'error',
        // Safari has these from 16.4.
        'es-x/no-class-static-block': 'error',
        'no-restricted-syntax': [
          'error',
          {
            selector: 'Literal[value=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/]',
            message: 'A lookbehind in a string',
          },
        ],
      },
    },
  ];
  const found = scripts.flatMap((script) => {
    const lines = script.split('\n');
    return new Linter().verify(script, config).map(({ message, line, column }) => ({
      message,
      near: lines[line - 1].slice(Math.max(0, column - 60), column + 40),
    }));
  });
  return found
    .filter(({ message }) => !defined.has(message))
    .map(({ message, near }) => `${message}: ${near}`);
}
