/** Runs in the page. It answers at once if it can, and otherwise at the first change that lets it. */
function watchPrompt({ since, orSaying, forPerson }) {
  const read = () => {
    const prompt = document.querySelector('[aria-label=Prompt]');
    const { asking = null, question: key = null } = prompt?.dataset ?? {};
    const text = prompt?.textContent ?? '';
    const isReady =
      since === undefined
        ? prompt && !(forPerson && text.includes('The bot is playing'))
        : !prompt || asking !== since || orSaying?.test(text);
    return isReady && { asking, key, text };
  };
  return (
    read() ||
    new Promise((resolve, reject) => {
      const giveUp = () => {
        const shown = [...document.querySelectorAll('[role=alert], [aria-label=Prompt] h2')];
        reject(new Error(`The question stayed: ${shown.map((each) => each.textContent).join(' / ')}`));
      };
      const timer = since === undefined ? undefined : setTimeout(giveUp, 20_000);
      const observer = new MutationObserver(() => {
        const found = read();
        if (!found) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve(found);
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    })
  );
}

/**
 * The prompt's asking number, question and words. It can wait for a question after the one numbered `since` (or for
 * words that match `orSaying`), or for one that is `forPerson`. A locator would search the whole page at each answer.
 */
export const readPrompt = (page, wanted = {}) => page.evaluate(watchPrompt, wanted);
