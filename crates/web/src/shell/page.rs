//! What a game gives the shell.

use leptos::prelude::AnyView;
use shell_model::{Choices, Save};
use table::{Bot, Game, Match, Options};

use super::Host;

pub(crate) trait Page: Send + Sync + Sized + 'static {
    type Game: Bot;
    /// Choices that change only the look, such as the room.
    type Looks: Options;
    /// What the player jots down during a match. It is saved beside the match.
    type Notes: Options;

    /// The backdrop, with the table while [`Host::session`] has one and the setup otherwise.
    fn screen(host: Host<Self>) -> AnyView;

    /// Steps through a match with every secret shown. The shell supplies the dialog around it.
    fn review(played: Match<Self::Game>, looks: Self::Looks) -> AnyView;

    /// The rules in force, in brief.
    fn how_to_play(setup: <Self::Game as Game>::Setup) -> AnyView;
}

pub(crate) type PageChoices<P> = Choices<<<P as Page>::Game as Game>::Setup, <P as Page>::Looks>;
pub(super) type PageSave<P> = Save<<P as Page>::Game, <P as Page>::Looks, <P as Page>::Notes>;
pub(super) type View<P> = <<P as Page>::Game as Game>::View;
pub(super) type Seen<P> = <<P as Page>::Game as Game>::Seen;
pub(super) type Move<P> = <<P as Page>::Game as Game>::Move;
