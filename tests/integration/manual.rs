//! Each page of the manual is linked from the README.

use std::fs;

#[test]
fn the_readme_lists_every_page() {
    for page in fs::read_dir("docs").unwrap() {
        let name = page.unwrap().file_name().into_string().unwrap();
        assert!(include_str!("../../README.md").contains(&format!("(docs/{name})")), "{name}");
    }
}
