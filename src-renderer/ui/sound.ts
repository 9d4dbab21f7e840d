/** Each cue is a few short notes, as pitches in hertz. */
const cues = {
  yourMove: [523, 784],
  hurry: [880, 880, 880],
  dice: [196, 262, 220],
  gameOver: [523, 659, 784, 1047],
}

const noteGap = 0.08
const noteLength = 0.22
const volume = 0.04

let audio: AudioContext | undefined

/** Some browsers start sound only during a touch or a key press, and a cue comes later. */
export function wakeSound(): AudioContext {
  audio ??= new AudioContext()
  void audio.resume()
  return audio
}

export function playCue(cue: keyof typeof cues): void {
  const context = wakeSound()
  cues[cue].forEach((frequency, index) => {
    const start = context.currentTime + index * noteGap
    const note = new OscillatorNode(context, { type: 'triangle', frequency })
    const loudness = new GainNode(context)
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + noteLength)
    note.connect(loudness).connect(context.destination)
    note.start(start)
    note.stop(start + noteLength)
  })
}
