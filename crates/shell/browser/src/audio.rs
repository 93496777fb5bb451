//! Plays what `band` makes. It is silent until the first gesture, and wherever Web Audio is missing.

use std::cell::{Cell, RefCell};

use band::RATE;
pub use band::effects;
use band::effects::{CLICK, Tone};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioContext, AudioContextOptions, AudioContextState, AudioNode, Element, Event, GainNode,
    KeyboardEvent,
};

use crate::{browser, settings};

pub(crate) struct Mixer {
    pub(crate) context: AudioContext,
    output: AudioNode,
    /// The music's way to the output.
    pub(crate) fader: GainNode,
    /// Until when the music makes way for an effect, by the context's clock.
    pub(crate) busy_until: Cell<f64>,
    /// When it was first asked to start, if it has not been seen running since.
    asked_at: Option<f64>,
}

thread_local! {
    static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
    static IS_AWAKE: ArcRwSignal<bool> = ArcRwSignal::new(false);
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
        IS_AWAKE.with(|is_awake| is_awake.set(mixer.is_some()));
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

/// Whether a gesture has given leave to make sound. Reactive.
pub(crate) fn is_awake() -> bool {
    IS_AWAKE.with(Get::get)
}

/// Uses the mixer now or not at all, so nothing queues up behind a suspended context.
pub(crate) fn with_mixer(work: impl FnOnce(&Mixer) -> Result<(), JsValue>) {
    MIXER.with_borrow(|mixer| {
        // A sound that fails is not worth stopping a match for.
        _ = mixer.as_ref().filter(|mixer| mixer.is_running()).map(work);
    });
}

pub fn play(sound: &[Tone]) {
    let loudness = untrack(settings::current).loudness();
    if loudness > 0.0 {
        with_mixer(|mixer| mixer.play(sound, loudness));
    }
}

impl Mixer {
    fn new() -> Result<Self, JsValue> {
        // At the samples' own rate, one buffer joins the next without a seam.
        let options = AudioContextOptions::new();
        options.set_sample_rate(RATE as f32);
        let context = AudioContext::new_with_context_options(&options)?;
        let output: AudioNode = context.create_dynamics_compressor()?.into();
        output.connect_with_audio_node(&context.destination())?;
        let fader = context.create_gain()?;
        fader.gain().set_value(0.0);
        fader.connect_with_audio_node(&output)?;
        Ok(Self { context, output, fader, busy_until: Cell::new(0.0), asked_at: None })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn play(&self, sound: &[Tone], loudness: f32) -> Result<(), JsValue> {
        /// The music would flutter if it made way for every click.
        const SLIGHT_SECONDS: f64 = 0.12;
        let samples = effects::render(sound, loudness);
        let seconds = samples.len() as f64 / f64::from(RATE);
        if seconds > SLIGHT_SECONDS {
            // An effect has all but died away by two thirds of its length.
            let end = self.context.current_time() + seconds * 2.0 / 3.0;
            self.busy_until.set(end.max(self.busy_until.get()));
        }
        self.queue(&[&samples], &self.output, 0.0)
    }

    /// Silences what is queued of the music.
    pub(crate) fn fade_out(&self) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.fader.gain().cancel_scheduled_values(now)?.set_target_at_time(0.0, now, 0.03)?;
        Ok(())
    }

    /// Plays samples from the time `start`, or at once if that has passed.
    pub(crate) fn queue(
        &self,
        channels: &[&[f32]],
        into: &AudioNode,
        start: f64,
    ) -> Result<(), JsValue> {
        let (count, length) = (channels.len() as u32, channels[0].len() as u32);
        let buffer = self.context.create_buffer(count, length, RATE as f32)?;
        for (channel, samples) in (0..).zip(channels) {
            buffer.copy_to_channel(samples, channel)?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(into)?;
        source.start_with_when(start)
    }
}
