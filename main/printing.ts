import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { reasonOf } from '../host/reason';
import { printChannel, type PrintJob, type PrintOutcome } from '../protocol/desktop';
import { answerPage } from './ipc';
import { afterPrinting, pdfName, pdfOptions, printerOptions, printRequestSchema } from './print-job';
import { saveOptions, withExtension } from './saving';

const toPrinter = (window: BrowserWindow, job: PrintJob) =>
  new Promise<PrintOutcome>((resolve) =>
    window.webContents.print(printerOptions(job), (success, reason) =>
      resolve(afterPrinting(success, reason)),
    ),
  );

async function toPdf(window: BrowserWindow, job: PrintJob): Promise<PrintOutcome> {
  // It is made first, because the page could be left while the dialog is open.
  const pdf = await window.webContents.printToPDF(pdfOptions(job));
  const name = pdfName(job);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...saveOptions(name),
    defaultPath: name,
  });
  if (canceled) return { is: 'cancelled' };
  const path = await withExtension(window, filePath, name);
  await writeFile(path, pdf);
  return { is: 'saved', file: basename(path) };
}

/** Lets this window alone print itself. The page never names a printer or a path. */
export function servePrinting(window: BrowserWindow, url: string): void {
  answerPage(window, url, printChannel, async (request): Promise<PrintOutcome> => {
    try {
      const [to, job] = printRequestSchema.parse(request);
      return await (to === 'pdf' ? toPdf : toPrinter)(window, job);
    } catch (error) {
      return { is: 'failed', why: `That did not work: ${reasonOf(error)}` };
    }
  });
}
