//! The files of `catalogs/`, compiled in.

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The bytes of `<name>.json`, or none if there is no such file.
pub fn file(name: &str) -> &'static [u8] {
    FILES.iter().find(|file| file.0 == name).map_or(&[], |file| file.1)
}
