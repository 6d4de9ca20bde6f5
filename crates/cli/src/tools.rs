//! `shakedown solve`, `sweep`, `sensitivity` and `compare`.

use crate::run::Subject;
use crate::{files, workers};
use serde_json::{Value, json};
use shakedown_lab::batch::{Batch, Task};
use shakedown_lab::exchange::write_rows;
use shakedown_lab::quantity::{Measure, UnitSystem, parse};
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::{
    Bounds, Influence, Scenario, Sensitivity, Solution, Solve, Study, Sweep, SweepRequest, Tunable, differences,
};
use shakedown_lab::{Problem, json};
use std::num::NonZero;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct SolveArguments {
    #[command(flatten)]
    subject: Subject,
    /// Such as zero_to_60mph_s=14, or =13.8..14.2, =14.. or =..14
    #[arg(long, value_name = "FIGURE=VALUE")]
    want: Vec<String>,
    /// A figure to keep within 0.5% of what it is
    #[arg(long, value_name = "FIGURE")]
    hold: Vec<String>,
    /// The design targets must hold as well
    #[arg(long)]
    targets: bool,
    /// A tunable that may move, such as peak_torque_nm or gear_ratios.1
    #[arg(long = "move", value_name = "TUNABLE", required = true)]
    movers: Vec<String>,
}

