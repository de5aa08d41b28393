//! Ways drawn on the board: hints, the preview of a click, and the editor's solution.

use bevy::platform::collections::{HashMap, HashSet};
use bevy_egui::egui::{
    Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use super::{Stage, middle};
use crate::{
    app::view::ui::theme,
    puzzle::{Board, Brother, Move, Position, Turns, rules},
};

/// A cell of fewer points than this has little room for lines and numbers.
const ROOMY_CELL: f32 = 44.0;

/// One line: a stretch, or under `Alternate` all of one brother's way. Where he goes back over his
/// own steps a new line begins, or the way back would hide the way out.
struct Line {
    brother: Brother,
    /// The middle of every cell that he crosses.
    points: Vec<Pos2>,
    waits: Vec<Pos2>,
    /// Lines that share a cell run side by side, in different lanes.
    lane: usize,
    /// Its place in the order of walking, unless that is plain without one.
    number: Option<usize>,
}

/// Moves laid out for drawing.
#[derive(Default)]
pub struct Route {
    lines: Vec<Line>,
    lanes: usize,
}

impl Route {
    /// More moves than this would only be a tangle; the rest come into view as these are made.
    pub const MOST_MOVES: usize = 2000;

    pub fn new(board: &Board, from: Position, moves: &[Move]) -> Self {
        let (tiles, mut lines) = (board.tiles(), Vec::<Line>::new());
        // The steps between neighbouring cells, each with the line that has taken it.
        let mut walked = HashSet::new();
        for stride in rules::strides(board, from, moves).take(Self::MOST_MOVES) {
            let (brother, from) = (stride.step.brother, middle(tiles, stride.from));
            let cells: Vec<_> = [stride.from].into_iter().chain(stride.crossed(board)).collect();
            let steps =
                |line| cells.windows(2).map(move |at| (line, at[0].min(at[1]), at[0].max(at[1])));
            let open = lines.iter().rposition(|line| line.brother == brother);
            let index = open
                .filter(|&at| at + 1 == lines.len() || board.turns == Turns::Alternate)
                .filter(|&at| !steps(at).any(|step| walked.contains(&step)))
                .unwrap_or_else(|| {
                    let (points, waits) = (vec![from], Vec::new());
                    lines.push(Line { brother, points, waits, lane: 0, number: None });
                    lines.len() - 1
                });
            walked.extend(steps(index));
            lines[index].points.extend(cells[1..].iter().map(|&cell| middle(tiles, cell)));
            lines[index].waits.extend((cells.len() == 1).then_some(from));
        }
        match board.turns {
            Turns::Free => number(lines.iter_mut().collect()),
            // They walk at the same time, so each counts his own.
            Turns::Alternate => Brother::BOTH.into_iter().for_each(|brother| {
                number(lines.iter_mut().filter(|line| line.brother == brother).collect())
            }),
        }
        let mut taken = HashMap::<_, u32>::new();
        for line in &mut lines {
            let busy = line
                .points
                .iter()
                .fold(0, |busy, &point| busy | taken.get(&key(point)).unwrap_or(&0));
            line.lane = busy.trailing_ones() as usize % 12;
            line.points
                .iter()
                .for_each(|&point| *taken.entry(key(point)).or_default() |= 1 << line.lane);
        }
        let lanes = lines.iter().map(|line| line.lane + 1).max().unwrap_or(1);
        Self { lines, lanes }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// A light trail of dots.
    pub fn paint_dots(&self, painter: &Painter, stage: Stage) {
        for line in &self.lines {
            for &point in &line.points[1..] {
                painter.circle(
                    stage.to_screen(point),
                    stage.cell * 0.07,
                    theme::of_brother(line.brother),
                    Stroke::new(1.5, theme::NIGHT),
                );
            }
        }
    }

    /// The lines with their arrowheads. Later ones are thinner and lie beneath earlier ones.
    pub fn paint_lines(&self, painter: &Painter, stage: Stage) {
        let full = (stage.cell * (self.spacing() * 0.6).clamp(0.055, 0.085)).max(2.0);
        for (index, line) in self.lines.iter().enumerate().rev() {
            let points: Vec<_> =
                self.bends(line).into_iter().map(|point| stage.to_screen(point)).collect();
            let (colour, near) = (theme::of_brother(line.brother), index < in_full(stage));
            let strokes: &[_] = match near {
                true => &[(theme::NIGHT, full + 3.0), (colour, full)],
                false => {
                    &[(theme::fade(theme::NIGHT, 0.5), full * 0.5 + 2.0), (colour, full * 0.5)]
                }
            };
            for &(colour, width) in strokes {
                for pair in points.windows(2) {
                    painter.line_segment([pair[0], pair[1]], Stroke::new(width, colour));
                    painter.circle_filled(pair[0], width / 2.0, colour);
                }
            }
            if let [.., before, end] = points[..] {
                let along = (end - before).normalized() * full * if near { 1.9 } else { 1.2 };
                let head = vec![
                    end + along,
                    end - along * 0.7 + along.rot90(),
                    end - along * 0.7 - along.rot90(),
                ];
                painter.add(Shape::convex_polygon(
                    head,
                    colour,
                    Stroke::new(if near { 1.5 } else { 0.5 }, theme::NIGHT),
                ));
            }
        }
    }

    /// The numbers of the stretches and the waits. These go over the brothers, so none is hidden.
    pub fn paint_labels(&self, painter: &Painter, stage: Stage) {
        let mut placed: Vec<Pos2> = Vec::new();
        // On a small board, later numbers would bury it. They appear as the hint is followed.
        let labelled = if stage.cell < ROOMY_CELL { in_full(stage) } else { 99 };
        for (index, line) in self.lines.iter().enumerate().take(labelled) {
            let height = (stage.cell * if index < in_full(stage) { 0.3 } else { 0.22 })
                .clamp(14.0, 26.0)
                .round();
            let label = |at: Pos2, text: String| {
                let text = painter.layout_no_wrap(
                    text,
                    FontId::proportional((height * 0.68).round()),
                    Color32::WHITE,
                );
                let plate =
                    Rect::from_center_size(at, vec2(height.max(text.size().x + 6.0), height));
                painter.rect(
                    plate,
                    height / 2.0,
                    theme::NIGHT,
                    Stroke::new(height / 10.0, theme::of_brother(line.brother)),
                    StrokeKind::Outside,
                );
                painter.galley(at - text.size() / 2.0, text, Color32::WHITE);
            };
            if let Some(number) = line.number {
                // The first spot along the line that no earlier number covers. Those between two
                // cells come first, because they hide no piece.
                let along =
                    |share| line.points.windows(2).map(move |pair| pair[0].lerp(pair[1], share));
                let mut spots = [0.5, 0.75, 0.25, 1.0]
                    .into_iter()
                    .flat_map(along)
                    .map(|spot| stage.to_screen(spot + self.offset(line)));
                if let Some(at) = spots
                    .find(|spot| placed.iter().all(|other| other.distance(*spot) > height * 1.25))
                {
                    placed.push(at);
                    label(at, number.to_string());
                }
            }
            for waits in line.waits.chunk_by(|a, b| a == b) {
                let edge = vec2(0.0, if line.brother == Brother::M { -0.42 } else { 0.42 });
                label(stage.to_screen(waits[0] + edge), format!("wait {}", waits.len()));
            }
        }
    }

    fn spacing(&self) -> f32 {
        (0.72 / self.lanes as f32).min(0.19)
    }

    /// Lanes shift diagonally, which parts both rows and columns.
    fn offset(&self, line: &Line) -> Vec2 {
        Vec2::splat((line.lane as f32 - (self.lanes - 1) as f32 / 2.0) * self.spacing())
    }

    /// A line's ends and the places where it turns.
    fn bends(&self, line: &Line) -> Vec<Pos2> {
        let turns =
            line.points.windows(3).filter(|at| at[1] - at[0] != at[2] - at[1]).map(|at| at[1]);
        let ends = (line.points.first().copied(), line.points[1..].last().copied());
        ends.0
            .into_iter()
            .chain(turns)
            .chain(ends.1)
            .map(|point| point + self.offset(line))
            .collect()
    }
}

fn number(lines: Vec<&mut Line>) {
    let several = lines.len() > 1;
    (1..).zip(lines).for_each(|(number, line)| line.number = several.then_some(number));
}

/// How many lines are drawn in full.
fn in_full(stage: Stage) -> usize {
    if stage.cell < ROOMY_CELL { 3 } else { 5 }
}

fn key(point: Pos2) -> (i32, i32) {
    (point.x as i32, point.y as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        solver::{self, Engine},
        store::campaign,
        work::block_on,
    };

    #[test]
    fn no_part_of_any_campaign_levels_whole_way_is_drawn_over_another() {
        for (number, level) in campaign::levels() {
            let table = block_on(solver::solve(&level.board, Engine::Auto)).unwrap();
            let way = solver::plan(&level.board, &table, level.start, Brother::M).unwrap();
            let mut drawn = HashSet::new();
            for line in Route::new(&level.board, level.start, &way.0).lines {
                for pair in line.points.windows(2) {
                    let [a, b] = [key(pair[0]), key(pair[1])];
                    assert!(drawn.insert((line.lane, a.min(b), a.max(b))), "{number} at {a:?}");
                }
            }
        }
    }
}
