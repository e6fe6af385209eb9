/** Seeded runs are cut short to keep the whole suite quick, unless TURNCARD_LONG is set. */
export const isLong = Boolean(process.env.TURNCARD_LONG);

export const howMany = ({ short, long }) => (isLong ? long : short);

/** The seeds of a test that is also a part of `npm run stress`, which gives it a count and a seed of its own. */
export function seedsOf(lengths) {
  const { count = howMany(lengths), seed = 'stress' } = JSON.parse(process.env.TURNCARD_STRESS ?? '{}');
  return Array.from({ length: count }, (_, number) => `${seed}/${number}`);
}
