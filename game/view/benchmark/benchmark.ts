// The benchmark that a player runs from the title: its progress bar and its screen of results.

import { type Client, element } from 'retake-engine/client';
import './benchmark.css';
import { type Run, runCourse } from './course.ts';
import { framesPerSecond, writeReport } from './report.ts';

/** The bar moves in steps, so that it costs few of the timed frames a repaint. */
const PROGRESS_STEPS = 50;

function showResults(client: Client, run: Run, leave: AbortController): HTMLElement {
  const report = element('pre', {}, writeReport(run, client.graphics));
  const copy = element('button', { type: 'button' }, 'Copy report');
  const back = element('button', { type: 'button', onclick: () => leave.abort() }, 'Back');

  copy.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(report.textContent);
      copy.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(report);
      copy.textContent = 'Selected: press Ctrl+C';
    }
  });

  const screen = element(
    'section',
    { className: 'retake-screen retake-veil benchmark-results', ariaLabel: 'Benchmark results' },
    element('h1', {}, `${Math.round(framesPerSecond(run))} frames a second`),
    report,
    element('p', {}, 'Frames wait for the display. The CPU and GPU times show how much is to spare.'),
    element('nav', {}, copy, back),
  );
  client.container.append(screen);
  copy.focus();
  return screen;
}

/** Runs the benchmark in a match of its own, and settles when the player leaves. The client is left paused. */
export async function runBenchmark(client: Client): Promise<void> {
  const leave = new AbortController();
  const left = new Promise((resolve) => leave.signal.addEventListener('abort', resolve));
  const subscriptions = [
    client.on('menu', (cause) => cause !== 'unlock' && leave.abort()),
    client.on('padMenu', (intent) => intent === 'back' && leave.abort()),
    // A tool can change the match, and takes time of its own.
    client.on('tool', () => leave.abort()),
  ];

  const bar = element('progress', { max: PROGRESS_STEPS, value: 0 });
  let shown: HTMLElement = element('label', { className: 'benchmark-progress' }, 'Benchmark', bar, 'Esc stops');
  client.container.append(shown);

  try {
    const run = await runCourse(client, leave.signal, (share) => {
      const step = Math.floor(share * PROGRESS_STEPS);
      if (step !== bar.value) bar.value = step;
    });

    shown.remove();
    if (run) shown = showResults(client, run, leave);
    await left;
  } finally {
    shown.remove();
    for (const unsubscribe of subscriptions) unsubscribe();
  }
}
