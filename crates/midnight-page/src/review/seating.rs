//! The table in small: every seat with its role, and an arrow for each thing done in this step.

use midnight_table::{Review, Role};
use table::Seat;

use super::grids::prime_suspect;
use super::parts::{block, person, styled, text};
use super::step::Step;
use crate::cast::icon;
use crate::prelude::*;

struct Arrow {
    from: Seat,
    to: Seat,
    icon: &'static str,
}

pub(super) fn table(review: &Review, step: Step) -> AnyView {
    let seats = review.roles.len();
    let seat = |(seat, _)| {
        let out = step.elimination(review, seat);
        let mut children = vec![person(review, seat)];
        children.extend(out.map(|when| text("when", &format!("Out {when}"))));
        let is_far = (seats + 1..3 * seats).contains(&(4 * seat.index()));
        let class = if is_far { "mtr-chair far" } else { "mtr-chair" };
        styled(class, "", format!("--from:{}", seat.index()), children)
    };
    let arrow = |Arrow { from, to, icon: name }| {
        let style = format!("--from:{};--to:{}", from.index(), to.index());
        styled("mtr-arrow", review.roles[from].id(), style, vec![icon(name)])
    };
    let arrows = block("mtr-arrows", arrows(review, step).into_iter().map(arrow).collect());
    let children = std::iter::once(arrows).chain(review.roles.entries().map(seat)).collect();
    styled("mtr-seating", "", format!("--seats:{seats}"), children)
}

/// The panel beside the table says all of this in words.
fn arrows(review: &Review, step: Step) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    let mut point = |from, to: Option<Seat>, icon| {
        arrows.extend(to.filter(|&to| to != from).map(|to| Arrow { from, to, icon }));
    };
    match step {
        Step::Deal | Step::Outcome => {}
        Step::Night(round) => {
            for (seat, pick) in review.rounds[round].night.picks.entries() {
                let icon = match review.roles[seat] {
                    Role::Detective => "lens",
                    Role::Doctor => "shield",
                    Role::Mafia | Role::Townsperson => "sight",
                };
                point(seat, pick, icon);
            }
        }
        Step::Talk(round) => {
            for line in &review.rounds[round].speeches {
                point(line.speech.speaker, line.speech.statement.accused(), "alarm");
                point(line.speech.speaker, line.speech.statement.defended(), "shield");
            }
        }
        Step::Suspicions(round) => {
            for (seat, _) in &review.rounds[round].suspicions {
                point(*seat, prime_suspect(&review.rounds[round], *seat), "eye");
            }
        }
        Step::Vote(round) => {
            for (seat, ballot) in
                review.rounds[round].vote.iter().flat_map(|vote| vote.ballots.entries())
            {
                point(seat, ballot, "chip");
            }
        }
    }
    arrows
}
