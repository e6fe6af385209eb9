import { type CssNode, generate, parse, walk } from '@eslint/css-tree';
import type { Identifier } from '@mdn/browser-compat-data';
import { data, isSupported, tooNewAmong } from './support';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

const groupsIn = (group: Identifier): Identifier[] => [
  group,
  ...Object.entries(group).flatMap(([name, inner]) => (name === '__compat' ? [] : groupsIn(inner))),
];
const newFunctions = tooNewAmong(groupsIn(types));
const newUnits = tooNewAmong([types.length]);
const lacks = (entry?: Identifier) => entry !== undefined && !isSupported(entry);

function tooNew(node: CssNode, property = '', isNested = false): string | false {
  switch (node.type) {
    case 'Atrule':
      return lacks(atRules[node.name]) && `@${node.name}`;
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return lacks(selectors[node.name]) && `:${node.name}`;
    case 'Rule':
      return isNested && lacks(selectors.nesting) && 'nesting';
    case 'FeatureRange':
      return lacks(atRules.media.range_syntax) && 'a range in a query';
    case 'Declaration':
      return lacks(properties[node.property]) && node.property;
    case 'Identifier':
      return (
        !lacks(properties[property]) &&
        lacks(properties[property]?.[node.name]) &&
        `${property}: ${node.name}`
      );
    case 'Function':
      return newFunctions.has(node.name) && `${node.name}(`;
    case 'Dimension':
      return newUnits.has(node.unit) && node.unit;
    default:
      return false;
  }
}

/** What is too new for the stated browsers in a style sheet, unless it is inside an `@supports` that asks for it. */
export function tooNewInStyles(css: string): string[] {
  const found = new Set<string>();
  const asked: string[] = [];
  const isSupports = (node: CssNode) => node.type === 'Atrule' && node.name === 'supports';
  walk(parse(css, { parseCustomProperty: true }), {
    enter(node) {
      if (isSupports(node)) asked.push(generate(node.prelude));
      if (node.type === 'FeatureRange' && this.atrule?.name !== 'media') return;
      const feature = tooNew(node, this.declaration?.property, this.rule !== null);
      if (feature && !asked.some((condition) => condition.includes(feature))) found.add(feature);
    },
    leave: (node) => void (isSupports(node) && asked.pop()),
  });
  return [...found];
}
