//! The end of a booked table.

use card_table::Likeness;
use card_table::ui::Finale;
use leptos::prelude::*;
use long_night::{Ending, View};

use super::run::Run;
use crate::model::words;

pub(super) fn verdict(run: Run, view: &View, ending: Ending) -> AnyView {
    let (venue, is_won) = (run.venue, ending == Ending::Won);
    let winner = if is_won { Likeness::player(true) } else { view.host.character().into() };
    let (title, verdict) = words::table_verdict(view, ending);
    let rounds = view.table.as_ref().map_or(0, |table| table.round());
    let blow = view.chronicle.biggest_blow;
    let tally = [
        ("Rounds", rounds.to_string(), String::new()),
        ("Biggest blow", blow.map_or(0, |it| it.amount).to_string(), String::new()),
        ("HP left", view.kit.hp.to_string(), String::new()),
    ];
    view! {
        <div class="ln-dusk" node_ref=run.stage.frame></div>
        <Finale venue is_won winner title verdict tally buttons=["Another night", "Main menu"] />
    }
    .into_any()
}
