//! A stream of any length, as texts of whole lines.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::decode::announced_encoding;
use crate::{Text, document};

/// The most that is read at once, and the longest line that is kept whole.
const CHUNK_BYTES: usize = 1 << 17;

/// Hands out what has arrived, so that a pipe's lines are answered as they come.
pub struct Chunks<R> {
    source: R,
    buffer: Vec<u8>,
    /// Bytes of a line that has not ended yet; UTF-8 if there is a decoder.
    pending: Vec<u8>,
    /// Chosen from the first bytes: a decoder for UTF-16, or none.
    decoder: Option<Option<Decoder>>,
    /// Whether the rest of an overlong line is being dropped.
    is_skipping: bool,
    has_ended: bool,
}

impl<R: Read> Chunks<R> {
    /// Reads nothing yet.
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; CHUNK_BYTES],
            pending: Vec::new(),
            decoder: None,
            is_skipping: false,
            has_ended: false,
        }
    }

    /// The next lines. A line longer than 128 KiB may lose its end.
    pub fn next_text(&mut self) -> io::Result<Option<Text<'static>>> {
        while !self.has_ended {
            let length = match self.source.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            let old = self.pending.len();
            self.pending.extend(&self.buffer[..length]);
            if self.decoder.is_none() && self.pending.len() < 4 && length > 0 {
                continue;
            }
            if self.decoder.is_none() && document::objection(&self.pending).is_some() {
                self.has_ended = true;
                return Ok(Some(Text::decode(std::mem::take(&mut self.pending))));
            }
            self.transcode(old, length == 0);
            if length == 0 {
                self.has_ended = true;
                return Ok(Some(std::mem::take(&mut self.pending))
                    .filter(|rest| !rest.is_empty() && !self.is_skipping)
                    .map(Text::decode));
            }
            if self.is_skipping {
                let end = memchr::memchr2(b'\n', b'\r', &self.pending);
                self.is_skipping = end.is_none();
                let line_end = end.map(|end| end + 1 + usize::from(self.pending[end..].starts_with(b"\r\n")));
                self.pending.drain(..line_end.unwrap_or(self.pending.len()));
            }
            // A CR at the very end may be the first half of a CRLF.
            let before_last = &self.pending[..self.pending.len().saturating_sub(2)];
            let end = memchr::memrchr(b'\n', &self.pending).or_else(|| memchr::memrchr(b'\r', before_last));
            if let Some(end) = end {
                let rest = self.pending.split_off(end + 1);
                return Ok(Some(Text::decode(std::mem::replace(&mut self.pending, rest))));
            }
            if self.pending.len() > CHUNK_BYTES {
                self.is_skipping = true;
                return Ok(Some(Text::decode(std::mem::take(&mut self.pending))));
            }
        }
        Ok(None)
    }

    /// Turns the pending bytes from `start` on into UTF-8, if the stream is UTF-16.
    fn transcode(&mut self, start: usize, is_last: bool) {
        let start = if self.decoder.is_some() { start } else { 0 };
        let choose = || {
            announced_encoding(&self.pending)
                .filter(|&encoding| encoding != UTF_8)
                .map(|encoding| encoding.new_decoder())
        };
        if let Some(decoder) = self.decoder.get_or_insert_with(choose) {
            let raw = self.pending.split_off(start);
            let mut decoded = String::with_capacity(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
            let _ = decoder.decode_to_string(&raw, &mut decoded, is_last);
            self.pending.extend(decoded.bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives a few bytes at a time.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    fn lines(bytes: &[u8], step: usize) -> Vec<String> {
        let mut chunks = Chunks::new(Trickle(bytes, step));
        let texts = std::iter::from_fn(|| chunks.next_text().unwrap());
        texts.flat_map(|text| text.as_str().lines().map(str::to_owned).collect::<Vec<_>>()).collect()
    }

    #[test]
    fn lines_are_the_same_wherever_the_reads_end() {
        let text = "\u{feff}제목\r\n12\r\n\r\n34\r56";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, step) in (1..9).flat_map(|step| [(text.as_bytes(), step), (&utf16[..], step)]) {
            assert_eq!(lines(bytes, step), ["제목", "12", "", "34", "56"], "{step}");
        }
    }

    #[test]
    fn an_endless_line_is_one_line_of_bounded_length() {
        let found = lines(format!("{}\nnext\n", "1".repeat(5 * CHUNK_BYTES)).as_bytes(), 4096);
        assert!(found.len() == 2 && found[0].len() < 2 * CHUNK_BYTES && found[1] == "next");
    }
}
