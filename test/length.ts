/** Seeded runs are cut short to keep the whole suite quick, unless TURNCARD_LONG is set. */
export const isLong = Boolean(process.env.TURNCARD_LONG);

export const howMany = ({ short, long }) => (isLong ? long : short);
