//! A tuning in the fragment of an address: `v1.<deflated JSON as base64url>.<CRC-32 of that text>`.

use super::{Snapshot, packing};
use crate::catalog::Catalogs;
use crate::document::Document;
use crate::experiment::{Context, Listing, Read, Reads};
use crate::view::{Bench, View};
use crate::{Problem, json};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Chat and mail programs may cut a longer one.
pub const LONGEST_SAFE_LINK: usize = 2000;
pub(crate) const FILE_MARK: &str = "shakedown_link";
const CHECKSUM_DIGITS: usize = 8;
/// Chromium opens no address over 2 MB.
const LONGEST_LINK: usize = 2_000_000;

#[derive(Serialize, Deserialize)]
struct Payload {
    view: View,
    work: Snapshot,
    /// Of the run that the sender was looking at.
    hash: String,
}

#[derive(Debug)]
pub struct Opened {
    pub document: Document,
    pub view: View,
    /// Whether the run gives the sender's hash here.
    pub matches_sender: bool,
}

/// The text that goes after `#`.
pub fn encode(document: &Document, view: &View, stock: &Catalogs) -> Result<String, Problem> {
    let (hash, mut reads) = run_shown(document, view)?;
    let tuned = &document.tuned;
    // The selection is written out, as a later release may have another default.
    let mut view = view.clone();
    let listed = (view.bench == Bench::Catalogs).then(|| view.open_catalog());
    let shown = view.experiment().borrowed_inputs().map(|(_, lender)| lender).chain([view.experiment()]);
    for catalog in shown.flat_map(Listing::entry_inputs).map(|(_, catalog)| catalog).chain(listed) {
        let entry = view.selection(tuned, catalog).clone();
        view.selected.insert(catalog, entry.id().to_owned());
        reads.entries.push(Read { catalog, entry });
    }
    for (catalog, id) in &view.compared {
        reads
            .entries
            .extend(tuned.get(*catalog).entry(id).map(|entry| Read { catalog: *catalog, entry: entry.clone() }));
    }

    let work = Snapshot::with_run(document, stock, Some(view.experiment()), &reads);
    let text = json::of(Payload { view, work, hash }).to_string();
    let body = format!("v{VERSION}.{}", packing::pack(&text, 9));
    if text.len() > json::MOST_BYTES || body.len() > LONGEST_LINK {
        return Err(Problem::new("This draft is too large for a link. Save it as a file and send that."));
    }
    Ok(format!("{body}.{:0CHECKSUM_DIGITS$x}", crc32fast::hash(body.as_bytes())))
}

/// A file that opens as the link does.
pub fn as_file(fragment: &str) -> String {
    json::write(&serde_json::json!({ FILE_MARK: fragment }))
}

pub fn decode(fragment: &str, stock: &Catalogs) -> Result<Opened, Problem> {
    let refused = |problem: Problem| problem.within("This link cannot be opened");
    if fragment.len() > 2 * LONGEST_LINK {
        return Err(refused(Problem::new("It is longer than any link that Shakedown makes.")));
    }
    // Mail and chat programs fold long lines, which a browser then percent-encodes.
    let unfolded: String = percent_encoding::percent_decode_str(fragment.trim_start_matches('#'))
        .filter(u8::is_ascii_graphic)
        .map(char::from)
        .collect();
    let (version, packed) = checked_parts(&unfolded).ok_or_else(damaged)?;
    json::check_version(&version.into(), VERSION).map_err(refused)?;
    let payload: Payload = packing::unpack(packed, json::MOST_BYTES).ok_or_else(damaged)?;

    let document = payload.work.restore(stock).map_err(refused)?;
    let (hash, _) = run_shown(&document, &payload.view).map_err(refused)?;
    Ok(Opened { matches_sender: payload.hash == hash, document, view: payload.view })
}

fn damaged() -> Problem {
    Problem::new("This link is damaged: part of it is missing or was altered on the way. Ask the sender for it again.")
}

/// The version and the packed text, if the checksum holds. Whatever follows the checksum is punctuation from
/// the sentence that the link stood in.
fn checked_parts(link: &str) -> Option<(u32, &str)> {
    let (version, rest) = link.strip_prefix('v')?.split_once('.')?;
    let (packed, tail) = rest.split_once('.')?;
    let checksum = u32::from_str_radix(tail.get(..CHECKSUM_DIGITS)?, 16).ok()?;
    let body = &link[..link.len() - tail.len() - 1];
    (crc32fast::hash(body.as_bytes()) == checksum).then_some((version.parse().ok()?, packed))
}

fn run_shown(document: &Document, view: &View) -> Result<(String, Reads), Problem> {
    let listing = view.experiment();
    let mut context = Context::new(&document.tuned);
    let report = listing.run_in(&mut context, listing.first_trial(view.inputs(document, listing)))?;
    Ok((report.hash, context.into_reads()))
}
