//! Markdown tables, printed a row at a time. A figure that could not be measured is not a number.

use crate::measure::mean;

#[derive(Clone, Copy)]
pub enum Unit {
    Time,
    Memory,
    Ratio,
    Count,
}

pub struct Table {
    units: Vec<Unit>,
    rows: Vec<Vec<f64>>,
}

impl Table {
    pub fn new(title: &str, label: &str, columns: &[(&str, Unit)]) -> Self {
        let (names, units): (Vec<_>, Vec<_>) = columns.iter().copied().unzip();
        println!(
            "\n### {title}\n\n| {label} | {} |\n|---|{}",
            names.join(" | "),
            "--:|".repeat(names.len())
        );
        Self { units, rows: Vec::new() }
    }

    pub fn row(&mut self, label: &str, values: &[f64]) {
        let cells: Vec<_> =
            self.units.iter().zip(values).map(|(&unit, &value)| figure(unit, value)).collect();
        println!("| {label} | {} |", cells.join(" | "));
        self.rows.push(values.to_vec());
    }

    /// A row of the geometric means of the rows so far.
    pub fn means(&mut self) {
        let column = |at: usize| mean(self.rows.iter().map(|row| row[at]));
        let means: Vec<f64> = (0..self.units.len()).map(column).collect();
        self.row("**mean**", &means);
    }
}

fn figure(unit: Unit, value: f64) -> String {
    let rounded =
        |value: f64| format!("{value:.*}", usize::from(value < 100.0) + usize::from(value < 1.0));
    match unit {
        _ if value.is_nan() => "-".into(),
        Unit::Time if value < 1e-3 => rounded(value * 1e6) + " µs",
        Unit::Time => rounded(value * 1e3) + " ms",
        Unit::Memory => rounded(value / 1e6) + " MB",
        Unit::Ratio => rounded(value),
        Unit::Count => format!("{value:.0}"),
    }
}
