pub mod bracket;
pub mod mode;
pub mod ranked;
