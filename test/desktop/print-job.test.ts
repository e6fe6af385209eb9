import { expect, test } from 'vitest';
import { afterPrinting, pdfName, pdfOptions, printerOptions, printRequestSchema } from '../../main/print-job';

const job = { name: "../Dragon's Tail", paper: 'A3', landscape: true } as const;

test("a printer and a PDF are given the sheets' paper, at full size", () => {
  expect(printerOptions(job)).toMatchObject({ pageSize: 'A3', landscape: true, scaleFactor: 100 });
  expect(pdfOptions(job)).toMatchObject({ preferCSSPageSize: true, scale: 1 });
});

test('the page cannot name a path or a printer', () => {
  expect(pdfName(job)).toBe('Dragon s Tail.pdf');
  expect(pdfName({ ...job, name: '🐙' })).toBe('Turncard.pdf');
  expect(printRequestSchema.safeParse(['pdf', job]).success).toBe(true);
  expect(printRequestSchema.safeParse(['printer', { ...job, deviceName: 'Office' }]).success).toBe(false);
});

test('cancelling is no failure, and a failure says what to do', () => {
  expect(afterPrinting(false, 'Print job canceled')).toEqual({ is: 'cancelled' });
  expect(afterPrinting(false, 'Invalid printer settings')).toEqual({
    is: 'failed',
    why: expect.stringMatching(/Invalid printer settings.*PDF/),
  });
});
