// Opens the AudioContext at whose rate sounds are made. It may stay suspended until a gesture, but its rate is known.

/** Past this, sounds would take many times the work and memory, for nothing that can be heard. */
const HIGHEST_RATE = 96_000;
const USUAL_RATE = 48_000;

export function openContext(): AudioContext {
  const context = new AudioContext();
  if (context.sampleRate <= HIGHEST_RATE) return context;

  void context.close();
  return new AudioContext({ sampleRate: USUAL_RATE });
}
