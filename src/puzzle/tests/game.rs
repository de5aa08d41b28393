use proptest::prelude::*;

use crate::puzzle::Brother::{self, L, M};
use crate::puzzle::{
    Colour, Game, History, Level, Move, Position, Refusal, Solution, Turns, rules, testing,
};

fn hall() -> Game {
    Game::new(Level::from_sketch("L*SMB").unwrap())
}

fn play(game: &mut Game, moves: &str) -> Result<(), Refusal> {
    game.play(&moves.parse::<Solution>().unwrap().0)
}

/// Everything that undo must restore.
fn seen(game: &Game) -> (Position, u32, Brother, Solution) {
    (game.position(), game.moves(), game.active(), game.run())
}

#[test]
fn several_moves_are_one_step_or_none() {
    let mut game = hall();
    assert_eq!(play(&mut game, "M:e L:e M:w"), Err(Refusal::BrotherInFire(Colour::Orange)));
    assert_eq!(game, hall());

    play(&mut game, "M:e L:ee M:ww").unwrap();
    assert_eq!((game.is_won(), game.moves()), (true, 5));
    assert!(game.undo());
    assert_eq!((seen(&game), game.can_undo()), (seen(&hall()), false));
}

#[test]
fn undo_restores_who_was_active_and_redo_who_moved() {
    let mut game = hall();
    game.choose(L);
    play(&mut game, "M:e").unwrap();
    assert_eq!(game.active(), M);
    game.undo();
    assert_eq!(game.active(), L);
    game.redo();
    assert_eq!(game.active(), M);
}

#[test]
fn under_alternate_the_turn_decides_who_is_active() {
    let mut game = Game::new(Level::from_sketch("L*SMB").unwrap().with_turns(Turns::Alternate));
    game.choose(L);
    assert_eq!(game.active(), M);
    play(&mut game, "M:.").unwrap();
    assert_eq!((game.active(), game.moves()), (L, 1));
}

#[test]
fn a_new_move_ends_redo_but_a_refused_one_does_not() {
    let mut game = hall();
    play(&mut game, "M:e").unwrap();
    game.undo();
    play(&mut game, "M:n").unwrap_err();
    assert!(!game.restart());
    assert!(game.can_redo());
    play(&mut game, "M:w").unwrap();
    assert!(!game.redo());
}

#[test]
fn a_restart_can_be_undone() {
    let mut game = hall();
    play(&mut game, "M:e L:e").unwrap();
    let before = seen(&game);
    assert!(game.restart());
    assert_eq!(seen(&game), seen(&hall()));
    assert!(!game.restart());
    game.undo();
    assert_eq!(seen(&game), before);
}

#[test]
fn help_belongs_to_its_run_and_undo_does_not_take_it_back() {
    let mut game = hall();
    play(&mut game, "M:e").unwrap();
    game.mark_helped();
    game.undo();
    assert!(game.is_helped());
    assert!(game.restart());
    assert!(!game.is_helped());
    game.undo();
    assert!(game.is_helped());
    game.redo();
    assert!(!game.is_helped());
}

#[test]
fn help_also_spoils_the_runs_that_undo_and_redo_lead_to() {
    let mut game = hall();
    play(&mut game, "M:e").unwrap();
    game.restart();
    play(&mut game, "M:w").unwrap();
    game.restart();
    game.undo();
    game.mark_helped();
    assert!(game.redo() && game.is_helped());
    while game.undo() {
        assert!(game.is_helped());
    }
}

#[test]
fn an_absorbed_run_lies_under_the_present_one_with_its_own_help() {
    let (mut game, mut other) = (hall(), hall());
    play(&mut game, "M:e").unwrap();
    play(&mut other, "M:w").unwrap();
    other.mark_helped();
    game.absorb(&other);
    assert_eq!((game.run().to_string().as_str(), game.is_helped()), ("M:e", false));
    assert!(game.undo() && game.undo());
    assert_eq!((game.run().to_string().as_str(), game.is_helped()), ("M:w", true));
}

#[test]
fn help_given_elsewhere_in_the_same_run_is_absorbed_but_not_after_a_restart_here() {
    let mut game = hall();
    play(&mut game, "M:e").unwrap();
    let mut elsewhere = game.clone();
    elsewhere.mark_helped();
    play(&mut game, "L:e").unwrap();
    assert!(game.absorb(&elsewhere) && game.is_helped());

    game.restart();
    play(&mut game, "M:e").unwrap();
    assert!(!game.absorb(&elsewhere) && !game.is_helped());
}

