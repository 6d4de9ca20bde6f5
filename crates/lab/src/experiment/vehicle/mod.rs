mod findings;
pub mod launch;
