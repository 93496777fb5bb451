//! What a game gives the shell.

use game_core::{Bot, Game, Match, Options, Record, Seat, Seed};
use leptos::prelude::AnyView;
use shell_model::{
    Achievement, Address, Choices, Contest, Credit, NewMatch, Save, UtcDay, share_address,
};

pub trait Page: Send + Sync + Sized + 'static {
    type Game: Bot;
    /// Choices that change only the look, such as the room.
    type Looks: Options;
    /// What the player jots down during a match. It is saved beside the match.
    type Notes: Options;

    /// What one sitting is called: "match", "run" or "case".
    const NOUN: &'static str = "match";
    /// What follows "Daily".
    const DAILY_NOUN: &'static str = "table";

    /// Whether the browser's Back leads from a table to the setup screen that it was reached from.
    const BACK_GOES_TO_SETUP: bool = false;

    /// Whether a newcomer is sent to the story to learn it, in place of [`Page::guided`].
    const TAUGHT_IN_STORY: bool = false;

    /// Whether music plays here even if the player hasn't asked for it everywhere.
    const HAS_BAND: bool = false;

    const ACHIEVEMENTS: &'static [Achievement<Self::Game>] = &[];

    /// How two goes at one table compare. Without it, a friend is sent only the deal.
    const CONTEST: Option<Contest<Self::Game>> = None;

    /// What a setup becomes where no link or date decides the deal, as by what the player has earned.
    fn fresh(setup: Setup<Self>) -> Setup<Self> {
        setup
    }

    /// Whether a setup arranges the table beyond what its screen offers, which makes it practice.
    fn is_arranged(_setup: &Setup<Self>) -> bool {
        false
    }

    /// Finishes a setup just before its deal, for work that has to be done in slices.
    fn prepare(setup: Setup<Self>, _seed: Seed) -> impl Future<Output = Setup<Self>> {
        std::future::ready(setup)
    }

    /// Steps through a match with every secret shown. The shell supplies the dialog around it.
    fn review(played: Match<Self::Game>, looks: Self::Looks) -> AnyView;

    /// The rules in force, in brief.
    fn how_to_play(setup: <Self::Game as Game>::Setup) -> AnyView;

    /// How far a sitting has come in this [`Game::round`], as it follows "Resume".
    fn how_far(round: u32) -> String {
        format!("round {round}")
    }

    /// Facts to keep for good about a sitting, finished or put down. [`Venue::marks`] has them all.
    fn marks(_played: &Match<Self::Game>) -> Vec<String> {
        Vec::new()
    }

    /// What happens to a sitting as it is put down. It counts in full if that ends it.
    fn play_on(played: &mut Match<Self::Game>) {
        played.play_opponents();
    }

    /// How a finished match went, in a few words that spoil nothing of its deal.
    fn summary(played: &Match<Self::Game>) -> String {
        let result = if played.game().winners().contains(Seat::PLAYER) { "Won" } else { "Lost" };
        format!("{result} in {}", Self::how_far(played.game().round()))
    }

    /// The address that deals the table of `record` again.
    fn address(record: &Record<Self::Game>) -> String {
        share_address(record)
    }

    /// The table that [`Page::address`] named, unless some of that is missing or bad.
    fn table_at(address: &Address) -> Option<NewMatch<Setup<Self>>> {
        NewMatch::at(address)
    }

    /// The daily of a date, which is the same for everyone.
    fn daily(day: UtcDay) -> (Setup<Self>, Seed) {
        (Setup::<Self>::default(), day.seed(Self::Game::MODE))
    }

    /// The table of the match that teaches the game, against Casual rivals, if there is one.
    fn guided() -> Option<(Setup<Self>, Seed)> {
        None
    }
}

pub(crate) fn credit<P: Page>(played: &Match<P::Game>) -> Credit {
    let earned = P::ACHIEVEMENTS.iter().filter(|achievement| (achievement.is_earned_by)(played));
    Credit {
        trophies: earned.map(|achievement| achievement.trophy.id).collect(),
        marks: P::marks(played),
        summary: if played.is_over() { P::summary(played) } else { String::new() },
        is_practice: P::is_arranged(&played.record().setup),
        showing: P::CONTEST.filter(|_| played.is_over()).map(|it| (it.showing)(played)),
    }
}

pub type PageChoices<P> = Choices<<<P as Page>::Game as Game>::Setup, <P as Page>::Looks>;
pub(super) type PageSave<P> = Save<<P as Page>::Game, <P as Page>::Looks, <P as Page>::Notes>;
pub(super) type Setup<P> = <<P as Page>::Game as Game>::Setup;
pub(super) type View<P> = <<P as Page>::Game as Game>::View;
pub(super) type Seen<P> = <<P as Page>::Game as Game>::Seen;
pub(super) type Move<P> = <<P as Page>::Game as Game>::Move;
