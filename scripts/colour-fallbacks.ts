import type { Declaration, Plugin } from 'postcss';

const colour = String.raw`(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+?`;
const mixture = new RegExp(
  String.raw`color-mix\(\s*in \w+,\s*(${colour}) ([\d.]+)%,\s*(${colour})\s*\)`,
  'g',
);

/** The second colour is a ground that the first tints, so it stays unless the first has all but covered it. */
const unmixed = (value: string) =>
  value.replace(mixture, (_whole, tint: string, share: string, ground: string) =>
    Number(share) >= 67 ? tint : ground,
  );

const mixes = ({ value }: Declaration) => value.includes('color-mix(');

/**
 * Gives browsers without `color-mix()` one of its two colours. A plain fallback before it would not do: a value
 * with `var()` in it is accepted first, and found invalid only when it is too late to use another.
 */
export const colourFallbacks: Plugin = {
  postcssPlugin: 'colour-fallbacks',
  OnceExit(sheet, { AtRule }) {
    const declarations: Declaration[] = [];
    sheet.walkDecls((each) => void declarations.push(each));
    for (const block of new Set(declarations.filter(mixes).map(({ parent }) => parent))) {
      const own = declarations.filter(({ parent }) => parent === block);
      // Those that follow are repeated too, since they may override part of a shorthand.
      const repeated = own.slice(own.findIndex(mixes));
      const modern = new AtRule({ name: 'supports', params: '(color: color-mix(in srgb, red, red))' });
      repeated.at(-1)?.after(modern.append(repeated.map((each) => each.clone())));
      for (const each of repeated) each.value = unmixed(each.value);
    }
  },
};
