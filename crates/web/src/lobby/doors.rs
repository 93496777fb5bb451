//! Each game's poster, pitch and way in.

use crate::prelude::*;
use crate::shell::{Listing, art};

pub(super) fn door(game: &'static Listing, stored: Trigger) -> AnyView {
    // Asked at once, so that a damaged save has been set aside before the lobby lists those.
    let round = Memo::new(move |_| {
        stored.track();
        (game.unfinished_round)()
    });
    round.get_untracked();
    let way_in = move || {
        round.get().map_or_else(|| "Play".to_owned(), |round| format!("Resume · round {round}"))
    };
    // A poster is a stack of art, which the stylesheet arranges.
    let poster = game.pitch.poster.iter().map(|name| art::image(name, "")).collect_view();
    view! {
        <section class=format!("door door--{}", game.id)>
            <div class="door__poster"><div>{poster}</div></div>
            <div class="door__text">
                <p class="door__genre">{game.pitch.genre}</p>
                <h2>{game.title}</h2>
                <p class="door__blurb">{game.pitch.blurb}</p>
                <div class="door__ways">
                    <a
                        class="shell-button shell-button--primary"
                        href=format!("#/{}", game.id)
                        aria-label=move || format!("{}: {}", way_in(), game.title)
                    >
                        {art::icon("icons/play")}
                        {way_in}
                    </a>
                    <a
                        class="shell-button"
                        href=format!("#/{}?daily", game.id)
                        aria-label=format!("Daily table: {}", game.title)
                    >
                        {art::icon("icons/calendar")}
                        <span>"Daily table"</span>
                    </a>
                </div>
            </div>
        </section>
    }
}
