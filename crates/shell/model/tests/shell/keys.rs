use shell_model::shortcut_key;

#[test]
fn shortcuts_follow_the_key_where_the_layout_has_no_digit_or_latin_letter() {
    let presses = [
        ("AZERTY's digit row", "&", "Digit1", false, "1"),
        ("the same with Shift", "1", "Digit1", true, "1"),
        ("a Russian letter", "з", "KeyP", false, "p"),
        ("a Russian question mark", "?", "Digit7", true, "?"),
        ("a Dvorak letter, which is where it says", "p", "KeyR", false, "p"),
        ("the number pad", "3", "Numpad3", false, "3"),
        ("a named key", "Enter", "Enter", false, "Enter"),
    ];
    for (what, key, code, shifted, shortcut) in presses {
        assert_eq!(shortcut_key(key, code, shifted), shortcut, "{what}");
    }
}
