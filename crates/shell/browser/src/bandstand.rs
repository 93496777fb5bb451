//! Keeps a moment of the band's samples queued. A release has it in a file of its own.

use std::cell::RefCell;

use band::{BLOCK, Band, RATE};
use wasm_bindgen::JsValue;

use crate::audio::{self, Mixer};
use crate::browser;
use crate::music::Request;

const BLOCK_SECONDS: f64 = BLOCK as f64 / RATE as f64;
/// The seconds that are queued. Less follows play more closely, and more rides out longer stalls.
const LEAST_LEAD: f64 = 0.25;
const MOST_LEAD: f64 = 1.0;
/// How much the lead shrinks with each block that is on time.
const EASING: f64 = 0.000_3;
/// So that catching up is never a long task.
const MOST_BLOCKS_AT_ONCE: usize = 12;
const FADE_SECONDS: f64 = 0.06;
/// What is left of the music under an effect.
const DUCKED: f32 = 0.55;

struct Bandstand {
    band: Band,
    /// When the unbroken run of queued samples begins and ends, by the context's clock.
    start: f64,
    end: f64,
    lead: f64,
}

thread_local! {
    static BANDSTAND: RefCell<Option<Bandstand>> = const { RefCell::new(None) };
}

/// Plays on for a moment. If it isn't called again in time, the music fades out.
pub fn perform(request: Request) {
    BANDSTAND.with_borrow_mut(|bandstand| {
        let bandstand = bandstand.get_or_insert_with(|| {
            let band = Band::new(request.mood.piece, browser::random_seed());
            Bandstand { band, start: 0.0, end: f64::MIN, lead: LEAST_LEAD }
        });
        audio::with_mixer(|mixer| bandstand.top_up(mixer, &request));
    });
}

impl Bandstand {
    fn top_up(&mut self, mixer: &Mixer, request: &Request) -> Result<(), JsValue> {
        let now = mixer.context.current_time();
        let spare = self.end - now - BLOCK_SECONDS / 2.0;
        if (-MOST_LEAD..0.0).contains(&spare) {
            // It has only just run dry, so the device is struggling.
            self.lead = (self.lead * 2.0).min(MOST_LEAD);
        }
        // More than was ever queued belongs to a context that has been replaced.
        if !(0.0..2.0 * MOST_LEAD).contains(&spare) {
            self.start = ((now / BLOCK_SECONDS).floor() + 2.0) * BLOCK_SECONDS;
            self.end = self.start;
        }
        if request.holds_breath {
            self.band.leader.hold_breath();
        }
        for _ in 0..MOST_BLOCKS_AT_ONCE {
            if self.end < now + self.lead {
                let [left, right] = &self.band.next_block(request.mood);
                mixer.queue(&[left, right], &mixer.fader, self.end)?;
                self.end += BLOCK_SECONDS;
                self.lead = (self.lead - EASING).max(LEAST_LEAD);
            }
        }

        let is_ducking = now < mixer.busy_until.get();
        let (share, seconds) = if is_ducking { (DUCKED, 0.02) } else { (1.0, 0.2) };
        let (gain, from) = (mixer.fader.gain(), now.max(self.start));
        gain.cancel_scheduled_values(now)?
            .set_target_at_time(request.loudness * share, from, seconds)?
            .set_target_at_time(0.0, self.end - FADE_SECONDS, FADE_SECONDS / 6.0)?;
        Ok(())
    }
}
