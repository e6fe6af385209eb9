import { expect, onTestFinished, test, vi } from 'vitest';

test('without `Intl.Segmenter`, names still come apart into the same letters', async () => {
  const names = ['Zoe\u0308 O’Neil', '👩🏽‍🚀🇬🇧🇫🇷 Crew', '👨‍👩‍👧 1️⃣ ❤️', 'नीला', '山田 한글', ''];
  const segmenter = new Intl.Segmenter('en');
  vi.stubGlobal('Intl', Object.create(Intl, { Segmenter: { value: undefined } }));
  onTestFinished(() => void vi.unstubAllGlobals());
  // The query makes it a module of its own, which no other test shares.
  const { lettersOf } = await import('../../../engine/words.ts?no-segmenter');
  for (const name of names)
    expect(lettersOf(name)).toEqual([...segmenter.segment(name)].map(({ segment }) => segment));
});
