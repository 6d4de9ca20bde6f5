//! Running other programs, with errors that say which one failed.

use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// Tells the user what is about to happen. On standard error, so that a task's own output can be piped.
pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

/// Reports a failure that another route may yet make good.
pub fn warn(error: &anyhow::Error) {
    eprintln!("warning: {error:#}");
}

pub trait Run {
    /// Runs to the end, showing the output.
    fn run(&mut self) -> Result<()>;

    /// Like [`Run::run`], but kills the program once `limit` has passed.
    fn run_within(&mut self, limit: Duration) -> Result<()>;

    /// Runs to the end and returns standard output, which is shown only on failure.
    fn read(&mut self) -> Result<String>;

    /// Asks a question in silence. `None` if the program is missing or fails.
    fn probe(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| could_not_start(self))?;
        check(self, status)
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let deadline = Instant::now() + limit;
        let mut child = self.spawn().with_context(|| could_not_start(self))?;
        while Instant::now() < deadline {
            if let Some(status) = child.try_wait()? {
                return check(self, status);
            }
            thread::sleep(Duration::from_millis(50));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{}` did not finish within {limit:?}", describe(self))
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output().with_context(|| could_not_start(self))?;
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        check(self, output.status).inspect_err(|_| print!("{text}"))?;
        Ok(text)
    }

    fn probe(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn check(command: &Command, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "`{}` failed ({status})", describe(command));
    Ok(())
}

fn could_not_start(command: &Command) -> String {
    format!("could not start `{}`", describe(command))
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words: Vec<_> = program.into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_hung_program_is_stopped() {
        let error = Command::new("sleep").arg("600").run_within(Duration::from_millis(100)).unwrap_err();
        assert_eq!(error.to_string(), "`sleep 600` did not finish within 100ms");
    }

    #[test]
    fn a_failure_names_the_command() {
        let error = Command::new("sh").args(["-c", "exit 3"]).run().unwrap_err();
        assert_eq!(error.to_string(), "`sh -c exit 3` failed (exit status: 3)");
    }
}
