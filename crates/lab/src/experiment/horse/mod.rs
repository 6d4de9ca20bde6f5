pub mod bond;
pub mod story;
