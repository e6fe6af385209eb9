import '@fontsource/barlow/500.css';
import '@fontsource/barlow/700.css';
import '@fontsource/bree-serif/400.css';

/** A canvas does not draw its text again when a font arrives. */
export const fontsLoaded = Promise.allSettled(
  ['500 1em Barlow', '700 1em Barlow', '1em "Bree Serif"'].map((font) => document.fonts.load(font)),
);
