import type { PrintToPDFOptions, WebContentsPrintOptions } from 'electron';
import { z } from 'zod';
import { papers, type PrintJob, type PrintOutcome } from '../protocol/desktop';

export const printRequestSchema = z.tuple([
  z.enum(['printer', 'pdf']),
  z.strictObject({ name: z.string().max(500), paper: z.enum(papers), landscape: z.boolean() }),
]);

/** Electron's `window.print()` takes the printer's own paper and orientation, and not the page's `@page` rule. */
export const printerOptions = ({ paper, landscape }: PrintJob): WebContentsPrintOptions => ({
  pageSize: paper,
  landscape,
  margins: { marginType: 'none' },
  scaleFactor: 100,
  printBackground: true,
});

/** Without `preferCSSPageSize` the sheets would be scaled to fit. */
export const pdfOptions = ({ paper, landscape }: PrintJob): PrintToPDFOptions => ({
  preferCSSPageSize: true,
  pageSize: paper,
  landscape,
  margins: { top: 0, bottom: 0, left: 0, right: 0 },
  scale: 1,
  printBackground: true,
});

/** Only letters and digits of what a user typed go into a file's name. */
export const pdfName = ({ name }: PrintJob): string =>
  `${name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'Turncard'}.pdf`;

export function afterPrinting(success: boolean, reason: string): PrintOutcome {
  if (success) return { is: 'printed' };
  if (/cancel/i.test(reason)) return { is: 'cancelled' };
  return { is: 'failed', why: `It was not printed (${reason}). Save it as a PDF, and print that.` };
}
