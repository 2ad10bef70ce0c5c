//! From bytes to text with one kind of line end and one kind of space.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Message, TEXTS, document, say};

/// The largest input that is read whole: 1 GiB.
pub const MAX_INPUT_BYTES: usize = 1 << 30;

/// Decoded input. Lines end in LF, and what looks like ASCII is ASCII.
#[derive(Clone, Debug)]
pub struct Text<'a> {
    body: Cow<'a, str>,
    /// The first place where the bytes were not like that, and how. Only a strict reader minds.
    pub(crate) oddity: Option<(usize, Message)>,
    is_document: bool,
}

impl<'a> Text<'a> {
    /// Decodes UTF-8, UTF-16, CP949 or Windows-1252. It cannot fail: what has no meaning becomes a
    /// character that no format knows, which the reader then points at.
    pub fn decode(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        let decoded = |encoding: &'static Encoding, bytes: &[u8]| {
            let text = Self::new(encoding.decode_with_bom_removal(bytes).0.into_owned().into());
            Self { oddity: Some((0, say!("strict-encoding"))), ..text }
        };
        let legacy = |bytes: &[u8]| decoded(legacy_encoding(bytes), bytes);
        let bytes = bytes.into();
        if let Some(why) = document::objection(&bytes) {
            return Self { body: "".into(), oddity: Some((0, why)), is_document: true };
        }
        if let Some(encoding) = announced_encoding(&bytes) {
            return decoded(encoding, &bytes);
        }
        match bytes {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Self::from),
            Cow::Owned(bytes) => {
                String::from_utf8(bytes).map_or_else(|error| legacy(error.as_bytes()), |body| Self::new(body.into()))
            }
        }
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.body
    }

    /// Why there is no text, if the bytes were a workbook, a picture or the like.
    pub fn objection(&self) -> Option<&Message> {
        self.oddity.as_ref().filter(|_| self.is_document).map(|(_, why)| why)
    }

    fn new(body: Cow<'a, str>) -> Self {
        let is_plain = |byte: u8| byte.is_ascii() & (byte != b'\r') & (byte != END_OF_FILE);
        // Folding a block has no early exit, so it runs on vectors.
        if body.as_bytes().chunks(4096).all(|block| block.iter().fold(true, |all, &byte| all & is_plain(byte))) {
            return Self { body, oddity: None, is_document: false };
        }
        let oddity = body.bytes().position(|byte| !is_plain(byte)).map(|at| match body.as_bytes()[at] {
            b'\r' => (at, say!("strict-line-end")),
            _ => (at, say!("strict-encoding")),
        });
        Self { body: simplified(body.into_owned()).into(), oddity, is_document: false }
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(body: &'a str) -> Self {
        Self::new(body.into())
    }
}

/// Ctrl-Z, which ends input typed into a Windows console.
const END_OF_FILE: u8 = 0x1a;

/// Works in place, since no character grows and an input may be large.
fn simplified(text: String) -> String {
    let mut bytes = text.into_bytes();
    let (mut read, mut written) = (0, 0);
    while let Some(&byte) = bytes.get(read) {
        let length = (byte.leading_ones() as usize).max(1);
        let simple = match byte {
            // Doubled by a program that wrote CRLF in text mode.
            b'\r' if matches!(bytes[read + 1..], [b'\n', ..] | [b'\r', b'\n', ..]) => Simple::Nothing,
            b'\r' => Simple::Byte(b'\n'),
            END_OF_FILE => Simple::Byte(b' '),
            ..0x80 => Simple::Byte(byte),
            _ => std::str::from_utf8(&bytes[read..read + length])
                .ok()
                .and_then(|c| c.chars().next())
                .map_or(Simple::Same, simplify),
        };
        match simple {
            Simple::Nothing => {}
            Simple::Byte(byte) => {
                bytes[written] = byte;
                written += 1;
            }
            Simple::Same => {
                bytes.copy_within(read..read + length, written);
                written += length;
            }
        }
        read += length;
    }
    bytes.truncate(written);
    String::from_utf8(bytes).expect("whole characters were replaced by ASCII")
}

enum Simple {
    Same,
    Nothing,
    Byte(u8),
}

fn simplify(character: char) -> Simple {
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Simple::Nothing,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Simple::Byte(b'\n'),
        '\u{2212}' | '\u{2010}'..='\u{2013}' => Simple::Byte(b'-'),
        '\u{201c}' | '\u{201d}' => Simple::Byte(b'"'),
        '\u{ff01}'..='\u{ff5e}' => Simple::Byte((u32::from(character) - 0xfee0) as u8),
        _ if character.is_whitespace() => Simple::Byte(b' '),
        _ => Simple::Same,
    }
}

/// The encoding that a byte-order mark names, or that the zero bytes of UTF-16 give away.
pub(crate) fn announced_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let start = &bytes[..bytes.len().min(256)];
    let zeros_from = |first: usize| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find(|&(_, first)| 4 * zeros_from(first) > start.len())
        .map(|found| found.0)
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    // CP949 would take a Western no-break space and the letter after it for one rare syllable.
    let has_only_spaces = bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0);
    let is_damaged_utf8 = || bytes.utf8_chunks().any(|chunk| chunk.valid().contains(|c| ('가'..='힣').contains(&c)));
    if !has_only_spaces && EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some() {
        EUC_KR
    } else if is_damaged_utf8() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