#[derive(clap::Args)]
pub struct SweepArguments {
    #[command(flatten)]
    subject: Subject,
    /// Once or twice, as in peak_torque_nm=200:400:50
    #[arg(long, value_name = "TUNABLE=FROM:TO:POINTS", required = true)]
    over: Vec<String>,
    /// [default: all of them]
    #[arg(long, value_name = "FIGURE")]
    figure: Vec<String>,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

#[derive(clap::Args)]
pub struct SensitivityArguments {
    #[command(flatten)]
    subject: Subject,
    /// Such as top_speed_kmh
    #[arg(long)]
    figure: String,
}

#[derive(clap::Args)]
pub struct CompareArguments {
    #[command(flatten)]
    subject: Subject,
    /// The other run's inputs [default: the same]
    #[arg(long, value_name = "FILE")]
    other_inputs: Option<PathBuf>,
    /// The other run's catalogs [default: the same]
    #[arg(long, value_name = "DIR")]
    other_catalogs: Option<PathBuf>,
}

fn shown(leaf: &Leaf, value: Option<f64>) -> String {
    leaf.show(&value.into(), UnitSystem::Metric)
}

fn results<T: serde::de::DeserializeOwned>(batch: &Batch) -> Result<Vec<T>, Problem> {
    Ok(workers::run_all(batch, None)?
        .into_iter()
        .filter_map(|(_, result)| serde_json::from_value(result).ok())
        .collect())
}

/// A bare number is in the unit that the figure's name gives.
fn wanted(scenario: &Scenario, text: &str) -> Result<(Leaf, Bounds), Problem> {
    let (name, value) =
        text.split_once('=').ok_or_else(|| Problem::new(format!("--want {text}: Write it as FIGURE=VALUE.")))?;
    let leaf = scenario.experiment.figure(name)?;
    let read = |text: &str| {
        parse(text, leaf.unit(), Measure::stored(leaf.unit())).map_err(|cause| Problem::new(format!("{name} {cause}")))
    };
    let end = |text: &str| (!text.is_empty()).then(|| read(text)).transpose();
    let bounds = match value.split_once("..") {
        Some((least, most)) => {
            Bounds { least: end(least)?, most: end(most)? }.checked().map_err(|problem| problem.within(name))?
        }
        None => Bounds::near(read(value)?),
    };
    Ok((leaf, bounds))
}

/// The report, and whether the goals can be met.
pub fn solve(arguments: &SolveArguments) -> Result<(String, bool), Problem> {
    let (catalogs, scenario) = arguments.subject.load()?;
    let (all, (metrics, _)) =
        (Tunable::all_with(&catalogs, &scenario, &arguments.movers)?, scenario.metrics(&catalogs)?);
    let mut movers: Vec<_> = arguments.movers.iter().map(|name| Tunable::find(&all, name)).collect::<Result<_, _>>()?;
    movers = all.into_iter().filter(|tunable| movers.contains(tunable)).collect();
    let held = arguments.hold.iter().map(|name| {
        let leaf = scenario.experiment.figure(name)?;
        let value =
            leaf.path.get(&metrics).as_f64().ok_or_else(|| Problem::new(format!("{name} has no value to hold.")))?;
        Ok((leaf, Bounds::holding(value)))
    });
    let mut goals: Vec<_> =
        arguments.want.iter().map(|text| wanted(&scenario, text)).chain(held).collect::<Result<_, Problem>>()?;
    let mut study =
        goals.iter().fold(Study::new(scenario.clone(), movers), |study, (leaf, _)| study.of(leaf.path.clone()));
    for target in catalogs.targets.iter().filter(|_| arguments.targets) {
        study = study.of_other(&target.scenario, target.figure.clone());
        goals.push((target.leaf(), target.bounds));
    }
    let solve = Solve { study, goals: goals.iter().map(|goal| goal.1).collect() };
    let attempts: Vec<Solution> = results(&Batch::of(&catalogs, Task::Solve(solve.clone())))?;
    let best = Solve::best(&attempts)
        .filter(|_| !goals.is_empty())
        .ok_or_else(|| Problem::new("Say what to reach, with --want or --targets."))?;
    let obstacles = solve.obstacles(best, &Vec::from_iter(goals.iter().map(|(leaf, _)| leaf.label.clone())));
    let (values, figures) = (solve.study.tunables.iter().zip(&best.values), goals.iter().zip(&best.figures));
    let text = if arguments.subject.json {
        let values: Value = values.map(|(tunable, &value)| (tunable.key(), value)).collect();
        let figures: Value =
            figures.map(|((leaf, _), pair)| json!({ "figure": leaf.path, "was": pair[0], "is": pair[1] })).collect();
        json::write(&json!({ "met": best.is_met, "values": values, "figures": figures, "obstacles": obstacles }))
    } else {
        let verdict =
            if best.is_met { "Met.".to_owned() } else { format!("Not met. {} The closest:", obstacles.join(" ")) };
        let values = values.map(|(tunable, value)| format!("{}: {} → {value}\n", tunable.key(), tunable.value));
        let figures = figures
            .map(|((leaf, _), pair)| format!("{}: {} → {}\n", leaf.label, shown(leaf, pair[0]), shown(leaf, pair[1])));
        [verdict + "\n"].into_iter().chain(values).chain(figures).collect()
    };
    Ok((text, best.is_met))
}

/// As CSV, unless JSON is asked for.
pub fn sweep(arguments: &SweepArguments) -> Result<String, Problem> {
    let axis = |text: &String| {
        let (name, range) = text.split_once('=')?;
        let [from, to, points] = range.split(':').collect::<Vec<_>>().try_into().ok()?;
        Some((name.to_owned(), from.parse().ok()?, to.parse().ok()?, points.parse().ok()?))
    };
    let over = arguments.over.iter().map(|text| {
        axis(text).ok_or_else(|| Problem::new(format!("--over {text}: Write it as TUNABLE=FROM:TO:POINTS.")))
    });
    let request = SweepRequest { over: over.collect::<Result<_, _>>()?, figures: arguments.figure.clone() };
    let (catalogs, scenario) = arguments.subject.load()?;
    let (sweep, names) = Sweep::requested(&catalogs, scenario, &request)?;
    let report =
        sweep.report(&names, workers::run_all(&Batch::of(&catalogs, Task::Sweep(sweep.clone())), arguments.threads)?);
    if arguments.subject.json {
        return Ok(json::write(&report));
    }
    let ([columns, rows], header) =
        (sweep.size(), sweep.study.tunables.iter().map(Tunable::key).chain(names.clone()).collect());
    let row = |index: usize| {
        let values = sweep.values([index % columns, index / columns]).into_iter().map(Some);
        let figures = names.iter().map(|name| report["figures"][name][index].as_f64());
        values.chain(figures).map(|value| value.map(|value| value.to_string()).unwrap_or_default()).collect()
    };
    Ok(write_rows([header].into_iter().chain((0..columns * rows).map(row)), b','))
}

pub fn sensitivity(arguments: &SensitivityArguments) -> Result<String, Problem> {
    let (catalogs, scenario) = arguments.subject.load()?;
    let (leaf, tunables) = (scenario.experiment.figure(&arguments.figure)?, Tunable::all(&catalogs, &scenario)?);
    let study = Study::new(scenario, tunables.clone()).of(leaf.path.clone());
    let influences: Vec<Influence> = results(&Batch::of(&catalogs, Task::Sensitivity(Sensitivity(study))))?;
    let mut ranked: Vec<_> = tunables.iter().map(Tunable::key).zip(influences).collect();
    ranked.sort_by(|a, b| b.1.size().total_cmp(&a.1.size()));
    if arguments.subject.json {
        return Ok(json::write(&ranked.iter().map(|(key, influence)| (key, json::of(influence))).collect()));
    }
    let line = |(key, influence): &(String, Influence)| match influence.changes().map(|change| shown(&leaf, change)) {
        _ if influence.size() == 0.0 => format!("{key:<56}no effect\n"),
        [lower, higher] => format!("{key:<56}{lower:<16}{higher}\n"),
    };
    Ok([format!("{:<56}{:<16}10% higher\n", format!("Change in {}", leaf.label), "10% lower")]
        .into_iter()
        .chain(ranked.iter().map(line))
        .chain(["A count moves by one at least.\n".to_owned()])
        .collect())
}

pub fn compare(arguments: &CompareArguments) -> Result<String, Problem> {
    let (catalogs, scenario) = arguments.subject.load()?;
    let others = arguments.other_catalogs.as_deref().map_or(Ok(catalogs.clone()), |dir| files::catalogs(Some(dir)))?;
    let other = arguments
        .other_inputs
        .as_deref()
        .map_or(Ok(scenario.clone()), |path| Scenario::new(scenario.experiment, files::inputs(path)?))?;
    let metrics = [scenario.metrics(&catalogs)?.0, other.metrics(&others)?.0];
    let figures = scenario
        .experiment
        .figures()
        .into_iter()
        .map(|leaf| (metrics.iter().map(|side| leaf.path.get(side).as_f64()).collect(), leaf));
    let tunables =
        differences(&[(&catalogs, scenario.clone()), (&others, other)]).into_iter().map(|row| (row.values, row.leaf));
    let sections: [Vec<(Vec<_>, Leaf)>; 2] = [figures.collect(), tunables.collect()];
    if arguments.subject.json {
        let [figures, tunables] = sections.map(|rows| {
            rows.into_iter().map(|(values, leaf)| json!({ "field": leaf.path, "values": values })).collect::<Value>()
        });
        return Ok(json::write(&json!({ "figures": figures, "tunables": tunables })));
    }
    let line = |(values, leaf): &(Vec<_>, Leaf)| {
        format!("{:<32}{:<18}{}\n", leaf.label, shown(leaf, values[0]), shown(leaf, values[1]))
    };
    Ok(sections.map(|rows| rows.iter().map(line).collect::<String>()).join("\n"))
}
