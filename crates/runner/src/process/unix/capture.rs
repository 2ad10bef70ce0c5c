//! Reading a program's pipes without blocking, and without keeping more than is needed.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::errors::GAP;

/// Which of these can be read or have closed, once any has or the time is up.
pub(super) fn wait_for<const N: usize>(
    sources: [Option<BorrowedFd<'_>>; N],
    most: Duration,
) -> io::Result<[bool; N]> {
    let mut polled: Vec<PollFd<'_>> = sources
        .iter()
        .flatten()
        .map(|source| PollFd::new(source, PollFlags::IN))
        .collect();
    match poll(
        &mut polled,
        Some(&Timespec::try_from(most).map_err(io::Error::other)?),
    ) {
        Ok(_) | Err(rustix::io::Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    let mut ready = polled.iter().map(|polled| !polled.revents().is_empty());
    Ok(sources.map(|source| source.is_some() && ready.next() == Some(true)))
}

/// The first and the last bytes of a pipe.
pub(super) struct Capture {
    pipe: Option<File>,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    head_room: usize,
    tail_room: usize,
    pub(super) total: usize,
}

impl Capture {
    pub(super) fn new(
        pipe: Option<impl Into<OwnedFd>>,
        head_room: usize,
        tail_room: usize,
    ) -> Self {
        Self {
            pipe: pipe.map(|pipe| pipe.into().into()),
            head: Vec::new(),
            tail: VecDeque::new(),
            head_room,
            tail_room,
            total: 0,
        }
    }

    /// `None` once the pipe has closed.
    pub(super) fn source(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    /// Reads once from a pipe that is ready.
    pub(super) fn read(&mut self) -> io::Result<()> {
        let mut buffer = [0; 1 << 16];
        let length = self
            .pipe
            .as_mut()
            .map_or(Ok(0), |pipe| pipe.read(&mut buffer))?;
        if length == 0 {
            self.pipe = None;
        }
        let (head, tail) = buffer[..length].split_at(length.min(self.head_room - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        self.tail
            .drain(..self.tail.len().saturating_sub(self.tail_room));
        self.total += length;
        Ok(())
    }

    pub(super) fn into_text(self) -> String {
        let mut bytes = self.head;
        if self.total > bytes.len() + self.tail.len() {
            bytes.extend(GAP.as_bytes());
        }
        bytes.extend(self.tail);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
