//! JSON deflated and then in base64url, as links and large drafts hold it.

use crate::json;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::de::DeserializeOwned;

/// `effort` runs from 1, the quickest, to 9.
pub(super) fn pack(text: &str, effort: u8) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), effort))
}

/// Nothing if it is damaged, or would inflate to more than `most_bytes`.
pub(super) fn unpack<T: DeserializeOwned>(packed: &str, most_bytes: usize) -> Option<T> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&BASE64.decode(packed).ok()?, most_bytes).ok()?;
    T::deserialize(&json::parse(str::from_utf8(&bytes).ok()?).ok()?).ok()
}
