//! Files that people take for text, but that only their own program can read.

use crate::{Message, TEXTS, say};

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "ZIP (.xlsx, .docx, .ods, .hwpx)"),
    (b"\xd0\xcf\x11\xe0", "OLE (.xls, .doc, .hwp)"),
    (b"{\\rtf", "RTF"),
    (b"%PDF", "PDF"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"\x93NUMPY", "NumPy (.npy)"),
];

/// Why these bytes are not text, if their start gives that away.
pub(crate) fn objection(bytes: &[u8]) -> Option<Message> {
    let (_, format) = SIGNATURES.into_iter().find(|(signature, _)| bytes.starts_with(signature))?;
    Some(say!("not-text", format))
}
