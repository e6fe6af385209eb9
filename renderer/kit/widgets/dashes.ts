/** For a chart's lines, so that they differ by more than colour. */
export const dashes = ['', '8 4', '2 4', '10 3 2 3', '16 4', '2 3 2 8', '5 8', '10 3 2 3 2 3'];
