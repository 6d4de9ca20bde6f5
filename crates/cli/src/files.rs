//! Reading inputs and catalogs from disk.

use shakedown_lab::catalog::{CatalogFile, Catalogs};
use shakedown_lab::tools::Targets;
use shakedown_lab::{Problem, json};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Stops just past the size limit, which is enough for the parser to refuse it.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let mut read_from = |source: &mut dyn Read| source.take(json::MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    let result = if path == Path::new("-") {
        read_from(&mut std::io::stdin())
    } else {
        File::open(path).and_then(|mut file| read_from(&mut file))
    };
    result.map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

pub fn inputs(path: &Path) -> Result<serde_json::Value, Problem> {
    json::read(&read(path)?).map_err(|problem| problem.within("The inputs"))
}

fn unreadable(path: &Path, error: &std::io::Error) -> Problem {
    Problem::new(format!("{} cannot be read: {error}.", path.display()))
}

pub struct Found {
    pub name: String,
    pub file: Result<CatalogFile, Vec<Problem>>,
}

#[derive(Default)]
pub struct Folder {
    pub catalogs: Vec<Found>,
    /// Each file's name, with its targets.
    pub targets: Vec<(String, Result<Targets, Problem>)>,
}

/// Every JSON file directly in a folder, or the one file given. Each says itself what it is.
pub fn folder(path: &Path) -> Result<Folder, Problem> {
    let Folder { catalogs: mut found, mut targets } = Folder::default();
    for path in json_files(path)? {
        let bytes = read(&path)?;
        let file = CatalogFile::read(&bytes);
        if let Some(file) = file.is_err().then(|| json::read(&bytes).ok()).flatten().filter(Targets::is_one) {
            targets.push((path.display().to_string(), Targets::from_file(&file)));
            continue;
        }
        let file = file.and_then(|file| {
            let id = file.catalog.id();
            match found.iter().find(|other| other.file.as_ref().is_ok_and(|other| other.catalog.id() == id)) {
                Some(other) => Err(vec![Problem::new(format!("{} is the {} catalog too.", other.name, id.label()))]),
                None => Ok(file),
            }
        });
        found.push(Found { name: path.display().to_string(), file });
    }
    if found.is_empty() && targets.is_empty() {
        return Err(Problem::new(format!("{} has no .json files.", path.display())));
    }
    Ok(Folder { catalogs: found, targets })
}

/// The built-in catalogs, with those of a folder in their place.
pub fn catalogs(dir: Option<&Path>) -> Result<Catalogs, Problem> {
    let mut catalogs = Catalogs::stock().clone();
    let folder = dir.map(folder).transpose()?.unwrap_or_default();
    for (index, (name, targets)) in folder.targets.into_iter().enumerate() {
        let (targets, earlier) =
            (targets.map_err(|problem| problem.within(&name))?, std::mem::take(&mut catalogs.targets));
        catalogs.targets = if index == 0 {
            targets
        } else {
            targets.iter().cloned().try_fold(earlier, |all, target| all.with(target))?
        };
    }
    for Found { name, file } in folder.catalogs {
        catalogs.replace(file.map_err(|problems| Problem::first_of(problems).within(&name))?.catalog.into());
    }
    Ok(catalogs)
}

/// As [`catalogs`], where an empty folder is a place to start.
pub fn catalogs_or_none(dir: Option<&Path>) -> Result<Catalogs, Problem> {
    catalogs(dir.filter(|dir| !json_files(dir).is_ok_and(|files| files.is_empty())))
}

fn json_files(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let listed = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| unreadable(path, &error))?;
    paths.retain(|path| {
        path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
    });
    paths.sort();
    Ok(paths)
}
