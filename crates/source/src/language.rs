//! The little that differs between the languages' tokens.

/// A language in which a learner may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Rust.
    Rust,
    /// Python.
    Python,
    /// Java.
    Java,
    /// JavaScript.
    JavaScript,
}

const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for \
    from global if import in is lambda None nonlocal not or pass raise return True try while with yield";
/// Those of all the languages with braces. Few learners name a variable after another language's keyword.
const OTHER_KEYWORDS: &str = "as auto bool boolean break byte case catch char class const constexpr continue \
    default delete do double else enum extends false final finally float fn for function goto if implements \
    import in inline int let long loop mut namespace new null nullptr NULL of package private protected \
    public register return short signed sizeof static std struct super switch template this throw throws \
    true try typedef typename unsigned use using var void while";

impl Language {
    /// How each sort of comment opens and closes.
    pub(crate) fn comments(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => &[("#", "\n")],
            _ => &[("//", "\n"), ("/*", "*/")],
        }
    }

    /// The quotes of strings that may span lines.
    pub(crate) fn long_quotes(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["\"\"\"", "'''"],
            Self::Java => &["\"\"\""],
            Self::JavaScript => &["`"],
            Self::C | Self::Cpp | Self::Rust => &[],
        }
    }

    pub(crate) fn is_keyword(self, word: &str) -> bool {
        let keywords = match self {
            Self::Python => PYTHON_KEYWORDS,
            _ => OTHER_KEYWORDS,
        };
        keywords.split(' ').any(|keyword| keyword == word)
    }

    pub(crate) fn has_preprocessor(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub(crate) fn has_type_arguments(self) -> bool {
        matches!(self, Self::Cpp | Self::Java | Self::Rust)
    }
}
