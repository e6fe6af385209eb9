/** Milliseconds. The headless display runs at 60 Hz. */
const beat = 1000 / 60;

/**
 * The frames that reached the display while something was done, from Chromium's own trace. `times` has the time that
 * each took. A gap in which nothing on the page changed is a rest, and no frame's time.
 */
export async function framesDuring(browser, page, act) {
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline.frame', 'benchmark'],
  });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const when = (isWanted) =>
    traceEvents
      .filter(isWanted)
      .map(({ ts }) => ts / 1000)
      .sort((a, b) => a - b);
  const shown = when(({ name }) => name === 'Display::FrameDisplayed');
  const wanted = when(
    ({ name, ph, args }) =>
      name === 'PipelineReporter' && ph === 'b' && args.frame_reporter.state !== 'STATE_NO_UPDATE_DESIRED',
  );
  const times = [];
  let rested = true;
  for (const [i, time] of shown.slice(1).entries()) {
    const last = shown[i];
    const wasBusy =
      time - last < 1.5 * beat || wanted.some((begun) => begun > last && begun < last + 1.5 * beat);
    // The frame that ends a rest comes off the beat, so the next can follow it sooner than the display allows.
    if (wasBusy) times.push(rested ? Math.max(beat, time - last) : time - last);
    rested = !wasBusy;
  }
  return { drawn: shown.length, times };
}
