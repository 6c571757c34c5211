// The buzzer's pin as a square wave, and the speaker's clips, tunes and scripts.
// A browser allows sound only after a first press.
import { one } from "./dom.js";

const LOUDNESS = 0.04;
const DELAY = 0.05; // seconds of slack, so that notes keep their rhythm however they arrive
const REST_MS = 3000;
const playing = { speech: null, tune: null };
const reader = window.speechSynthesis;
let audio, buzzer, gate;
let resting;
let heard = null; // the box's time of the last note played
let offset = 0; // from the box's clock to ours

function start() {
  if (!audio) {
    audio = new AudioContext();
    buzzer = new OscillatorNode(audio, { type: "square" });
    gate = new GainNode(audio, { gain: 0 });
    buzzer.connect(gate).connect(audio.destination);
    buzzer.start();
  }
  stayAwake();
}

// A running AudioContext keeps the processor busy, so it sleeps through silence.
function stayAwake() {
  const seconds = Math.max(...Object.values(playing).map((source) => source?.buffer.duration ?? 0));
  audio.resume();
  clearTimeout(resting);
  resting = setTimeout(() => audio.suspend(), 1000 * seconds + REST_MS);
}

function notes(notes) {
  const fresh = notes.filter(([time]) => time > (heard ?? Infinity));
  heard = notes.at(-1)[0];
  if (!audio) return;
  stayAwake();
  for (const [time, hertz] of fresh) {
    const ahead = time + offset - audio.currentTime;
    if (ahead < 0 || ahead > 10 * DELAY) offset = audio.currentTime + DELAY - time;
    if (hertz) buzzer.frequency.setValueAtTime(hertz, time + offset);
    gate.gain.setValueAtTime(hertz && !document.hidden ? LOUDNESS : 0, time + offset);
  }
}

function play(part, clip) {
  playing[part]?.stop();
  playing[part] = null;
  if (!clip?.samples || !audio || document.hidden) return;
  const samples = new Int16Array(Uint8Array.from(atob(clip.samples), (byte) => byte.charCodeAt()).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: clip.rate });
  buffer.copyToChannel(Float32Array.from(samples, (sample) => (sample * clip.gain) / 32768), 0);
  playing[part] = new AudioBufferSourceNode(audio, { buffer });
  playing[part].connect(audio.destination);
  playing[part].start();
  stayAwake();
}

const speech = (clip) => play("speech", clip);
const tune = (clip) => play("tune", clip);

// Only ever in a voice of this computer's own: the others send the words away.
function script(script) {
  if (!script || !audio || document.hidden) return;
  const voices = (reader?.getVoices() ?? []).filter((voice) => voice.localService && voice.lang.startsWith(script.language));
  const voice = voices.find((voice) => voice.default) ?? voices.find(({ lang }) => navigator.languages.includes(lang)) ?? voices[0];
  one("#mute").hidden = Boolean(voice);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(script.text.replace(/[<>[\]]/g, " ")); // no markup for the engine
  reader.speak(Object.assign(utterance, { voice, lang: voice.lang, pitch: script.pitch, volume: Math.sqrt(script.gain) }));
}

const stops = () => reader?.cancel();

export function switchOff() {
  stops();
  speech(null);
  tune(null);
  heard = null;
  gate?.gain.cancelScheduledValues(0).setValueAtTime(0, 0);
}

export function listen() {
  reader?.getVoices(); // some browsers list them only once asked
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, start, true);
}

export const painters = { notes, speech, tune, stops, script };
