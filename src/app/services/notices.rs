//! Short messages that appear over any screen and leave by themselves.

use bevy::prelude::*;

use super::{schedule::Step, words::sentence};
use crate::store::Loaded;

const MOST_AT_ONCE: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(add)
        .add_systems(Update, expire.in_set(Step::Collect));
}

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    News(String),
    /// Stays longer, and may have a line of a file with a caret under it.
    Problem(String),
}

impl Notice {
    pub fn text(&self) -> &str {
        let (Self::News(text) | Self::Problem(text)) = self;
        text
    }

    pub fn news(text: impl ToString) -> Self {
        Self::News(text.to_string())
    }

    /// For an error of the library's, which starts in lower case.
    pub fn problem(error: impl ToString) -> Self {
        Self::Problem(sentence(&error.to_string()))
    }
}

/// A stored value, after telling the player of anything that was wrong with its file.
pub fn unwrap_loaded<T>(loaded: Loaded<T>, commands: &mut Commands) -> T {
    loaded.notice.into_iter().for_each(|text| commands.trigger(Notice::Problem(text)));
    loaded.value
}

/// Each with the seconds that it has left.
#[derive(Resource, Default)]
pub struct Notices(Vec<(Notice, f32)>);

impl Notices {
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().map(|(notice, _)| notice)
    }
}

fn add(notice: On<Notice>, mut notices: ResMut<Notices>) {
    #[cfg(target_arch = "wasm32")]
    crate::platform::page::announce(&super::words::quoted(notice.text()));
    notices.0.retain(|(shown, _)| shown != &*notice);
    if notices.0.len() == MOST_AT_ONCE {
        notices.0.remove(0);
    }
    let seconds = if matches!(*notice, Notice::Problem(_)) { 10.0 } else { 3.5 };
    notices.0.push((notice.clone(), seconds));
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>) {
    // Time spent asleep in the background does not count: nobody was reading.
    let elapsed = time.delta_secs().min(0.1);
    notices.0.retain_mut(|(_, seconds)| {
        *seconds -= elapsed;
        *seconds > 0.0
    });
}
