//! The brothers' animation. The game moves first; a walker only catches up with it.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, emath::easing, vec2};

use super::{Figure, Look, middle};
use crate::{
    app::{
        play::{
            level::{self, At, OpenLevel},
            turns::{Outcome, Turned},
        },
        services::{schedule::Step, settings::Settings},
        view::art::Pose,
    },
    puzzle::{Brother, Direction, Gear, GearSet, Refusal, rules},
};

const HOP_SECONDS: f32 = 0.11;
const REWIND_SECONDS: f32 = 0.06;
const BUMP_SECONDS: f32 = 0.16;
const ALARM_SECONDS: f32 = 0.7;
/// After this long at rest he turns to face the player.
const REST_SECONDS: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_observer(attach)
        .add_observer(react)
        .add_observer(rock_the_other)
        .add_systems(Update, advance.in_set(Step::Present));
}

/// One straight piece of his way: a hop, a slide, or the jump of an undo.
#[derive(Clone, Copy)]
struct Glide {
    to: Pos2,
    seconds: f32,
    facing: Option<Direction>,
    hops: bool,
    /// The gear that stops him at its end.
    stopped_by: Option<Gear>,
}

/// Gear has just been seen to stop a brother: at once for a step, or as he arrives for a slide.
#[derive(EntityEvent)]
pub struct Jolt {
    #[event_target]
    pub level: Entity,
    pub by: Gear,
    pub mover: Brother,
    /// Where he is, and the way that he was going.
    pub at: Pos2,
    pub way: Direction,
}

fn gear_behind(why: Refusal) -> Option<Gear> {
    match why {
        Refusal::Rucksack => Some(Gear::Rucksacks),
        Refusal::Rope => Some(Gear::Rope),
        _ => None,
    }
}

/// On each brother: where he is drawn.
#[derive(Component)]
pub struct Walker {
    pub brother: Brother,
    from: Pos2,
    glides: VecDeque<Glide>,
    /// How much of the first glide is behind him, from 0 to 1.
    progress: f32,
    facing: Direction,
    /// Seconds since he last moved, and left of a bump and of an alarm.
    rested: f32,
    bump: f32,
    alarm: f32,
    /// The way that a bump pushes him.
    pushed: Direction,
}

impl Walker {
    /// Where he is drawn, in cells.
    pub fn at(&self) -> Pos2 {
        self.glides.front().map_or(self.from, |glide| {
            self.from.lerp(glide.to, easing::quadratic_out(self.progress))
        })
    }

    /// Where he will be once he has caught up.
    #[cfg(test)]
    pub fn destination(&self) -> Pos2 {
        self.glides.back().map_or(self.from, |glide| glide.to)
    }

    pub fn is_busy(&self) -> bool {
        !self.glides.is_empty() || self.bump > 0.0 || self.alarm > 0.0
    }

    pub fn figure(&self, active: bool, won: bool, gear: GearSet, look: Look) -> Figure {
        let (seed, moving) = (self.brother as u32, look.time.is_some());
        let arc = if moving && self.glides.front().is_some_and(|glide| glide.hops) {
            (self.progress * PI).sin()
        } else {
            0.0
        };
        let (dx, dy) = self.pushed.offset();
        let nudge = vec2(dx as f32, dy as f32) * 0.16 * (self.bump / BUMP_SECONDS * PI).sin();
        let blinking = moving && look.phase(0.27 + 0.04 * seed as f32, seed) < 0.04;
        let cheering = won && self.glides.is_empty();
        let pose = match self.facing {
            _ if cheering => Pose::Cheer,
            _ if self.alarm > 0.0 => Pose::Alarm,
            // A rucksack is plainest from the side.
            _ if self.rested > REST_SECONDS && gear.contains(Gear::Rucksacks) => {
                Pose::East { blinking }
            }
            _ if self.rested > REST_SECONDS => Pose::South { blinking },
            Direction::North => Pose::North,
            Direction::South => Pose::South { blinking },
            Direction::East | Direction::West => Pose::East { blinking },
        };
        Figure {
            brother: self.brother,
            at: if moving { self.at() + nudge } else { self.at() },
            pose,
            mirrored: self.facing == Direction::West && matches!(pose, Pose::East { .. }),
            lift: if cheering { 0.16 * look.wave(6.0, seed).abs() } else { 0.15 * arc },
            stretch: 1.0 + 0.09 * arc + if active { 0.015 * look.wave(3.0, seed) } else { 0.0 },
            active: active && !won,
            is_ghost: false,
            flash: if moving {
                (self.alarm / ALARM_SECONDS * 2.0 * PI).sin().abs() * 0.8
            } else {
                (self.alarm * 4.0).min(0.6)
            },
        }
    }
}

