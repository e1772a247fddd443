//! Prints the figures as the tables of docs/performance.md.

use crate::{Figures, Viewing};

/// The puzzles whose maps count towards the mean.
const FIRST_PUZZLES: [&str; 3] = ["keys", "budget", "bombs"];

pub fn or_dash(figure: Option<f64>) -> String {
    figure.map_or("-".to_owned(), |figure| format!("{figure:.2}"))
}

pub fn print(all: &[Figures]) {
    print_times(all);
    print_memory(all);
    print_seeks(all);
    print_summary(all);
}

fn print_times(all: &[Figures]) {
    println!("| Map | `solve` ms | ÷ baseline | First frame ms | Recording ms | ÷ baseline |");
    for figures in all {
        let Figures {
            name,
            solve,
            first_frame,
            recording,
            recording_ratio,
            ..
        } = figures;
        let ratio = solve / figures.baseline;
        println!(
            "| `{name}` | {solve:.1} | {ratio:.2} | {first_frame:.0} | {recording:.0} | {recording_ratio:.1} |"
        );
    }
}

fn print_memory(all: &[Figures]) {
    println!("\n| Map | States | Peak MiB | ÷ allowance | Comparing: peak MiB | ÷ allowance |");
    let columns = |viewing: &Viewing| {
        let peak = viewing.peak.unwrap_or(f64::NAN);
        format!("{peak:.0} | {:.2}", peak / viewing.allowance)
    };
    for Figures {
        name,
        alone,
        beside_a_rival,
        ..
    } in all
    {
        println!(
            "| `{name}` | {} | {} | {} |",
            alone.states,
            columns(alone),
            columns(beside_a_rival)
        );
    }
}

fn print_seeks(all: &[Figures]) {
    println!(
        "\n| Map | Seek ms | ÷ first map | Slowest ms | ÷ first map | Comparing ms | Slowest ms |"
    );
    for figures in all {
        let [first, own, beside] =
            [&all[0].alone, &figures.alone, &figures.beside_a_rival].map(|it| it.seeks);
        println!(
            "| `{}` | {:.1} | {:.1} | {:.1} | {:.1} | {:.1} | {:.1} |",
            figures.name,
            own.typical,
            own.typical / first.typical,
            own.slowest,
            own.slowest / first.slowest,
            beside.typical,
            beside.slowest,
        );
    }
}

fn print_summary(all: &[Figures]) {
    let counts = |figures: &&Figures| {
        FIRST_PUZZLES
            .iter()
            .any(|name| figures.name.starts_with(name))
    };
    let logs: Vec<f64> = all
        .iter()
        .filter(counts)
        .map(|it| (it.solve / it.baseline).ln())
        .collect();
    let mean = (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp());
    println!(
        "\nsolve ÷ baseline, geometric mean over keys, budget and bombs: {}",
        or_dash(mean)
    );
    let [Some(small), Some(large), Some(refill)] =
        ["budget-1000", "budget-3200", "budget-refill-1000"]
            .map(|name| all.iter().find(|figures| figures.name == name))
    else {
        return;
    };
    println!(
        "First frame ÷ the baseline's solve, budget-3200: {:.2}",
        large.first_frame / large.baseline
    );
    println!(
        "First frame, budget-refill-1000 ÷ budget-1000: {:.2}",
        refill.first_frame / small.first_frame
    );
    let solve = large.solve / small.solve;
    let recording = large.recording / small.recording;
    let peaks = large.alone.peak.zip(small.alone.peak);
    let memory = or_dash(peaks.map(|(large, small)| large / small));
    println!(
        "budget-3200 ÷ budget-1000: solve {solve:.1}, recording {recording:.1}, peak memory {memory}"
    );
}
