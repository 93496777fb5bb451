use club::{Character, Roster, Style, Viewer};
use game_core::{Game, Level, Transcribe};

use super::{VEGA, YOU, play_out, setups, table};
use crate::{Card, Event, LastHand, Rules, narrate, rules_summary, viewer};

fn classic() -> LastHand {
    table(Rules::Classic, &[100, 50])
}

#[test]
fn the_log_names_the_card_a_rival_considers_and_then_tells_what_it_did() {
    assert_eq!(classic().log_of("attack 1"), ["YOU strikes Vega for 22"]);
    for (text, told) in [
        ("attack 0", "Vega strikes YOU for 22"),
        ("defense", "Vega raises a prism shield (blocks 20)"),
        ("repair", "Vega repairs the survival device (+18 HP)"),
        ("reflect", "Vega arms a reflective field (blocks 16)"),
        ("trap", "Vega primes a hidden trap"),
        ("steal 0", "Vega steals 12 from YOU (+8 HP)"),
    ] {
        let considers = format!("Vega considers {}...", text.trim_end_matches(" 0"));
        assert_eq!(classic().turn_of(VEGA).log_of(text), [&considers, told]);
    }
    let chaos = &classic().turn_of(VEGA).log_of("chaos 0")[1];
    assert!(chaos.starts_with("CHAOS surges into YOU for ") && chaos.ends_with("(played by Vega)"));
}

#[test]
fn the_log_reports_damage_after_shield_and_trap_and_says_what_each_did() {
    let game = classic().shielded(VEGA, 20).with_set(VEGA, Card::Trap);
    assert_eq!(game.log_of("attack 1"), ["YOU strikes Vega for 30 (trap adds 28, 20 blocked)"]);
}

#[test]
fn the_log_names_a_rivals_face_down_card_only_when_it_springs() {
    let game = table(Rules::Cutthroat, &[20, 50]);
    assert_eq!(
        game.clone().turn_of(VEGA).log_of("trap"),
        ["Vega considers a face-down card...", "Vega sets a card face down"]
    );
    assert_eq!(
        game.clone().with_set(VEGA, Card::Reflect).log_of("attack 1"),
        ["Vega reflects 16 back at YOU", "YOU strikes Vega for 6 (16 reflected)"]
    );
    assert_eq!(
        game.with_set(VEGA, Card::Trap).log_of("attack 1"),
        [
            "Vega springs a trap on YOU for 28",
            "YOU fall before the hit lands",
            "YOU are eliminated",
            "Vega holds the last hand"
        ]
    );
}

#[test]
fn names_and_numbers_are_spans_of_their_own() {
    let mut game = classic();
    let played: Event = game.act("attack 1")[1];
    let line = narrate(&game.witness(YOU, &played).unwrap(), viewer(YOU)).remove(0);
    let styles: Vec<_> = line.spans().iter().map(|span| span.1).collect();
    let (you, vega) = (Style::Name(YOU), Style::Name(VEGA));
    assert_eq!(styles, [you, Style::Plain, vega, Style::Plain, Style::Number]);
}

#[test]
fn only_strikes_fails_to_agree_with_you() {
    for (setup, seed) in setups().flat_map(|setup| (0..5).map(move |seed| (setup, seed))) {
        let transcript = LastHand::transcript(&play_out(setup, seed, Level::Casual));
        for line in transcript.lines().filter_map(|line| line.strip_prefix("  YOU ")) {
            let verb = line.split(' ').next().unwrap();
            assert!(!verb.ends_with('s') || ["strikes", "pass"].contains(&verb), "{line}");
        }
    }
}

#[test]
fn the_log_follows_the_roster_and_the_reader() {
    let mut game = classic();
    let played: Event = game.act("attack 1")[1];
    let reader = Viewer::at(VEGA, Roster::seating([Character::Drew]));
    let lines = narrate(&game.witness(VEGA, &played).unwrap(), reader);
    assert_eq!(lines[0].to_string(), "Drew strikes you for 22");
}

#[test]
fn card_text_follows_the_rules_in_force() {
    let mut page = Vec::new();
    for rules in Rules::ALL {
        page.push(format!("# {}", rules.name()));
        page.extend(Card::ALL.map(|card| {
            let text = card.text(rules);
            let hazard = if text.hazard { " (hazard)" } else { "" };
            format!("{:8}{:6}{:13}{}{hazard}", text.name, text.value, text.short, text.rule)
        }));
        page.extend(rules_summary(rules));
    }
    insta::assert_snapshot!("cards", page.join("\n"));
}

/// These pin the deal, the rules, Casual's play and the log's wording.
#[test]
fn seeded_matches_play_as_they_always_have() {
    for (setup, seed) in setups().zip(1..) {
        let name = format!("{}-{}", setup.rules.id(), setup.players.id());
        insta::assert_snapshot!(name, LastHand::transcript(&play_out(setup, seed, Level::Casual)));
    }
}