fn attach(
    added: On<Add, level::Brother>,
    brothers: Query<(&level::Brother, &At, &ChildOf)>,
    levels: Query<&OpenLevel>,
    mut commands: Commands,
) -> Result {
    let (brother, at, level) = brothers.get(added.entity)?;
    commands.entity(added.entity).insert(Walker {
        brother: brother.0,
        from: middle(levels.get(level.parent())?.tiles(), at.0),
        glides: default(),
        progress: 0.0,
        facing: Direction::South,
        rested: REST_SECONDS,
        bump: 0.0,
        alarm: 0.0,
        pushed: Direction::South,
    });
    Ok(())
}

fn react(
    turned: On<Turned>,
    levels: Query<&OpenLevel>,
    mut walkers: Query<(&mut Walker, &ChildOf)>,
    mut commands: Commands,
) {
    let Ok(level) = levels.get(turned.level) else { return };
    let tiles = level.tiles();
    for (mut walker, _) in walkers.iter_mut().filter(|(_, of)| of.parent() == turned.level) {
        let own = walker.brother;
        match &turned.outcome {
            Outcome::Moved(strides) => {
                let board = &level.level().board;
                let steps: Vec<_> = strides.iter().map(|stride| stride.step).collect();
                let made = strides.iter().zip(rules::course(board, turned.before, &steps));
                for (stride, (before, step, _)) in
                    made.filter(|(stride, _)| stride.step.brother == own)
                {
                    let to = middle(tiles, stride.to);
                    let cells = middle(tiles, stride.from).distance(to).max(1.0);
                    let seconds = HOP_SECONDS * cells.powf(0.7).min(5.0);
                    walker.glides.push_back(Glide {
                        to,
                        seconds,
                        facing: stride.step.direction,
                        hops: cells < 1.5,
                        stopped_by: rules::brake(board, before, step).and_then(gear_behind),
                    });
                    walker.alarm = 0.0;
                }
            }
            &Outcome::Refused { step, why } if step.brother == own => {
                (walker.bump, walker.rested) = (BUMP_SECONDS * 0.9, 0.0);
                let way = step.direction.unwrap_or(walker.facing);
                (walker.facing, walker.pushed) = (way, way);
                if let Some(by) = gear_behind(why) {
                    let at = middle(tiles, turned.before.of(own));
                    commands.trigger(Jolt { level: turned.level, by, mover: own, at, way });
                }
            }
            Outcome::Refused {
                why: Refusal::BrotherInFire(_) | Refusal::BrotherOnVent(_), ..
            } => walker.alarm = ALARM_SECONDS,
            Outcome::Rewound => {
                let to = middle(tiles, level.game().position().of(own));
                (walker.from, walker.progress, walker.alarm) = (walker.at(), 0.0, 0.0);
                walker.glides = [Glide {
                    to,
                    seconds: REWIND_SECONDS,
                    facing: None,
                    hops: false,
                    stopped_by: None,
                }]
                .into();
            }
            Outcome::Refused { .. } | Outcome::Chose => {}
        }
    }
}

/// The brother who was bumped into, or tugged at, is rocked the same way.
fn rock_the_other(jolt: On<Jolt>, mut walkers: Query<(&mut Walker, &ChildOf)>) {
    for (mut walker, level) in &mut walkers {
        if level.parent() == jolt.level && walker.brother != jolt.mover {
            (walker.bump, walker.pushed) = (BUMP_SECONDS, jolt.way);
        }
    }
}

fn advance(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut walkers: Query<(&mut Walker, &ChildOf)>,
    mut commands: Commands,
) {
    // A window that has just woken has a long frame behind it, which is no part of the animation.
    let elapsed = time.delta_secs().min(0.05);
    for (walker, level) in &mut walkers {
        let walker = walker.into_inner();
        (walker.bump, walker.alarm) =
            ((walker.bump - elapsed).max(0.0), (walker.alarm - elapsed).max(0.0));
        walker.rested += elapsed;
        // The further behind the game he is, the faster he goes.
        let mut budget = elapsed * (1.0 + 0.5 * walker.glides.len().saturating_sub(1) as f32);
        while let Some(&glide) = walker.glides.front() {
            (walker.facing, walker.rested) = (glide.facing.unwrap_or(walker.facing), 0.0);
            let seconds = glide.seconds * settings.animation.duration();
            let left = (1.0 - walker.progress) * seconds;
            if budget < left {
                walker.progress += budget / seconds;
                break;
            }
            budget -= left;
            (walker.from, walker.progress) = (glide.to, 0.0);
            walker.glides.pop_front();
            if let Some(by) = glide.stopped_by {
                let (mover, way) = (walker.brother, walker.facing);
                commands.trigger(Jolt { level: level.parent(), by, mover, at: glide.to, way });
            }
        }
    }
}
