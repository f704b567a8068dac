//! The walk through the classroom programs quotes them as they are.

use std::fs;

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn without_comments_and_indents(code: &str) -> String {
    Vec::from_iter(code.lines().map(str::trim).filter(|line| !line.starts_with("//"))).join("\n")
}

#[test]
fn every_excerpt_is_in_a_file_that_the_page_links_to() {
    let page = read("docs/programmes-fr.md");
    let linked = page.split("](../").skip(1).map(|rest| read(rest.split(')').next().unwrap()));
    let source = without_comments_and_indents(&String::from_iter(linked));
    let excerpts = page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let excerpts: Vec<_> = excerpts.map(without_comments_and_indents).collect();
    assert!(!excerpts.is_empty());
    for excerpt in excerpts {
        assert!(source.contains(&excerpt), "{excerpt}");
    }
}
