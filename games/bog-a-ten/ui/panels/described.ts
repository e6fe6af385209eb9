/** A figure with a picture is read out as these words. */
export const described = (words: string, title = words) => ({ role: 'img', 'aria-label': words, title });
