use emberbros::{platform::Storage, puzzle::Level, store::Store};

use crate::process::*;

fn in_home(home: &Scratch, args: &[&str]) -> Ran {
    finish(isolated(BINARY).args(args).env("EMBERBROS_HOME", home.path()))
}

#[test]
fn saved_data_moves_to_another_home_and_no_file_is_replaced() {
    let [old, new, files] = [(); 3].map(|()| Scratch::new());
    let (level, moves) = (Level::from_sketch("MSL").unwrap(), "M:e L:w".parse().unwrap());
    Store::new(Storage::at(old.path())).save_win(&level, &moves, false).unwrap();
    let file = files.path().join("saved.emberbros").display().to_string();

    assert_eq!(in_home(&old, &["export", &file]).ok(), "Exported 1 record\n");
    in_home(&new, &["export", &file]).refused("exists already");
    assert_eq!(in_home(&new, &["import", &file]).ok(), "Added 1 record\n");
    assert_eq!(in_home(&new, &["progress"]).ok(), in_home(&old, &["progress"]).ok());
    in_home(&new, &["import", EXAMPLE_1]).refused("not a whole export");
    in_home(&new, &["import", "tests"]).refused("it is a folder");
}
