//! `emberbros benchmark`: measures the real window against a bare one, in the same run.
//!
//! A process can open a window only once, and launching is one of the things measured, so each
//! scene is this program run again. A scene prints its figures as `name value` lines.

mod scenes;
mod script;

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufReader},
    process::{Command, Stdio},
    time::Instant,
};

/// How many times each window is launched; the median counts.
const LAUNCHES: usize = 7;

/// Runs one scene, or with none named, all of them, and prints the table.
pub fn benchmark(scene: Option<&str>) -> Result<(), String> {
    if let Some(scene) = scene {
        return scenes::run(scene);
    }
    let mut figures = Figures::default();
    let scenes = ["bare-launch", "launch"]
        .repeat(LAUNCHES)
        .into_iter()
        .chain(["bare", "play", "edit", "changes", "idle"]);
    for scene in scenes {
        figures.gather(scene).map_err(|error| format!("the `{scene}` scene failed: {error}"))?;
    }
    figures.print();
    Ok(())
}

#[derive(Default)]
struct Figures(BTreeMap<String, Vec<f64>>);

impl Figures {
    fn gather(&mut self, scene: &str) -> io::Result<()> {
        let started = Instant::now();
        let mut child = Command::new(std::env::current_exe()?)
            .args(["benchmark", "--scene", scene])
            .stdout(Stdio::piped())
            .spawn()?;
        for line in
            child.stdout.take().into_iter().flat_map(|output| BufReader::new(output).lines())
        {
            // A bare name is an event, whose figure is when it came.
            let line = line?;
            let (name, value) = match line.split_once(' ') {
                Some((name, value)) => (name, value.parse().map_err(io::Error::other)?),
                None => (line.as_str(), started.elapsed().as_secs_f64() * 1000.0),
            };
            self.0.entry(name.into()).or_default().push(value);
        }
        let status = child.wait()?;
        if status.success() { Ok(()) } else { Err(io::Error::other(status.to_string())) }
    }

    /// The value that a `share` of the samples do not exceed.
    fn quantile(&self, name: &str, share: f64) -> f64 {
        let mut values = self.0.get(name).cloned().unwrap_or_default();
        values.sort_by(f64::total_cmp);
        values
            .get((values.len().saturating_sub(1) as f64 * share).round() as usize)
            .copied()
            .unwrap_or(f64::NAN)
    }

    fn print(&self) {
        let (median, worst) = (|name| self.quantile(name, 0.5), |name| self.quantile(name, 1.0));
        let ratio = |a: f64, b: f64| format!("{:.2}× ({a:.1} ms against {b:.1} ms)", a / b);
        let rows = [
            (
                "key press to a changed picture, while saving",
                format!("{} frames late at worst", worst("late")),
            ),
            ("frame: campaign against a bare window", ratio(median("campaign"), median("bare"))),
            (
                "frame: the campaign's slowest level against a bare window",
                ratio(worst("campaign"), median("bare")),
            ),
            ("frame: 256×256 against 7×7", ratio(median("large"), median("small"))),
            (
                "longest frame while solving 10,000 cells, against the same level solved",
                ratio(worst("solving"), median("solved")),
            ),
            (
                "launch to a playable level against a bare window",
                ratio(median("playable"), median("bare-shown")),
            ),
            (
                "editor, 16×16: stroke to par, tricks and hand-offs",
                format!("frames: {}, and {} at worst", median("verdict"), worst("verdict")),
            ),
            (
                "editor, 50×50: longest frame painting, against one at rest",
                ratio(worst("painting"), median("resting")),
            ),
            ("unfocused", format!("{:.1}% of a core", median("idle"))),
            ("memory on a campaign level", format!("{:.0} MB", median("memory"))),
            (
                "memory after 100, 300 and 600 level changes",
                format!(
                    "{:.0}, {:.0} and {:.0} MB",
                    median("after-100"),
                    median("after-300"),
                    median("after-600")
                ),
            ),
        ];
        println!("| what | measured |\n|---|---|");
        rows.iter().for_each(|(what, measured)| println!("| {what} | {measured} |"));
    }
}
