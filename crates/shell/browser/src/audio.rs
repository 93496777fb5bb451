//! Synthesized sound. It is silent until the first gesture, and wherever Web Audio is missing.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Math;
use leptos::prelude::{untrack, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, Element, Event, KeyboardEvent, OscillatorType,
};

use crate::{browser, settings};

/// One voice of a sound: `Tone::sine(660.0).to(220.0).at(80).lasting(300).gain(0.2)`.
#[derive(Clone, Copy)]
pub struct Tone {
    /// Noise if there is none.
    wave: Option<OscillatorType>,
    from_hz: f32,
    to_hz: f32,
    delay_ms: u16,
    length_ms: u16,
    attack_ms: u16,
    gain: f32,
}

impl Tone {
    const fn new(wave: Option<OscillatorType>, hz: f32) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, delay_ms: 0, length_ms: 150, attack_ms: 4, gain: 0.2 }
    }

    pub const fn sine(hz: f32) -> Self {
        Self::new(Some(OscillatorType::Sine), hz)
    }

    pub const fn triangle(hz: f32) -> Self {
        Self::new(Some(OscillatorType::Triangle), hz)
    }

    pub const fn square(hz: f32) -> Self {
        Self::new(Some(OscillatorType::Square), hz)
    }

    pub const fn saw(hz: f32) -> Self {
        Self::new(Some(OscillatorType::Sawtooth), hz)
    }

    /// A band of noise around `hz`.
    pub const fn noise(hz: f32) -> Self {
        Self::new(None, hz)
    }

    /// Glides to `to_hz`.
    pub const fn to(self, to_hz: f32) -> Self {
        Self { to_hz, ..self }
    }

    pub const fn at(self, delay_ms: u16) -> Self {
        Self { delay_ms, ..self }
    }

    pub const fn lasting(self, length_ms: u16) -> Self {
        Self { length_ms, ..self }
    }

    /// Fades in, where a tone is otherwise struck.
    pub const fn swelling(self, attack_ms: u16) -> Self {
        Self { attack_ms, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }
}

/// What every button and choice sounds like.
pub(super) const CLICK: &[Tone] = &[
    Tone::noise(2600.0).lasting(30).gain(0.12),
    Tone::sine(720.0).to(520.0).lasting(50).gain(0.06),
];

struct Mixer {
    context: AudioContext,
    output: AudioNode,
    noise: AudioBuffer,
    /// When it was first asked to start, if it has not been seen running since.
    asked_at: Option<f64>,
}

thread_local! {
    static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
}

pub fn install() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
    // Starting the mixer is slow, so a mouse starts it before the click that has work of its own.
    for gesture in ["mousedown", "click", "keydown"] {
        EventListener::new_with_options(&window(), gesture, options, on_gesture).forget();
    }
}

fn on_gesture(event: &Event) {
    // Browsers don't take these keys as leave to make sound.
    let key = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key);
    let idle_key = key.as_deref().is_some_and(|key| key.chars().count() > 1 && key != "Enter");
    if !event.is_trusted() || idle_key {
        return;
    }
    MIXER.with_borrow_mut(wake);
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let control = "input, summary, a, button:not([aria-disabled=true])";
    if event.type_() == "click"
        && target.is_some_and(|target| matches!(target.closest(control), Ok(Some(_))))
    {
        play(CLICK);
    }
}

/// After a call or Siri, iOS may leave a context interrupted for good. Only a new one then plays.
fn wake(mixer: &mut Option<Mixer>) {
    const PATIENCE_MS: f64 = 1000.0;
    let is_stuck = |it: &mut Mixer| {
        !it.is_running() && it.asked_at.is_some_and(|asked| browser::now() - asked > PATIENCE_MS)
    };
    if let Some(stuck) = mixer.take_if(is_stuck) {
        browser::ignore(stuck.context.close());
    }
    if mixer.is_none() {
        *mixer = Mixer::new().ok();
    }
    match mixer {
        Some(mixer) if mixer.is_running() => mixer.asked_at = None,
        Some(mixer) => {
            mixer.asked_at.get_or_insert_with(browser::now);
            browser::ignore(mixer.context.resume());
        }
        None => {}
    }
}

/// Plays a sound now or not at all, so nothing queues up behind a suspended context.
pub fn play(sound: &[Tone]) {
    let loudness = untrack(settings::loudness);
    MIXER.with_borrow(|mixer| {
        if let Some(mixer) = mixer
            && mixer.is_running()
            && loudness > 0.0
        {
            for tone in sound {
                // A sound that fails is not worth stopping a match for.
                _ = mixer.play(tone, loudness);
            }
        }
    });
}

impl Mixer {
    fn new() -> Result<Self, JsValue> {
        const NOISE_SAMPLES: u32 = 22_050;
        let context = AudioContext::new()?;
        let output: AudioNode = context.create_dynamics_compressor()?.into();
        output.connect_with_audio_node(&context.destination())?;
        let noise = context.create_buffer(1, NOISE_SAMPLES, context.sample_rate())?;
        let samples: Vec<_> =
            (0..NOISE_SAMPLES).map(|_| Math::random() as f32 * 2.0 - 1.0).collect();
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, output, noise, asked_at: None })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn play(&self, tone: &Tone, loudness: f32) -> Result<(), JsValue> {
        /// An exponential ramp can't reach zero.
        const SILENCE: f32 = 0.0001;
        let seconds = |ms: u16| f64::from(ms) / 1000.0;
        let start = self.context.current_time() + seconds(tone.delay_ms);
        let end = start + seconds(tone.length_ms);

        let envelope = self.context.create_gain()?;
        envelope
            .gain()
            .set_value_at_time(SILENCE, start)?
            .linear_ramp_to_value_at_time(tone.gain * loudness, start + seconds(tone.attack_ms))?
            .exponential_ramp_to_value_at_time(SILENCE, end)?;
        envelope.connect_with_audio_node(&self.output)?;

        let (source, pitch) = self.source(tone.wave, &envelope)?;
        pitch.set_value_at_time(tone.from_hz, start)?;
        pitch.exponential_ramp_to_value_at_time(tone.to_hz, end)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }

    fn source(
        &self,
        wave: Option<OscillatorType>,
        into: &AudioNode,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        if let Some(wave) = wave {
            let oscillator = self.context.create_oscillator()?;
            oscillator.set_type(wave);
            oscillator.connect_with_audio_node(into)?;
            let pitch = oscillator.frequency();
            return Ok((oscillator.into(), pitch));
        }
        let (noise, band) =
            (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
        noise.set_buffer(Some(&self.noise));
        noise.set_loop(true);
        band.set_type(BiquadFilterType::Bandpass);
        noise.connect_with_audio_node(&band)?.connect_with_audio_node(into)?;
        Ok((noise.into(), band.frequency()))
    }
}
