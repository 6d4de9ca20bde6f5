//! wasm-bindgen and its test runner, which only accept modules built with their own version of the library.

use std::fs;

use anyhow::{Context, Result};

use super::cargo_install::Tool;
use crate::process::Run;
use crate::workshop::Workshop;

pub fn ensure(workshop: &mut Workshop) -> Result<()> {
    let lock_file = fs::read_to_string(workshop.root.join("Cargo.lock")).context("could not read Cargo.lock")?;
    let version = locked_version(&lock_file, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    let is_ready = |program: &str| {
        let answer = workshop.command(program).arg("--version").probe();
        answer.is_some_and(|answer| answer.split_whitespace().nth(1) == Some(version))
    };
    if is_ready("wasm-bindgen") && is_ready("wasm-bindgen-test-runner") {
        return Ok(());
    }
    let tool = Tool { folder: &format!("wasm-bindgen-{version}"), package: "wasm-bindgen-cli", version };
    let folder = tool
        .install(workshop)
        .with_context(|| format!("could not install wasm-bindgen-cli; put version {version} of it on PATH"))?;
    workshop.prefer([folder])
}

fn locked_version<'a>(lock_file: &'a str, package: &str) -> Option<&'a str> {
    let name_line = format!("name = \"{package}\"");
    let version_line = lock_file.lines().skip_while(|line| *line != name_line).nth(1)?;
    version_line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_is_that_of_the_exact_name() {
        let lock_file = "[[package]]\r\nname = \"wasm-bindgen-futures\"\r\nversion = \"0.4.82\"\r\n\r\n\
                         [[package]]\r\nname = \"wasm-bindgen\"\r\nversion = \"0.2.132\"\r\n";
        assert_eq!(locked_version(lock_file, "wasm-bindgen"), Some("0.2.132"));
        assert_eq!(locked_version(lock_file, "wasm"), None);
    }
}
