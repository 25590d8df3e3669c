//! Scoring a model's answers: whether each is valid, whether it is optimal, and why not.
//!
//! Nothing that an answer holds is an error. What cannot be understood is a wrong answer.
//!
//! ```
//! use daedal_study::score::{Submission, score};
//!
//! let field: daedal::Puzzle = "S..\n..G".parse()?;
//! assert_eq!(score(&field, &Submission::Text("right, right, down"), None)?.optimal, Some(true));
//! assert_eq!(score(&field, &Submission::Text("DRURD"), None)?.optimal, Some(false));
//! assert!(!score(&field, &Submission::Text("I give up"), None)?.valid);
//! # Ok::<(), daedal::Error>(())
//! ```

mod files;
mod judge;
mod mask;
mod text;

pub use self::files::{ScoredLine, score_files};
pub use self::judge::{Score, Submission, score};
pub(crate) use self::text::claims_no_solution;
