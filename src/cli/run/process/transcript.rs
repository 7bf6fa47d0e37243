//! What a process prints, read on a thread and kept within bounds however much there is.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

/// Bytes kept from the start, and from the end, of what one board printed, if it is too much to keep whole.
const KEPT: usize = 1 << 13;
const USUALLY_WHOLE: usize = 8 * KEPT;

/// The text up to a reply of the harness, or up to the end of the output.
#[derive(Default)]
pub(super) struct Passage {
    pub printed: String,
    pub reply: Option<String>,
}

/// A reply is a line that begins with `marker`. The last passage has none. One of up to
/// `kept_whole` bytes is not cut.
pub(super) fn listen(
    output: impl Read + Send + 'static,
    marker: Option<String>,
    kept_whole: usize,
) -> std::io::Result<Receiver<Passage>> {
    let (sender, receiver) = sync_channel(1);
    std::thread::Builder::new().spawn(move || {
        let mut output = BufReader::new(output);
        let (mut printed, mut line, mut is_cut) = (Vec::new(), Vec::new(), false);
        loop {
            line.clear();
            let ended =
                output.by_ref().take(KEPT as u64).read_until(b'\n', &mut line).unwrap_or(0) == 0;
            let reply = marker.as_ref().and_then(|marker| line.strip_prefix(marker.as_bytes()));
            if reply.is_none() && !ended {
                printed.extend_from_slice(&line);
                if printed.len() > kept_whole.max(USUALLY_WHOLE) {
                    printed.drain(KEPT..printed.len() - KEPT);
                    is_cut = true;
                }
                continue;
            }
            if std::mem::take(&mut is_cut) {
                printed.splice(KEPT..KEPT, *b"\n[...]\n");
            }
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
            let passage =
                Passage { printed: text(&std::mem::take(&mut printed)), reply: reply.map(text) };
            if sender.send(passage).is_err() || ended {
                return;
            }
        }
    })?;
    Ok(receiver)
}
