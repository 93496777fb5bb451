//! Takes comments and layout out of the text that ships. Compression does the rest.

/// Whitespace stays wherever it could mean something, as in `a :hover` or `calc(1px + 2px)`.
pub(crate) fn css(source: &str) -> String {
    let mut out = String::new();
    let mut rest = source;
    let mut spaced = false;
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (token, after) = rest.split_at(token_length(rest));
        rest = after;
        if first.is_ascii_whitespace() {
            spaced = !out.is_empty();
            continue;
        }
        let needless = out.ends_with(['{', '}', ';', ',', ':', '(']) || "{};,)".contains(first);
        let is_whole_value = out.ends_with(':') && ";}".contains(first);
        if spaced && (!needless || is_whole_value) {
            out.push(' ');
        }
        if first == '}' && out.ends_with(';') {
            out.pop();
        }
        out += token;
        spaced = false;
    }
    out
}

/// The bytes in the string, escape or single character that `text` begins with.
fn token_length(text: &str) -> usize {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''));
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        }
        if quote.is_none() || (index > 0 && quote == Some(character)) {
            break;
        }
    }
    characters.offset()
}

/// Drops indentation and the lines that hold only a comment.
pub(crate) fn script(source: &str) -> String {
    let mut out = String::new();
    let mut in_comment = false;
    for line in source.lines().map(str::trim) {
        in_comment |= line.starts_with("/*") && (line.ends_with("*/") || !line.contains("*/"));
        if !in_comment && !line.is_empty() && !line.starts_with("//") {
            out.extend([line, "\n"]);
        }
        in_comment &= !line.ends_with("*/");
    }
    out
}
