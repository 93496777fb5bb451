//! What the cards and How to play say, made from the numbers that the rules use.

use crate::card::{
    ATTACK_DAMAGE, CHAOS_DAMAGE, DEFENSE_SHIELD, REFLECT_BLOCK, REPAIR_HEALING, STEAL_DRAIN,
    STEAL_HEALING, TRAP_DAMAGE,
};
use crate::setup::LAST_SEAT_SHIELD;
use crate::{Card, HAND_SIZE, MAX_HP, Rules, SuddenDeath};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardText {
    pub name: &'static str,
    /// The number on the card's tab: `22`, `+18`, `10–35`.
    pub value: String,
    /// Two or three words, for a small card: `deal 22`.
    pub short: String,
    /// The rule in full.
    pub rule: String,
    /// The card harms whoever plays it, and should look like it.
    pub hazard: bool,
}

impl Card {
    pub fn text(self, rules: Rules) -> CardText {
        let (least, most) = CHAOS_DAMAGE.into_inner();
        let value = match (self, rules) {
            (Self::Attack, _) => ATTACK_DAMAGE.to_string(),
            (Self::Defense, _) => DEFENSE_SHIELD.to_string(),
            (Self::Repair, _) => format!("+{REPAIR_HEALING}"),
            (Self::Reflect, _) => REFLECT_BLOCK.to_string(),
            (Self::Trap, Rules::Classic) => format!("+{TRAP_DAMAGE}"),
            (Self::Trap, Rules::Cutthroat) => TRAP_DAMAGE.to_string(),
            (Self::Steal, _) => STEAL_DRAIN.to_string(),
            (Self::Chaos, _) => format!("{least}–{most}"),
        };
        let (short, rule) = match (self, rules) {
            (Self::Attack, _) => ("deal #", "Deal # damage to a rival."),
            (Self::Defense, _) => ("block #", "Block # of the next hit on you."),
            (Self::Repair, _) => ("# HP", "Restore your device: # HP."),
            (Self::Reflect, Rules::Classic) => ("block #", "A field blocks # of the next hit."),
            (Self::Reflect, Rules::Cutthroat) => {
                ("return #", "Face down. Block up to # of the next hit and send it back.")
            }
            (Self::Trap, Rules::Classic) => ("you take #", "On the next hit, you take # damage."),
            (Self::Trap, Rules::Cutthroat) => {
                ("ambush #", "Face down. The next rival to hit you takes #.")
            }
            (Self::Steal, _) => ("drain #", &*format!("Drain # HP and heal {STEAL_HEALING}.")),
            (Self::Chaos, _) => ("deal #", "Deal a random # damage."),
        };
        CardText {
            name: self.name(),
            short: short.replace('#', &value),
            rule: rule.replace('#', &value),
            value,
            hazard: (self, rules) == (Self::Trap, Rules::Classic),
        }
    }
}

/// The rules that the cards don't state, a short paragraph each.
pub fn rules_summary(rules: Rules) -> Vec<String> {
    let mut summary = vec![
        format!(
            "Everyone starts with {MAX_HP} HP and {HAND_SIZE} cards. On your turn, play a card and \
             draw another, or pass. The last one alive wins."
        ),
        "ATTACK and CHAOS are hits: they use up the target’s shield and trap. STEAL slips past \
         both. Shields don’t stack: the larger one stays."
            .to_owned(),
    ];
    match rules {
        Rules::Classic => summary.extend([
            "Your target is always the rival with the least HP.".to_owned(),
            "TRAP hurts its owner. Play it only to be rid of it.".to_owned(),
        ]),
        Rules::Cutthroat => summary.extend([
            format!(
                "You pick your target. The rival who moves last starts with a shield \
                 of {LAST_SEAT_SHIELD}."
            ),
            "TRAP and REFLECT share one face-down slot, so rivals can’t tell which you set. It \
             strikes first: an attacker that it eliminates deals no damage."
                .to_owned(),
            format!(
                "Sudden death starts in round {0}: ending your turn costs {1} HP, and {1} more each \
                 round.",
                SuddenDeath::FIRST_ROUND,
                SuddenDeath::STEP
            ),
        ]),
    }
    summary
}
