//! Takes out of a map whatever makes no difference, so that `check --strict` has nothing to say.

use super::{
    lab::{self, Lab},
    site::{self, Map},
};
use crate::{
    check,
    puzzle::{Glyph, Tile, Turns},
    solver,
};

/// Keeps par and hand-offs. Depth may fall, if decoys gave it.
pub(super) async fn tidy(mut map: Map, turns: Turns, lab: &mut Lab) -> Option<Map> {
    let level_of = |map: &Map| Some(lab::level(map)?.with_turns(turns));
    loop {
        let level = level_of(&map)?;
        // Unlike `check`, this also walls up flames that nobody can ever enter.
        let reach = solver::reach(&level).await.ok()?;
        for cell in site::inner(&map).filter(|&cell| !reach.by_either(cell)) {
            map[cell] = Glyph::ROCK;
        }

        let level = level_of(&map)?;
        lab.charge(&level, 30).await;
        let mut spare = check::idle(&level).await.ok()?.parts;
        spare.sort_by_key(|part| part.iter().min().copied());
        let arrows = site::inner(&map).filter(|&cell| matches!(map[cell].tile(), Tile::Arrow(_)));
        spare.extend(arrows.map(|cell| vec![cell]));

        // Two parts may stand in for one another, so each is tried again without those before it.
        let measures = (lab.par(&level).await, lab.handoffs(&level).await);
        let mut is_tidy = true;
        for part in spare {
            let mut without = map.clone();
            part.into_iter().for_each(|cell| without[cell] = Glyph::FLOOR);
            let level = level_of(&without)?;
            if (lab.par(&level).await, lab.handoffs(&level).await) == measures {
                (map, is_tidy) = (without, false);
            }
        }
        if is_tidy {
            return Some(map);
        }
    }
}
