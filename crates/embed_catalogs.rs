//! Lists the catalog files to compile in. Those in the folder that `SHAKEDOWN_CATALOGS` names replace the stock ones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const VARIABLE: &str = "SHAKEDOWN_CATALOGS";

fn main() -> Result<(), String> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let (stock, mut files) = (json_files(Path::new("catalogs"))?, BTreeMap::new());
    if let Some(folder) = env::var_os(VARIABLE).filter(|folder| !folder.is_empty()) {
        files = json_files(Path::new(&folder))?;
    }
    if let Some(name) = files.keys().find(|&name| !stock.contains_key(name)) {
        return Err(format!(
            "{VARIABLE} has {name}.json, and no catalog has that name. Name each file as in catalogs/."
        ));
    }
    let line = |(name, path): (&String, &PathBuf)| {
        format!("({name:?}, include_bytes!({:?})),", files.get(name).unwrap_or(path))
    };
    let list = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("files.rs");
    fs::write(list, format!("&[{}]", stock.iter().map(line).collect::<String>())).map_err(|error| error.to_string())
}

fn json_files(folder: &Path) -> Result<BTreeMap<String, PathBuf>, String> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let paths: io::Result<Vec<_>> =
        fs::read_dir(folder).and_then(|all| all.map(|entry| std::path::absolute(entry?.path())).collect());
    let named =
        |path: PathBuf| Some((path.file_name()?.to_str()?.to_lowercase().strip_suffix(".json")?.to_owned(), path));
    Ok(paths
        .map_err(|error| format!("{} cannot be read: {error}", folder.display()))?
        .into_iter()
        .filter_map(named)
        .collect())
}
