//! The sentences that all voices share.

use club::{Blanks, Script};

const SCRIPT: Script = Script(include_str!("script.txt"));

/// The two parts of `topic`'s wording. The second may be empty.
pub(super) fn parts(topic: &str) -> (&'static str, &'static str) {
    let wording = SCRIPT.get(topic);
    wording.split_once(" | ").unwrap_or((wording, ""))
}

/// The shortest wording of a report's `topic`.
pub(super) fn on_a_slip(topic: &str) -> &'static str {
    SCRIPT.wordings(&format!("slip-{topic}")).next().unwrap_or_else(|| parts(topic).0)
}

/// The wording of `topic`, to stand inside a sentence.
pub(super) fn clause(blanks: &Blanks, topic: &str) -> String {
    let mine = format!("{topic}-mine");
    let is_mine = blanks.is_about_speaker() && SCRIPT.has(&mine);
    blanks.clause(SCRIPT.get(if is_mine { &mine } else { topic }))
}

/// The wording of `topic`, with its capitals.
pub(super) fn say(blanks: &Blanks, topic: &str) -> String {
    club::capitalised(&clause(blanks, topic))
}

#[cfg(test)]
mod tests {
    use super::SCRIPT;

    #[test]
    fn the_code_spells_each_topic_as_the_script_does() {
        let code = [
            include_str!("argument.rs"),
            include_str!("facts.rs"),
            include_str!("narrator.rs"),
            include_str!("notebook.rs"),
            include_str!("report.rs"),
            include_str!("secrets.rs"),
            include_str!("speech.rs"),
            include_str!("whispers.rs"),
        ];
        for (topic, _) in SCRIPT.entries() {
            let quoted =
                format!("{:?}", topic.trim_end_matches("-mine").trim_start_matches("slip-"));
            assert!(code.iter().any(|file| file.contains(&quoted)), "{topic}");
        }
    }
}
