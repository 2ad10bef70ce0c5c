//! The little that must be known of a source before it is built, read from its tokens.

/// How a comment opens, and how it closes.
pub(super) type Comment = (&'static str, &'static str);

/// The comments of C, which most of the languages share.
pub(super) const C_COMMENTS: &[Comment] = &[("//", "\n"), ("/*", "*/")];

/// The words and punctuation of a source, without its comments and strings.
pub(super) struct Code<'a> {
    pub(super) tokens: Vec<&'a str>,
}

impl<'a> Code<'a> {
    pub(super) fn new(source: &'a str, comments: &[Comment]) -> Self {
        let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        let mut rest = source.trim_start();
        let mut tokens = Vec::new();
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

    /// Whether it has the function `name` and none of the `readers`, the token sequences that read input.
    /// Any `main` or call beside that is the learner's own trial.
    pub(super) fn is_bare_function(&self, name: &str, readers: &[&[&str]]) -> bool {
        self.has(&[name]) && !readers.iter().any(|reader| self.has(reader))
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
    use super::Code;
    use crate::languages::Language;
    use crate::languages::cpp::CPP;
    use crate::languages::python::PYTHON;

    fn is_function(source: &str, language: &Language) -> bool {
        Code::new(source, language.comments)
            .is_bare_function("solution", language.input_readers.unwrap())
    }

    #[test]
    fn comments_and_strings_do_not_count() {
        assert!(is_function(
            "# input()\ndef solution(b):\n  print('stdin \\' input(')",
            &PYTHON
        ));
        assert!(!is_function(
            "def solution(b): pass\nprint(solution(eval(input())))",
            &PYTHON
        ));
        assert!(is_function(
            "int solution(B b) { /* cin >> 가 */ } int main() {}",
            &CPP
        ));
        assert!(!is_function("// solution\nint main() {}", &CPP));
    }
}