#[test]
fn the_past_reaches_back_to_the_latest_restart() {
    let mut game = hall();
    play(&mut game, "M:w").unwrap();
    game.restart();
    play(&mut game, "M:e").unwrap();
    play(&mut game, "L:ee").unwrap();
    let past: Vec<_> =
        game.past().map(|(at, moves)| (at.cells.map(|cell| cell.0), moves)).collect();
    assert_eq!(past, [([4, 2], 3), ([4, 0], 1), ([3, 0], 0)]);
    assert_eq!(game.run().to_string(), "M:e L:ee");
}

#[test]
fn another_levels_history_is_refused() {
    let mut game = hall();
    play(&mut game, "M:e").unwrap();
    let other = Level::from_sketch("L*SM#").unwrap();
    assert_eq!(Game::resume(other, &game.history()), Err(Refusal::Rock));
}

#[test]
fn a_history_with_counts_out_of_range_resumes_at_its_end() {
    let text = r#"(changes: [(M, Moves("M:e"))], done: 9, active: L, helped: [7])"#;
    let game = Game::resume(hall().level().clone(), &ron::from_str(text).unwrap()).unwrap();
    assert_eq!((game.moves(), game.active(), game.is_helped()), (1, L, false));
}

#[derive(Clone, Debug)]
enum Input {
    Play(Vec<Move>),
    Switch,
    Restart,
    Undo,
    Redo,
    Help,
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    use Input::*;
    let input = prop_oneof![
        3 => prop::collection::vec(testing::moves(), 1..3).prop_map(Play),
        1 => prop::sample::select(vec![Switch, Restart, Undo, Redo, Help]),
    ];
    prop::collection::vec(input, 0..120)
}

/// Whether the input made a new undo step.
fn give(game: &mut Game, input: &Input) -> bool {
    match input {
        Input::Play(moves) => return game.play(moves).is_ok(),
        Input::Restart => return game.restart(),
        Input::Switch => game.choose(game.active().other()),
        Input::Undo => _ = game.undo(),
        Input::Redo => _ = game.redo(),
        Input::Help => _ = game.mark_helped(),
    }
    false
}

proptest! {
    #![proptest_config(testing::config(128))]

    #[test]
    fn undo_and_redo_retrace_every_step(level in testing::levels(), inputs in inputs()) {
        let mut game = Game::new(level);
        let mut steps = Vec::new();
        for input in inputs.iter().filter(|input| !matches!(input, Input::Undo | Input::Redo)) {
            let before = seen(&game);
            if give(&mut game, input) {
                steps.push((before, seen(&game)));
            }
        }
        for (before, _) in steps.iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!(&seen(&game), before);
        }
        prop_assert!(!game.undo());
        for (_, after) in &steps {
            prop_assert!(game.redo());
            prop_assert_eq!(&seen(&game), after);
        }
        prop_assert!(!game.redo());
    }

    #[test]
    fn the_run_always_leads_to_the_position(level in testing::levels(), inputs in inputs()) {
        let mut game = Game::new(level.clone());
        for input in &inputs {
            give(&mut game, input);
            let run = game.run().0;
            let end = run.iter().try_fold(level.start, |at, &step| rules::apply(&level.board, at, step));
            prop_assert_eq!((end, run.len() as u32), (Ok(game.position()), game.moves()));
        }
    }

    #[test]
    fn absorbing_loses_neither_game_and_twice_is_once(
        level in testing::levels(), own in inputs(), theirs in inputs()
    ) {
        let [own, theirs] = [own, theirs].map(|inputs| {
            let mut game = Game::new(level.clone());
            inputs.iter().for_each(|input| _ = give(&mut game, input));
            game
        });
        let mut both = own.clone();
        both.absorb(&theirs);
        prop_assert!(both.contains(&own) && both.contains(&theirs));
        prop_assert_eq!(seen(&both), seen(&own));
        prop_assert!(both.is_helped() || !own.is_helped());
        prop_assert_eq!(Game::resume(level, &both.history()), Ok(both.clone()));
        let once = both.clone();
        prop_assert!(!both.absorb(&theirs));
        prop_assert_eq!(both, once);
    }

    #[test]
    fn a_saved_history_resumes_the_very_same_game(level in testing::levels(), inputs in inputs()) {
        let mut game = Game::new(level.clone());
        inputs.iter().for_each(|input| _ = give(&mut game, input));
        let saved: History = ron::from_str(&ron::to_string(&game.history()).unwrap()).unwrap();
        prop_assert_eq!(Game::resume(level, &saved), Ok(game));
    }
}
