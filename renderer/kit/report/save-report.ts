import { type Component, createApp, nextTick } from 'vue';
import { saveFile } from '../connection/files';
import styles from './report.css?raw';

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** Markup that the browser has written out itself, so that whatever was text stays text. */
async function markupOf(component: Component, props: Record<string, unknown>): Promise<string> {
  const sheet = document.createElement('main');
  const app = createApp(component, props);
  app.config.throwUnhandledErrorInProduction = true;
  app.mount(sheet);
  await nextTick();
  // On a phone, a wide table scrolls by itself and leaves the page alone.
  for (const table of sheet.querySelectorAll('table')) {
    const scroller = Object.assign(document.createElement('div'), { className: 'scroller' });
    table.replaceWith(scroller);
    scroller.append(table);
  }
  const markup = sheet.innerHTML.replaceAll('<!---->', '');
  app.unmount();
  return markup;
}

/** Saves a component as one page that needs no other file. It gets `report.css`, and neither stores nor styles of the app. */
export async function saveReport(
  title: string,
  component: Component,
  props: Record<string, unknown>,
): Promise<void> {
  const page = `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${Object.assign(document.createElement('title'), { textContent: title }).outerHTML}
<style>
${styles}</style>
</head>
<body>
<main>${await markupOf(component, props)}</main>
<footer>Made by Turncard, which is unofficial: the games’ authors have no part in it.</footer>
</body>
</html>
`;
  saveFile(title, 'html', new Blob([page], { type: 'text/html' }));
}
