//! One thing that was found out about a program, with the evidence in its words.

use gridwright_text::{Message, say};

use super::TEXTS;

/// The sorts of findings. Of two findings, the one whose sort is listed earlier is shown first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FindingKind {
    /// It opens a local file, and the run fails for that.
    ReadsFile,
    /// The right answer is there, among other output.
    ExtraOutput,
    /// Without this print, the output has as many lines as the answer, or no longer passes its limit.
    ExtraLines,
    /// Every output is the input.
    EchoesInput,
    /// One input gave two results.
    Flaky,
    /// It crashed at this line.
    Crash,
    /// A run with checks stopped at this line.
    Sanitizer,
    /// With this line changed, it passes every case and fresh ones.
    Edit,
    /// The same, once the file or the extra output is dealt with too.
    FurtherEdit,
    /// With this line and a few others changed together, it passes every case and fresh ones.
    JointEdit,
    /// A change to this line mends most failing cases and breaks none, but was not seen to pass them all.
    SuspectLine,
    /// Python read a table from its far end.
    NegativeIndex,
    /// The compiler warns of this line.
    Warning,
    /// What PyPy makes of a time-out.
    PyPy,
    /// A time-out spends most time at this line.
    SlowLine,
    /// This line first wrote a wrong cell into a table that is right on the passing cases.
    TableDiffers,
    /// What the failing cases share.
    Pattern,
}

impl FindingKind {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::ReadsFile => "reads-file",
            Self::ExtraOutput => "extra-output",
            Self::ExtraLines => "extra-lines",
            Self::EchoesInput => "echoes-input",
            Self::Flaky => "flaky",
            Self::Crash => "crash",
            Self::Sanitizer => "sanitizer",
            Self::Edit => "edit",
            Self::FurtherEdit => "further-edit",
            Self::JointEdit => "joint-edit",
            Self::SuspectLine => "suspect-line",
            Self::NegativeIndex => "negative-index",
            Self::Warning => "warning",
            Self::PyPy => "pypy",
            Self::SlowLine => "slow-line",
            Self::TableDiffers => "table-differs",
            Self::Pattern => "pattern",
        }
    }

    /// A few words for it.
    pub fn title(self) -> Message {
        say!(TEXTS, format!("title-{}", self.code()))
    }

    /// A sentence that gives away neither the input nor the cure.
    pub fn hint(self) -> Message {
        say!(TEXTS, format!("hint-{}", self.code()))
    }
}

/// Something that the evidence shows.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Its sort.
    pub kind: FindingKind,
    /// The line of the learner's file, from 1.
    pub line: Option<u32>,
    /// What was seen.
    pub text: Message,
    /// For an edit, the whole new line.
    pub replacement: Option<String>,
    /// For a joint edit, the other lines that change, each with its new text.
    pub others: Vec<(u32, String)>,
}

impl Finding {
    /// A finding about a line, or about the whole program.
    pub fn new(kind: FindingKind, line: Option<u32>, text: Message) -> Self {
        Self {
            kind,
            line,
            text,
            replacement: None,
            others: Vec::new(),
        }
    }
}
