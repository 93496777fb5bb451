use tempfile::{TempDir, tempdir};

use super::*;

const OLD: [File; 2] = [file("app-1/site.js", "old code"), file("index.html", "old page")];
const NEW: [File; 2] = [file("app-2/site.js", "new code"), file("index.html", "new page")];

const fn file(path: &'static str, text: &'static str) -> File {
    File { path, bytes: text.as_bytes(), encoded: &[] }
}

fn with_old_export() -> TempDir {
    let folder = tempdir().unwrap();
    export(&OLD, folder.path()).unwrap();
    folder
}

fn put(folder: &TempDir, path: &str, text: &str) {
    replace(folder.path(), path, text.as_bytes()).unwrap();
}

fn text(folder: &TempDir, path: &str) -> String {
    fs::read_to_string(folder.path().join(path)).unwrap()
}

fn refusal(folder: &Path) -> String {
    export(&NEW, folder).unwrap_err().to_string()
}

#[test]
fn a_new_export_replaces_the_old_one_whole() {
    let folder = with_old_export();
    export(&NEW, folder.path()).unwrap();
    assert_eq!(text(&folder, "index.html"), "new page");
    assert_eq!(text(&folder, "app-2/site.js"), "new code");
    assert!(!folder.path().join("app-1").exists());
}

#[test]
fn an_export_that_fails_half_way_leaves_the_old_one_working() {
    let folder = with_old_export();
    let unwritable = [file("index.html", "new page"), file("app-2/\0", "new code")];
    export(&unwritable, folder.path()).unwrap_err();
    assert_eq!(text(&folder, "index.html"), "old page");
    assert_eq!(text(&folder, "app-1/site.js"), "old code");
    export(&NEW, folder.path()).unwrap();
    assert_eq!(text(&folder, "index.html"), "new page");
}

#[test]
fn other_files_stay_even_inside_a_folder_of_ours() {
    let folder = with_old_export();
    put(&folder, "CNAME", "mine");
    put(&folder, "app-1/notes.txt", "mine");
    export(&NEW, folder.path()).unwrap();
    assert_eq!([text(&folder, "CNAME"), text(&folder, "app-1/notes.txt")], ["mine", "mine"]);
}

#[test]
fn a_file_in_the_way_stops_the_export_before_anything_is_written() {
    for obstacle in ["index.html", "app-2"] {
        let folder = tempdir().unwrap();
        put(&folder, obstacle, "mine");
        assert!(refusal(folder.path()).starts_with(obstacle));
        assert_eq!(text(&folder, obstacle), "mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn an_edited_file_is_neither_replaced_nor_removed() {
    let folder = with_old_export();
    put(&folder, "app-1/site.js", "edited");
    export(&NEW, folder.path()).unwrap();
    assert_eq!(text(&folder, "app-1/site.js"), "edited");

    put(&folder, "index.html", "edited");
    assert!(refusal(folder.path()).starts_with("index.html"));
    assert_eq!(text(&folder, "index.html"), "edited");
}

#[test]
fn a_manifest_that_points_out_of_the_folder_is_refused() {
    let outer = tempdir().unwrap();
    let inner = outer.path().join("site");
    put(&outer, "mine.txt", "mine");
    fs::create_dir(&inner).unwrap();
    Manifest::of(&[file("../mine.txt", "mine")]).write(&inner).unwrap();
    assert!(refusal(&inner).contains("damaged"));
    assert_eq!(text(&outer, "mine.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn a_link_is_not_written_through() {
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("elsewhere", folder.path().join("index.html")).unwrap();
    assert!(refusal(folder.path()).starts_with("index.html"));
    assert!(!folder.path().join("elsewhere").exists());
}
