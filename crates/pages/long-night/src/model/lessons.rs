//! The rules that a newcomer meets one at a time, each when it first matters.

use long_night::numbers::{STEP, WAGER};
use long_night::{Phase, Table, View};
use shell_model::Tip;

use super::offers::offers;

fn tip(id: &str, text: &str) -> Tip {
    Tip::new(format!("long-night/{id}"), text)
}

/// The lessons that fit this moment, the most pressing first.
pub fn lessons(view: &View) -> Vec<Tip> {
    let lesson = |id, text| vec![tip(id, text)];
    match (&view.phase, &view.table) {
        (Phase::Playing, Some(table)) => at_table(view, table),
        (Phase::Routes(routes), _) => {
            let mut tips =
                lesson("routes", "Your HP must last twelve tables. Either table pays a card too.");
            let text = format!(
                "Bet {WAGER} chips on a table’s wager, or just sit down. You must win the table too."
            );
            tips.extend(routes.iter().any(|it| it.wager.is_some()).then(|| tip("wager", &text)));
            tips
        }
        (Phase::Cards(_), _) => {
            let mut tips =
                lesson("cards", "A lean deck draws its best cards more often, so you may skip.");
            let text = "“Replace” takes a card in place of a weak one, and keeps your deck lean.";
            tips.extend(
                offers(view).iter().any(|it| it.swap.is_some()).then(|| tip("replace", text)),
            );
            tips
        }
        (Phase::Bar(_), _) => {
            lesson("bar", "The bar opens before each host. Chips that you keep go with you.")
        }
        (Phase::Charms(_), _) => {
            lesson("charms", "A charm works all night. Look for two that feed each other.")
        }
        (Phase::Playing | Phase::Favours { .. } | Phase::BackRoom(_) | Phase::Over(_), _) => {
            Vec::new()
        }
    }
}

fn at_table(view: &View, table: &Table) -> Vec<Tip> {
    let (rivals, round) = (table.rivals(), table.round());
    let holds_face_down = table.hand().iter().flatten().any(|held| held.card.lies_face_down());
    let counts = rivals.iter().any(|it| it.cards.iter().filter(|card| card.played).count() > 1);
    let streak = format!(
        "A streak! Each different type in the row adds {STEP}% to your next card, and twice that to ATTACK."
    );
    let rows = [
        ("play", round == 1, "Pick a card to see what it would do, then pick it again to play."),
        (
            "face-down",
            rivals.iter().any(|rival| !rival.face_down.is_empty()),
            "A face-down card strikes whoever attacks. CHAOS wrecks a TRAP and STEAL a REFLECT. Or wait it out.",
        ),
        (
            "tab",
            table.next_tab().0 == round,
            "The tab has opened: every turn now costs you HP, and more each round.",
        ),
        (
            "last-orders",
            table.is_last_orders(),
            "Last orders: for the rest of this table, healing gives you shield instead.",
        ),
        ("streak", !table.streak().is_empty(), &streak),
        ("tell", round > 1, "A tell never lies: a rival’s next card is one of the lit ones."),
        ("aim", table.targets().count() > 1, "Pick a card, then a rival, to choose your target."),
        ("count", counts, "Greyed cards are played. Count them, and a tell names one card."),
        (
            "pass",
            view.number > 1 && table.free_passes() > 0,
            "Your first PASS at a table is free: swap any cards, and still play.",
        ),
        (
            "set",
            view.number > 1 && holds_face_down,
            "Your TRAP or REFLECT lasts one round. Set it when a tell shows an attack.",
        ),
    ];
    let due = rows.into_iter().filter(|&(_, is_due, _)| is_due);
    due.map(|(id, _, text)| tip(id, text)).collect()
}
