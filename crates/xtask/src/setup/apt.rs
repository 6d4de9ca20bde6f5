//! Debian's packages. Only for root, as in a container: a task never asks for a password.

use anyhow::{Result, ensure};

use crate::process::{Run, announce};
use crate::workshop::Workshop;

pub fn is_root(workshop: &Workshop) -> bool {
    cfg!(unix) && workshop.command("id").arg("-u").probe().as_deref() == Some("0")
}

pub fn install(workshop: &Workshop, packages: &[&str]) -> Result<()> {
    ensure!(workshop.find("apt-get").is_some(), "apt-get is not on PATH");
    ensure!(is_root(workshop), "only root can install with apt-get");
    let _lock = workshop.lock_cache()?;
    announce(&format!("Installing {} with apt-get", packages.join(", ")));
    workshop.command("apt-get").arg("update").run()?;
    let mut install = workshop.command("apt-get");
    install.args(["install", "--yes", "--no-install-recommends"]).args(packages);
    install.env("DEBIAN_FRONTEND", "noninteractive").run()
}
