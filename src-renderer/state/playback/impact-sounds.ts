/** A click for each frame that has an impact in it. It is off until asked for, each time that the app opens. */

import { say } from '../../../src-shared/words/say.ts'
import { notify } from '../notices.ts'
import { shownFrame, usePlayback } from './playback-state.ts'

/** In seconds. Clicks closer together than this would run into a buzz. */
const LEAST_GAP = 0.04
const LENGTH = 0.05
const PITCH = 900
const LOUDNESS = 0.2

let stop: (() => void) | undefined

export function switchImpactSounds(): void {
  stop?.()
  stop = stop ? undefined : listen(new AudioContext())
  notify('news', say(stop ? 'playback.soundsOn' : 'playback.soundsOff'))
}

function listen(audio: AudioContext): () => void {
  let last = -Infinity
  const unsubscribe = shownFrame.subscribe(({ impacts }, before) => {
    const isHeard = impacts > before.impacts && usePlayback.getState().playing
    if (!isHeard || audio.currentTime - last < LEAST_GAP) return
    last = audio.currentTime
    const tone = new OscillatorNode(audio, { frequency: PITCH })
    const fade = new GainNode(audio)
    fade.gain.setValueAtTime(LOUDNESS, last).exponentialRampToValueAtTime(LOUDNESS / 1000, last + LENGTH)
    tone.connect(fade).connect(audio.destination)
    tone.start()
    tone.stop(last + LENGTH)
  })
  return () => {
    unsubscribe()
    void audio.close()
  }
}
