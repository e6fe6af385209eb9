const attributeOf = (tag: string, name: string) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

const tagsIn = (xml: string, name: string) => xml.match(new RegExp(`<(?:\\w+:)?${name}\\b[^<>]*`, 'g')) ?? [];

/** For each of a workbook's cell styles, how many digits a format such as `00` fills a figure out to. */
export function widthsIn(styles: string): number[] {
  const formats = new Map(
    tagsIn(styles, 'numFmt').map((tag) => [attributeOf(tag, 'numFmtId'), attributeOf(tag, 'formatCode')]),
  );
  return tagsIn(styles.split('cellXfs')[1] ?? '', 'xf').map(
    (tag) => formats.get(attributeOf(tag, 'numFmtId'))?.match(/^0{2,8}$/)?.[0].length ?? 0,
  );
}

const wholeFigure = /(<(?:\w+:)?c\s[^<>]*)(>\s*<(?:\w+:)?v>)(\d{1,8})(?:\.0)?(?=<)/g;

/** The reader ignores formats, but 04 and 4 are two skaters. So a figure that is shown with zeros is made that text. */
export const withLeadingZeros = (xml: string, widths: number[]): string =>
  xml.replace(wholeFigure, (cell, tag: string, between: string, digits: string) => {
    const width = widths[Number(attributeOf(tag, 's') ?? 0)] ?? 0;
    if (digits.length >= width || (attributeOf(tag, 't') ?? 'n') !== 'n') return cell;
    return `${tag.replace(/\st="n"/, '')} t="str"${between}${digits.padStart(width, '0')}`;
  });
