//! New levels from a seed. `docs/generator.md` explains the method.
//!
//! ```
//! use emberbros::generator::{Difficulty, Options, generate};
//! use emberbros::{solver, work::block_on};
//!
//! let options = Options { difficulty: Difficulty::Easy, seed: 7, ..Options::default() };
//! let level = block_on(generate(&options))?;
//! assert!(matches!(block_on(solver::handoffs(&level)), Ok(Some(2 | 3))));
//! # Ok::<(), emberbros::generator::GenerateError>(())
//! ```

mod balance;
mod change;
mod dice;
mod floorplan;
mod judge;
mod lab;
mod limits;
mod looks;
mod matters;
mod menu;
mod name;
mod options;
pub mod random;
mod search;
mod site;
mod story;
mod stretch;
#[cfg(test)]
mod tests;
mod tidy;

pub use limits::{GenerateError, LONGEST_SIDE, SHORTEST_SIDE};
pub use options::{Difficulty, Options};

use self::{
    dice::Dice,
    judge::{Judge, Limit},
    lab::Lab,
    site::Map,
};
use crate::puzzle::Level;

/// Makes the one level that belongs to these options, on any machine.
pub async fn generate(options: &Options) -> Result<Level, GenerateError> {
    options.validate()?;
    let (mut dice, mut lab) = (Dice::new(options.seed, 0), Lab::default());
    while !lab.is_spent() {
        if let Some(map) = attempt(options, &mut dice, &mut lab).await
            && let Ok(mut level) = lab::draft(&map, options.turns).to_level()
        {
            level.about.name = name::choose(options, &mut dice);
            return Ok(level);
        }
    }
    Err(GenerateError::NotFound(options.difficulty))
}

async fn attempt(options: &Options, dice: &mut Dice, lab: &mut Lab) -> Option<Map> {
    let core = stretch::core(options);
    let judge = Judge::new(&core, lab.is_exacting(), dice);
    let map = search::attempt(&judge, dice, lab).await?;
    if core == *options {
        return Some(map);
    }
    let map = stretch::stretch(map, options, &judge, dice, lab).await;
    let map = tidy::tidy(map, options.turns, lab).await?;
    (!judge.full(&map, Limit::NONE, lab).await?.unfit).then_some(map)
}
