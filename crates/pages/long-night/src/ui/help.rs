//! How to play.

use card_table::ui;
use leptos::prelude::{AnyView, use_context};
use long_night::numbers::{
    ATTACK_STEPS, MAX_CHARMS, MAX_DECK, MAX_HP, STEP, STREAK_LENGTH, TAB_STEP, TABLES, WAGER,
};
use long_night::{Edition, Keyword, NightCard, Setup};
use shell_model::Billing;

use crate::model::{Met, words};

pub(super) fn help(setup: Setup) -> AnyView {
    let (attack_step, tab_round) = (STEP * ATTACK_STEPS, setup.terms().tab_round);
    let stalling = match setup.terms().last_orders {
        None => "Pass up a sure win, and nothing heals you at that table.".to_owned(),
        Some(round) => format!(
            "From round {round}, or once you pass up a sure win, it is last orders: healing gives shield instead."
        ),
    };
    let mut rules = vec![
        ("The night", format!(
            "Win {TABLES} tables with the same {MAX_HP} HP. Every third is a host, who brings a rule of their own. \
             Each round you play one card and draw one, and then every rival plays at you."
        )),
        ("The streak", format!(
            "Your cards form a row of up to {STREAK_LENGTH} different types. Each card already there adds {STEP}% to \
             your next, or {attack_step}% to ATTACK. A repeated type starts again. Cards show their final numbers."
        )),
        ("Tells", "A rival has five known cards, and plays them all before any comes again. Their gesture never lies: \
             the next card is one of the lit ones. Press a rival to read their cards and habit.".to_owned()),
        ("Face down", "TRAP and REFLECT last until their owner’s next turn, and strike whoever they catch. \
             CHAOS wrecks a TRAP and STEAL wrecks a REFLECT, so you can guess, or guard and wait.".to_owned()),
        ("Shields", "They stack, last the table, and stop only ATTACK and CHAOS.".to_owned()),
        ("PASS", "Swap any cards and keep your streak. The first at each table is free; another ends your turn.".to_owned()),
        ("The tab", format!(
            "From round {tab_round} each turn costs you {TAB_STEP} HP more than the last. {stalling}"
        )),
        ("Prizes", format!(
            "Each win offers a card, and then what its table pays. You can hold {MAX_DECK} cards and {MAX_CHARMS} charms."
        )),
    ];
    if let Some(single) = setup.single {
        let met = Met::of(use_context::<Billing>().as_ref());
        let goal = "Bring your rival to 0 HP first. Each round you play one card and draw one, and \
                    then they play one.";
        rules[0] = ("The table", goal.to_owned());
        rules.retain_mut(|(heading, text)| match *heading {
            "The streak" => met.streak,
            "Face down" => met.face_down,
            "PASS" => {
                if single.free_passes == 0 {
                    *text = "Swap any cards and keep your streak. It ends your turn.".to_owned();
                }
                met.passing
            }
            heading => heading != "Prizes",
        });
    } else if setup.edition != Edition::First {
        rules.extend(second_edition());
    }
    rules.push(("Keys", "Digits pick a card or a prize, 6 to 8 aim, and Enter confirms. P passes, H gives a hint, D shows \
        the deck, M opens the menu, and Space hurries the rivals.".to_owned()));
    ui::help(&rules, &|card| NightCard::plain(card).text())
}

fn second_edition() -> [(&'static str, String); 6] {
    let keywords = Keyword::ALL.map(|it| format!("{}: {}", it.name(), it.text()));
    [
        ("Sets", "A night’s prizes come from three sets of cards and charms. A named card has one of the seven \
             types, or is wild. It may join your deck, or replace any card.".to_owned()),
        ("Keywords", keywords.join(" ")),
        ("Poison", words::POISON.to_owned()),
        ("Chips", "Each win pays chips, to spend at the bar before each host.".to_owned()),
        ("Wagers", format!(
            "Bet {WAGER} chips as you sit down. Win the table on the wager’s terms, and it pays. A card that would lose it says so."
        )),
        ("Levels", "Each run that reaches the Cafe adds a level, and levels open wagers, the back room, sets, hosts \
             and decks. The daily run has everything. Hints are counted.".to_owned()),
    ]
}
