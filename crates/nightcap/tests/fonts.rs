//! A character that the fonts lack is drawn in a system font, or not at all.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn the_fonts_have_every_character_of_the_games_words() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let listed = fs::read_to_string(crates.join("shell/browser/fonts/README.md")).unwrap();
    let folders = ["base/club", "rules", "tables", "pages", "story", "shell", "site"];
    for entry in folders.iter().flat_map(|folder| WalkDir::new(crates.join(folder))) {
        let path = entry.unwrap().into_path();
        let has_words = path
            .extension()
            .is_some_and(|it| ["rs", "txt", "html", "css"].iter().any(|kind| it == *kind));
        if has_words && !path.iter().any(|step| step == "tests" || step == "fonts") {
            let text = fs::read_to_string(&path).unwrap();
            let shown = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let missing =
                shown.flat_map(str::chars).find(|&it| !it.is_ascii() && !listed.contains(it));
            assert_eq!(missing, None, "in {}", path.display());
        }
    }
}
