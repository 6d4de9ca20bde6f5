use super::{Check, all, count, each, paths_under};
use crate::catalog::Catalogs;
use shakedown_sim::horse::{Breed, CLIP_ROOT, Clip, ClipRole, QUADRUPED_RIG};
use std::collections::BTreeSet;

pub(super) fn horses(catalogs: &Catalogs) -> Vec<Check> {
    let breeds = all::<Breed>(catalogs);
    vec![
        count("12 breeds", breeds.len() == 12, breeds.len()),
        each("Every breed is bound to the quadruped rig", "rig", &breeds, |breed| breed.rig == QUADRUPED_RIG),
    ]
}

pub(super) fn clips(catalogs: &Catalogs) -> Vec<Check> {
    let (breeds, clips) = (all::<Breed>(catalogs), all::<Clip>(catalogs));
    let played: BTreeSet<_> = clips.iter().map(|(_, clip)| (clip.breed.as_str(), clip.role)).collect();
    let mut ids = breeds.iter().map(|(entry, _)| entry.id());
    vec![
        count("At least 84 clips", clips.len() >= 84, clips.len()),
        paths_under(CLIP_ROOT, "source_path", &clips, |clip| &clip.source_path),
        each("Every breed has a clip for each of the 4 gaits and 3 other roles", "name", &breeds, |_| {
            ids.next().is_some_and(|id| ClipRole::ALL.iter().all(|&role| played.contains(&(id, role))))
        }),
    ]
}
