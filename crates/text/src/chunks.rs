//! A stream of any length, as texts of whole lines.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Lang, Text};

/// The most that is read at once, and the longest line that is kept whole.
pub const CHUNK_BYTES: usize = 1 << 17;

/// Hands out what has arrived, so that a pipe's lines are answered as they come.
pub struct Chunks<R> {
    /// It turns UTF-16 into UTF-8, so that a line end is one byte.
    source: DecodeReaderBytes<R, Vec<u8>>,
    lang: Lang,
    buffer: Vec<u8>,
    /// The lines that were handed out last, and then a line that has not ended yet.
    pending: Vec<u8>,
    handed_out: usize,
    /// Whether the rest of an overlong line is being dropped.
    is_skipping: bool,
    has_ended: bool,
}

impl<R: Read> Chunks<R> {
    /// Reads nothing yet.
    pub fn new(source: R, lang: Lang) -> Self {
        Self {
            source: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .build(source),
            lang,
            buffer: vec![0; CHUNK_BYTES],
            pending: Vec::new(),
            handed_out: 0,
            is_skipping: false,
            has_ended: false,
        }
    }

    /// The next lines. A line longer than [`CHUNK_BYTES`] may lose its end.
    pub fn next_text(&mut self) -> io::Result<Option<Text<'_>>> {
        self.pending.drain(..self.handed_out);
        self.handed_out = 0;
        while self.handed_out == 0 && !self.has_ended {
            let length = match self.source.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.has_ended = length == 0;
            self.pending.extend(&self.buffer[..length]);
            if self.is_skipping {
                self.skip_to_the_next_line();
            }
            self.handed_out = self.complete_lines();
        }
        Ok(
            (self.handed_out > 0)
                .then(|| Text::decode(&self.pending[..self.handed_out], self.lang)),
        )
    }

    fn skip_to_the_next_line(&mut self) {
        let end = memchr::memchr2(b'\n', b'\r', &self.pending);
        self.is_skipping = end.is_none();
        let next_line =
            end.map(|end| end + 1 + usize::from(self.pending[end..].starts_with(b"\r\n")));
        self.pending
            .drain(..next_line.unwrap_or(self.pending.len()));
    }

    /// How many of the pending bytes can be handed out.
    fn complete_lines(&mut self) -> usize {
        // A CR at the very end may be the first half of a CRLF.
        let before_last = &self.pending[..self.pending.len().saturating_sub(2)];
        let end =
            memchr::memrchr(b'\n', &self.pending).or_else(|| memchr::memrchr(b'\r', before_last));
        match end {
            _ if self.has_ended => self.pending.len(),
            Some(end) => end + 1,
            None if self.pending.len() > CHUNK_BYTES => {
                self.is_skipping = true;
                self.pending.len()
            }
            None => 0,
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
            let most = self.1.min(buffer.len());
            self.0.read(&mut buffer[..most])
        }
    }

    fn lines(bytes: &[u8], step: usize) -> Vec<String> {
        let mut chunks = Chunks::new(Trickle(bytes, step), Lang::En);
        let mut lines = Vec::new();
        while let Some(text) = chunks.next_text().unwrap() {
            lines.extend(text.as_str().lines().map(str::to_owned));
        }
        lines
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
        let found = lines(
            format!("{}\nnext\n", "1".repeat(5 * CHUNK_BYTES)).as_bytes(),
            4096,
        );
        assert!(found.len() == 2 && found[0].len() < 2 * CHUNK_BYTES && found[1] == "next");
    }
}
