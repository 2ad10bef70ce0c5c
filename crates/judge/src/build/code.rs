//! The little that must be known of a source before it is built.

use super::language::Language;

/// The words and marks of a source, without its comments and strings.
pub(super) struct Code<'a> {
    tokens: Vec<&'a str>,
}

impl<'a> Code<'a> {
    pub(super) fn new(source: &'a str, language: Language) -> Self {
        let comments: &[(&str, &str)] = match language {
            Language::Python => &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\"")],
            _ => &[("//", "\n"), ("/*", "*/")],
        };
        let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        let (mut rest, mut tokens) = (source.trim_start(), Vec::new());
        while let Some(first) = rest.chars().next() {
            let length = if let Some((open, close)) =
                comments.iter().find(|(open, _)| rest.starts_with(open))
            {
                rest[open.len()..]
                    .find(close)
                    .map_or(rest.len(), |inner| open.len() + inner + close.len())
            } else if first == '"' || first == '\'' {
                quoted_length(rest, first)
            } else {
                let length = rest
                    .find(|c| !is_word(c))
                    .unwrap_or(rest.len())
                    .max(first.len_utf8());
                tokens.push(&rest[..length]);
                length
            };
            rest = rest[length..].trim_start();
        }
        Self { tokens }
    }

    fn has(&self, sequence: &[&str]) -> bool {
        self.tokens
            .windows(sequence.len())
            .any(|window| window == sequence)
    }

    /// Whether it has a `solution` and reads no input. Any `main` or call beside that is the learner's own trial.
    pub(super) fn is_bare_function(&self, language: Language) -> bool {
        let readers: &[&[&str]] = match language {
            Language::C | Language::Rust => return false,
            Language::Cpp => &[
                &["cin"],
                &["stdin"],
                &["scanf"],
                &["getchar"],
                &["getchar_unlocked"],
                &["read", "(", "0"],
            ],
            Language::Python => &[
                &["input", "("],
                &["stdin"],
                &["open", "(", "0"],
                &["read", "(", "0"],
                &["fileinput"],
            ],
            Language::Java => &[&["System", ".", "in"], &["FileDescriptor", ".", "in"]],
            Language::JavaScript => &[&["stdin"], &["readFileSync"], &["readSync"]],
        };
        self.has(&["solution"]) && !readers.iter().any(|reader| self.has(reader))
    }

    /// The public top-level class of a Java source, after which its file must be named.
    pub(super) fn public_class(&self) -> Option<&'a str> {
        let mut depth = 0;
        let top_level: Vec<&str> = self
            .tokens
            .iter()
            .copied()
            .filter(|&token| {
                depth += i32::from(token == "{") - i32::from(token == "}");
                depth == 0 && !["final", "abstract"].contains(&token)
            })
            .collect();
        top_level
            .windows(3)
            .find(|words| words[..2] == ["public", "class"])
            .map(|words| words[2])
    }

    /// The top-level class of a Java source that has a `main` method, with its package.
    pub(super) fn main_class(&self) -> Option<String> {
        let (mut depth, mut class) = (0, None);
        for words in self.tokens.windows(2) {
            depth += i32::from(words[0] == "{") - i32::from(words[0] == "}");
            match *words {
                ["class", name] if depth == 0 => class = Some(name),
                ["void", "main"] if depth == 1 => return Some(self.qualified(class?)),
                _ => {}
            }
        }
        None
    }

    /// The name of a class within the source's package.
    pub(super) fn qualified(&self, class: &str) -> String {
        match self.tokens.split_first() {
            Some((&"package", rest)) => {
                format!(
                    "{}.{class}",
                    rest.iter()
                        .copied()
                        .take_while(|&token| token != ";")
                        .collect::<String>()
                )
            }
            _ => class.to_owned(),
        }
    }
}

/// A string ends at its quote, or at the end of its line if that is missing.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            _ if character == quote || character == '\n' => return at + 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_do_not_count() {
        let is_function = |source, language| Code::new(source, language).is_bare_function(language);
        assert!(is_function(
            "# input()\ndef solution(b):\n  print('stdin \\' input(')",
            Language::Python
        ));
        assert!(!is_function(
            "def solution(b): pass\nprint(solution(eval(input())))",
            Language::Python
        ));
        assert!(is_function(
            "int solution(B b) { /* cin >> 가 */ } int main() {}",
            Language::Cpp
        ));
        assert!(!is_function("// solution\nint main() {}", Language::Cpp));
    }

    #[test]
    fn java_classes_are_found_at_the_top_level() {
        let source =
            "package a.b; /* public class No */ class P { public class In { char c = '}'; } }
            public final class 풀이 { public static void main(String[] args) {} }";
        let code = Code::new(source, Language::Java);
        assert_eq!(
            (code.public_class(), code.main_class()),
            (Some("풀이"), Some("a.b.풀이".into()))
        );
    }
}
