//! The names that `javac` and `java` need, found among a source's top-level classes by counting braces.

/// The public top-level class, after which the file must be named.
pub(super) fn public_class<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    let mut top_level = Vec::new();
    for &token in tokens {
        depth += depth_change(token);
        if depth == 0 && !["final", "abstract"].contains(&token) {
            top_level.push(token);
        }
    }
    top_level.windows(3).find_map(|words| match *words {
        ["public", "class", name] => Some(name),
        _ => None,
    })
}

/// The top-level class that has a `main` method, with its package.
pub(super) fn main_class(tokens: &[&str]) -> Option<String> {
    let mut depth = 0;
    let mut class = None;
    for words in tokens.windows(2) {
        depth += depth_change(words[0]);
        match *words {
            ["class", name] if depth == 0 => class = Some(name),
            ["void", "main"] if depth == 1 => return Some(qualified(tokens, class?)),
            _ => {}
        }
    }
    None
}

/// The name of a class within the source's package.
pub(super) fn qualified(tokens: &[&str], class: &str) -> String {
    let Some((&"package", rest)) = tokens.split_first() else {
        return class.to_owned();
    };
    let package: String = rest
        .iter()
        .copied()
        .take_while(|&token| token != ";")
        .collect();
    format!("{package}.{class}")
}

fn depth_change(token: &str) -> i32 {
    match token {
        "{" => 1,
        "}" => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::{main_class, public_class};
    use gridwright_source::{Language, Source};

    #[test]
    fn java_classes_are_found_at_the_top_level() {
        let source =
            "package a.b; /* public class No */ class P { public class In { char c = '}'; } }
            public final class 풀이 { public static void main(String[] args) {} }";
        let source = Source::new(source, Language::Java);
        let code: Vec<&str> = source.words().collect();
        assert_eq!(public_class(&code), Some("풀이"));
        assert_eq!(main_class(&code), Some("a.b.풀이".into()));
    }
}
