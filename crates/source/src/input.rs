//! Where a source gets its input: from standard input, from a file, or as a function's argument.

use crate::tokens::Kind;
use crate::{Edit, Language, Source};

/// What opens a file, in any of the languages.
const OPENERS: [&str; 14] = [
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "fstream",
    "File",
    "FileReader",
    "FileInputStream",
    "Paths",
    "Path",
    "readFileSync",
    "createReadStream",
    "read_to_string",
    "resolve",
];
const FILE_ENDINGS: [&str; 4] = [".txt", ".in", ".inp", ".dat"];
/// The path under which a program can open its standard input.
const STANDARD_INPUT: &str = "/dev/stdin";
/// What reads standard input in C++, and in Java once `System.in` is wrapped.
const CPP_READERS: [&str; 8] = [
    "cin >>",
    "( cin",
    "cin . get",
    "cin . read",
    "scanf",
    "getchar",
    "getchar_unlocked",
    "read ( 0",
];
const JAVA_READERS: [&str; 7] = [
    "readLine",
    "read",
    "readAllBytes",
    "next",
    "nextLine",
    "nextInt",
    "lines",
];

/// A local file that a source names, most likely for its input.
#[derive(Clone, Debug)]
pub struct OpenedFile {
    /// As the source writes it.
    pub name: String,
    /// Makes the source open its standard input instead.
    pub redirection: Edit,
}

impl Source {
    /// The files that it may read. Only a run can tell whether it does.
    pub fn opened_files(&self) -> Vec<OpenedFile> {
        let strings = self.positions().filter(|&at| self.is(at, Kind::Quoted));
        strings.filter_map(|at| self.opened_file(at)).collect()
    }

    fn opened_file(&self, at: usize) -> Option<OpenedFile> {
        let string = self.word(at);
        let name = string.get(string.find(['"', '\'', '`'])? + 1..string.len() - 1)?;
        let is_argument = self.word_before(at) == "("
            && (at.saturating_sub(4)..at).any(|before| OPENERS.contains(&self.word(before)));
        let is_file = is_argument || FILE_ENDINGS.iter().any(|ending| name.ends_with(ending));
        let mode = self.word(at + 2).trim_matches(['"', '\'']);
        let is_written = self.word(at + 1) == "," && mode.starts_with(['w', 'a']);
        if !is_file || is_written || name.ends_with("dev/stdin") || self.is_in_directive(at) {
            return None;
        }
        // A name is often glued to the program's own folder, which must go with it.
        let is_glued = self.word_before(at) == "+" && self.word_before(at - 1) == "__dirname";
        let start = if is_glued { at - 2 } else { at };
        Some(OpenedFile {
            name: name.to_owned(),
            redirection: self.replacing(start..at + 1, format!("\"{STANDARD_INPUT}\"")),
        })
    }

    /// Whether it only defines the function `name`, for a judge to call. A whole program both reads and
    /// prints. Anything less, such as a `main` with a fixed board, is the learner's own trial.
    pub fn is_bare_function(&self, name: &str) -> bool {
        self.has(name) && !(self.reads_input() && self.printers().next().is_some())
    }

    fn reads_input(&self) -> bool {
        let has_any = |readers: &[&str]| readers.iter().any(|reader| self.has(reader));
        match self.language() {
            Language::Cpp => has_any(&CPP_READERS) || self.has(", stdin") && !self.has("freopen"),
            Language::Java => {
                has_any(&["System . in", "FileDescriptor . in"]) && has_any(&JAVA_READERS)
            }
            Language::JavaScript => has_any(&["stdin", "readFileSync", "readSync"]),
            Language::Python => self.positions().any(|at| self.is_python_read(at)),
            Language::C | Language::Rust => true,
        }
    }

    /// Templates leave lines such as `input = sys.stdin.readline`, which read nothing until they are called.
    fn is_python_read(&self, at: usize) -> bool {
        if self.is_call_of(at, "input") {
            return true;
        }
        let readers = ["stdin", "fileinput", "open ( 0", "read ( 0"];
        if !readers.iter().any(|reader| self.matches(at, reader)) {
            return false;
        }
        let line_start = |at: usize| (0..=at).rfind(|&at| self.starts_line(at)).unwrap_or(0);
        let mut first = line_start(at);
        if self.word(first) == "return" && first > 0 {
            first = line_start(first - 1);
        }
        let is_called = |name: usize| {
            self.positions()
                .any(|at| self.is_call_of(at, self.word(name)))
        };
        let calls_nothing = self.word_before(self.statement_end(first)) != ")";
        match self.word(first) {
            "import" | "from" => false,
            _ if self.word(at + 1) == "=" => false,
            "def" => is_called(first + 1),
            _ if self.matches(first + 1, "= lambda") => is_called(first),
            _ if self.word(first + 1) == "=" && calls_nothing => {
                let mentions = self.words().filter(|&word| word == self.word(first));
                mentions.count() > 1
            }
            _ => true,
        }
    }

    fn is_call_of(&self, at: usize, name: &str) -> bool {
        self.word(at) == name && self.word(at + 1) == "(" && self.word_before(at) != "def"
    }
}
