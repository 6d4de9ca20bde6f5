//! Serves a release build on loopback, and rebuilds it when a source changes.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};

use crate::process::{Run, announce};
use crate::setup::{self, rust::Parts, trunk};
use crate::workshop::Workshop;

/// The browser keeps a draft for each address, so the port should change as seldom as possible.
const USUAL_PORT: u16 = 8080;

pub fn run(workshop: &mut Workshop) -> Result<()> {
    setup::ensure_site_tools(workshop, Parts::Compiler)?;
    let port = first_free_port(USUAL_PORT)?;
    announce("Building the site, which takes a few minutes the first time");
    println!("Once built, Shakedown is at http://{}:{port}/ (Ctrl+C stops it)", Ipv4Addr::LOCALHOST);
    let mut serve = trunk::release_command(workshop, "serve");
    // Not dist/: a served page carries Trunk's reload script, which must not be published.
    serve.arg("--dist").arg(workshop.root.join("target/served"));
    serve.args(["--port", &port.to_string()]).run()
}

fn first_free_port(from: u16) -> Result<u16> {
    (from..=u16::MAX)
        .find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok())
        .context("no loopback port is free")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_in_use_is_passed_over() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = taken.local_addr().unwrap().port();
        assert_ne!(first_free_port(port).ok(), Some(port));
    }
}
