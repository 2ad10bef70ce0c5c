//! Finding a problem by any of its names.

use gridwright_problems::{all, chapters, find, suggest};
use gridwright_text::Lang;

fn found(name: &str) -> Option<&'static str> {
    find(name).map(|problem| problem.about().name)
}

#[test]
fn every_name_leads_to_its_own_problem() {
    for about in all().iter().map(|problem| problem.about()) {
        assert!(!about.known_as.is_empty(), "{}", about.name);
        let aliases = about.aliases();
        let aliases = aliases.iter().map(String::as_str);
        for name in aliases.chain(about.known_as.iter().copied()) {
            assert_eq!(found(name), Some(about.name), "{name}");
        }
        assert_eq!(found(about.name), Some(about.name));
    }
}

#[test]
fn a_korean_name_is_found_however_it_is_spaced() {
    for name in [
        "벽 부수고 이동하기",
        "벽부수고이동하기",
        "벽_부수고-이동하기",
    ] {
        assert_eq!(found(name), Some("wall-breaker"));
    }
    assert_eq!(found("nqueen"), Some("queens"));
}

#[test]
fn a_miss_suggests_the_nearest() {
    for (typed, near) in [("테트리미노", "tetromino"), ("블록", "robot")] {
        assert_eq!((found(typed), suggest(typed)), (None, vec![near]));
    }
    assert_eq!(suggest("김치찌개"), [""; 0]);
}

#[test]
fn families_and_problems_say_what_they_teach_in_both_languages() {
    let families = chapters().iter().map(|chapter| chapter.teaches());
    let problems = all().iter().map(|problem| problem.about().teaches());
    for teaches in families.chain(problems) {
        assert_ne!(teaches.to(Lang::En), teaches.to(Lang::Ko));
    }
}
