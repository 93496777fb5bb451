//! What a run plays: the checked setup, and who sits where.

use anyhow::{Result, anyhow, bail, ensure};
use game_core::{BadOption, Bot, Label, Level, Match, Options, Seat, Seed};
use story::Ending;

use super::flags::Sim;
use crate::games::Known;

/// A match that is still going after this round is stopped, and counted as unfinished.
pub(super) const LAST_ROUND: u32 = 300;
const MAFIA: Label = Label { kind: "side", name: "mafia" };

pub(super) struct Plan<G: Bot> {
    pub(super) setup: G::Setup,
    pub(super) seed: Seed,
    pub(super) ai: Level,
    pub(super) mafia: Option<Level>,
    pub(super) you: Option<Level>,
    pub(super) seek: Option<Ending>,
}

impl<G: Known> Plan<G> {
    pub(super) fn new(sim: &Sim) -> Result<Self> {
        let mut setup = G::Setup::default();
        // In this order, since the table's size, the edition and the deck decide what else is allowed.
        for (name, value) in [
            ("players", &sim.players),
            ("edition", &sim.edition),
            ("unlocks", &sim.unlocks),
            ("deck", &sim.deck),
            ("rules", &sim.rules),
            ("role", &sim.role),
            ("stake", &sim.stake),
        ] {
            match value.as_ref().map_or(Ok(()), |value| setup.set(name, value)) {
                Ok(()) => {}
                Err(BadOption::Unknown(_)) => bail!(
                    "--{name} doesn't apply to {}: `nightcap sim --help` says which game it is for",
                    G::TITLE
                ),
                Err(bad) => bail!("--{bad} in {}", G::TITLE),
            }
        }
        let seed = Seed(sim.seed);
        let sample = G::deal(&setup, seed, &mut |_, _| {});
        ensure!(
            sim.mafia.is_none() || sample.seats().iter().any(|seat| is_mafia(&sample, seat)),
            "--mafia doesn't apply to {}, which has no Mafia: use --ai or --you",
            G::TITLE
        );
        ensure!(
            sim.seek.is_none() || G::SEEKER.is_some(),
            "--seek doesn't apply to {}: only the story has endings",
            G::TITLE
        );
        let seek = sim.seek.as_deref().map(str::parse).transpose();
        let seek = seek.map_err(|bad| anyhow!("--{bad}"))?;
        Ok(Self { setup, seed, ai: sim.ai, mafia: sim.mafia, you: sim.you, seek })
    }

    /// Plays the run's match with this number, which alone decides it.
    pub(super) fn play(&self, number: u64, emit: &mut impl FnMut(&G, G::Event)) -> Match<G> {
        let mut played = Match::deal(self.setup.clone(), self.ai, self.seed.branch(number), emit);
        let levels = self.levels(played.game());
        while let Some((seeker, ending)) = G::SEEKER.zip(self.seek)
            && let Some(seat) = played.game().to_act().first()
        {
            let sought = (seat == Seat::PLAYER).then(|| seeker(&played, ending)).flatten();
            let action = sought.unwrap_or_else(|| played.bot_move(seat, levels[seat.index()]));
            played.play_offered(seat, action, emit);
        }
        played.play_out(|seat| levels[seat.index()], LAST_ROUND, emit);
        played
    }

    fn levels(&self, game: &G) -> [Level; Seat::LIMIT] {
        let mut levels = [self.ai; Seat::LIMIT];
        if let Some(level) = self.mafia {
            for seat in game.seats().iter().filter(|&seat| is_mafia(game, seat)) {
                levels[seat.index()] = level;
            }
        }
        if let Some(level) = self.you {
            levels[Seat::PLAYER.index()] = level;
        }
        levels
    }
}

fn is_mafia(game: &impl Bot, seat: Seat) -> bool {
    game.labels(seat).any(|label| label == MAFIA)
}
