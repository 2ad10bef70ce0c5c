//! Files of a known sort that a command cannot read. Naming the sort says more than pointing at a byte.

use crate::{Message, TEXTS, say};

/// How much of a file is looked at.
const START_BYTES: usize = 2048;

/// Files that only their own program can read: where the signature stands, its bytes, and the name.
const SIGNATURES: [(usize, &[u8], &str); 26] = [
    (0, b"PK\x03\x04", "ZIP (.xlsx, .docx, .ods, .hwpx)"),
    (0, b"\xd0\xcf\x11\xe0", "OLE (.xls, .doc, .hwp)"),
    (0, b"{\\rtf", "RTF"),
    (0, b"%PDF", "PDF"),
    (0, b"\x1f\x8b\x08", "gzip"),
    (4, b"1AY&SY", "bzip2"),
    (0, b"\xfd7zXZ", "xz"),
    (0, b"\x28\xb5\x2f\xfd", "Zstandard"),
    (0, b"7z\xbc\xaf", "7-Zip"),
    (0, b"Rar!\x1a", "RAR"),
    (257, b"ustar", "tar"),
    (0, b"\x89PNG", "PNG"),
    (0, b"\xff\xd8\xff", "JPEG"),
    (0, b"GIF87a", "GIF"),
    (0, b"GIF89a", "GIF"),
    (8, b"WEBPVP8", "WebP"),
    (4, b"ftyphei", "HEIC"),
    (0, b"II*\0", "TIFF"),
    (0, b"MM\0*", "TIFF"),
    (0, b"\x93NUMPY", "NumPy (.npy)"),
    (0, b"SQLite format 3\0", "SQLite"),
    (0, b"PAR1\x15", "Parquet"),
    (0, b"\x7fELF", "ELF (program)"),
    (0, b"MZ\x90\0", "Windows .exe"),
    (0, b"\xff\xfe\0\0", "UTF-32"),
    (0, b"\0\0\xfe\xff", "UTF-32"),
];

/// Why these bytes are not text, if their signature gives that away.
pub(crate) fn by_signature(bytes: &[u8]) -> Option<Message> {
    let has = |at: usize, signature: &[u8]| {
        bytes
            .get(at..)
            .is_some_and(|rest| rest.starts_with(signature))
    };
    let known = SIGNATURES
        .into_iter()
        .find(|&(at, signature, _)| has(at, signature));
    let format = match known {
        Some((_, _, format)) => format,
        // Two letters are too few for a signature, but the reserved field behind them is zero.
        None if has(0, b"BM") && has(6, &[0; 4]) => "BMP",
        None if is_netpbm(bytes) && has_zero(bytes) => "PBM, PGM or PPM",
        None => return None,
    };
    Some(say!(TEXTS, "not-text", format))
}

/// No text has a zero byte, but UTF-16 without its byte-order mark is half zeros.
pub(crate) fn has_zero(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(START_BYTES)].contains(&0)
}

fn is_netpbm(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [b'P', b'1'..=b'6', b'\n' | b' ', b'#' | b'1'..=b'9', ..]
    )
}

/// A sort of text that is easily handed to the wrong command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// An SVG picture.
    Svg,
    /// An HTML page.
    WebPage,
    /// Any other XML.
    Xml,
    /// A checkpoint or a shard's result.
    Record,
    /// A Jupyter notebook.
    Notebook,
    /// Any other JSON object.
    Json,
    /// A MovingAI map.
    Map,
    /// MovingAI scenarios.
    Scenarios,
    /// A PBM, PGM or PPM picture.
    Netpbm,
    /// What Git leaves in place of a large file that was not fetched.
    LfsPointer,
    /// The source of a program.
    Source,
}

impl Sort {
    /// The sort of a text, if its start gives that away.
    pub fn of(text: &str) -> Option<Self> {
        let start = text[..text.floor_char_boundary(START_BYTES)]
            .trim_start()
            .to_ascii_lowercase();
        let is_markup = start.starts_with('<')
            && start[1..].starts_with(|c: char| c.is_alphabetic() || "?!".contains(c));
        let is_object = start.trim_start_matches(['[', ' ', '\n']).strip_prefix('{');
        let is_object = is_object.is_some_and(|inside| inside.trim_start().starts_with('"'));
        let has_tag = |tag: &str| start.contains(&format!("<{tag}"));
        Some(match () {
            _ if is_markup && ["html", "!doctype html", "table"].into_iter().any(has_tag) => {
                Self::WebPage
            }
            _ if is_markup && has_tag("svg") => Self::Svg,
            _ if is_markup => Self::Xml,
            _ if is_object && start.contains("\"split\"") && start.contains("\"job\"") => {
                Self::Record
            }
            _ if is_object && start.contains("\"cell_type\"") => Self::Notebook,
            _ if is_object => Self::Json,
            _ if start.starts_with("type octile") => Self::Map,
            _ if start.starts_with("version 1") && start.contains(".map") => Self::Scenarios,
            _ if start.starts_with("version https://git-lfs") => Self::LfsPointer,
            _ if is_netpbm(text.as_bytes()) && has_netpbm_size(&start) => Self::Netpbm,
            _ if start.lines().any(is_code) => Self::Source,
            _ => return None,
        })
    }

    /// What the file is, and what to do with it.
    pub fn describe(self) -> Message {
        match self {
            Self::Svg => say!(TEXTS, "sort-svg"),
            Self::WebPage => say!(TEXTS, "sort-web-page"),
            Self::Xml => say!(TEXTS, "sort-xml"),
            Self::Record => say!(TEXTS, "sort-record"),
            Self::Notebook => say!(TEXTS, "sort-notebook"),
            Self::Json => say!(TEXTS, "sort-json"),
            Self::Map => say!(TEXTS, "sort-map"),
            Self::Scenarios => say!(TEXTS, "sort-scenarios"),
            Self::Netpbm => say!(TEXTS, "sort-netpbm"),
            Self::LfsPointer => say!(TEXTS, "sort-lfs-pointer"),
            Self::Source => say!(TEXTS, "sort-source"),
        }
    }
}

/// Whether the width and the height follow the signature, which alone might be a puzzle's name.
fn has_netpbm_size(start: &str) -> bool {
    let mut lines = start[2..]
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let numbers = lines.next().unwrap_or_default().split(' ');
    matches!(numbers.clone().count(), 2 | 3)
        && numbers.into_iter().all(|word| word.parse::<u32>().is_ok())
}

fn is_code(line: &str) -> bool {
    let openings = [
        "#include",
        "import sys",
        "import java",
        "from collections",
        "public class ",
        "fn main(",
        "#!/",
    ];
    let fragments = ["input()", "int main(", "require('fs')", "require(\"fs\")"];
    openings.iter().any(|opening| line.starts_with(opening))
        || fragments.iter().any(|fragment| line.contains(fragment))
        || line.starts_with("def ") && line.trim_end().ends_with("):")
}
