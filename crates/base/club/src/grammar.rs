//! Lists, numbers and capitals.

/// "A", "A and B" or "A, B and C", with `last` as the "and".
pub fn list(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    join(&items, last)
}

fn join(items: &[String], last: &str) -> String {
    match items {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        few => few.concat(),
    }
}

/// "1 card" or "2 cards"
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "no", "one" and so on to "ten", and then "many".
pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
        .get(count)
        .unwrap_or(&"many")
}

/// "once", "twice" or "3 times"
pub fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}

/// `text` with a capital at the start of each sentence.
pub fn capitalised(text: &str) -> String {
    let mut begins = true;
    let capitalise = |letter: char| {
        let shown = if begins { letter.to_ascii_uppercase() } else { letter };
        begins = matches!(letter, '.' | '!' | '?') || (begins && letter == ' ');
        shown
    };
    text.chars().map(capitalise).collect()
}

/// `clause` with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

/// Whether a wording speaks to somebody in words of its own: "you", "your" or a pet name.
pub fn has_hearer(wording: &str) -> bool {
    const ADDRESSES: [&str; 9] =
        ["you", "your", "yours", "yourself", "darling", "sugar", "honey", "friend", "boss"];
    let mut words = wording.split(|letter: char| !letter.is_ascii_alphabetic());
    words.any(|word| ADDRESSES.iter().any(|address| word.eq_ignore_ascii_case(address)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_any_length_reads_rightly() {
        let lists = [0, 1, 2, 3].map(|length| list(1..=length, "or"));
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
    }
}
