//! Renders sounds and measures them, for the tests and for `cargo xtask sounds`.

use band::effects::{self, Tone, cards, mafia, run, story};
use band::{BLOCK, Band, Mood, RATE};
use ebur128::{EbuR128, Mode};

/// Samples of the left channel and the right, in turn.
pub struct Take(pub Vec<f32>);

impl Take {
    pub fn of_effect(sound: &[Tone]) -> Self {
        Self(effects::render(sound, 1.0).into_iter().flat_map(|sample| [sample; 2]).collect())
    }

    /// Records the band for `seconds` more.
    pub fn record(&mut self, band: &mut Band, mood: Mood, seconds: f32) {
        for _ in 0..(seconds * RATE as f32) as usize / BLOCK {
            let [left, right] = band.next_block(mood);
            self.0.extend(left.into_iter().zip(right).flat_map(<[f32; 2]>::from));
        }
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    /// In LUFS, over its whole length.
    pub fn loudness(&self) -> f64 {
        let mut meter = meter(Mode::I);
        meter.add_frames_f32(&self.0).unwrap();
        meter.loudness_global().unwrap()
    }

    /// In LUFS, over its loudest 400 ms.
    pub fn loudest_moment(&self) -> f64 {
        let mut meter = meter(Mode::M);
        let moments = self.0.chunks(RATE as usize / 10).map(|samples| {
            meter.add_frames_f32(samples).unwrap();
            meter.loudness_momentary().unwrap()
        });
        moments.fold(f64::MIN, f64::max)
    }
}

fn meter(mode: Mode) -> EbuR128 {
    EbuR128::new(2, RATE, mode).unwrap()
}

macro_rules! named {
    ($module:ident: $($name:ident)*) => {
        [$((concat!(stringify!($module), "-", stringify!($name)), $module::$name.to_vec())),*]
    };
}

/// Every effect by name, with those that vary at their fullest.
pub fn every_effect() -> Vec<(&'static str, Vec<Tone>)> {
    let mut all = vec![
        ("click", effects::CLICK.to_vec()),
        ("mafia-murmur", mafia::murmur(262.0).to_vec()),
        ("mafia-deal", mafia::deal(12)),
        ("run-streak_step", run::streak_step(5)),
        ("run-chips", run::chips(8)),
    ];
    all.extend(
        named!(cards: DEAL SELECT AIM HINT CONSIDER YOUR_TURN PASS THROW SNAP SHATTER DREAD),
    );
    all.extend(named!(cards: BLAST TOLL SUDDEN_DEATH ELIMINATED VICTORY DEFEAT FACE_DOWN));
    all.extend(named!(cards: ATTACK DEFENSE REPAIR REFLECT TRAP STEAL CHAOS));
    all.extend(named!(mafia: FLIP PLACE CHIP NIGHTFALL DEATH SAVE WHISPER HEARTBEAT GAVEL TIE));
    all.extend(named!(mafia: VICTORY DEFEAT));
    all.extend(named!(run: STREAK_BROKEN FULL_STREAK CHARM ENTRANCE TABLE_WON PRIZE BURN QUICK));
    all.extend(named!(run: POISON BELL DOOR));
    all.extend(named!(story: KNOCK CHIME BELL PAGE TOKEN));
    all
}
