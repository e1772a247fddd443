//! How soon `check` catches wrong programs, and how long it takes to pass right ones.
//! A language whose compiler is missing is reported as such.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use gridscope::internal::PUZZLES;
use serde_json::Value;

/// One class has a Korean name.
const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// Wrong programs that are in no catalogue: the puzzle, the judge, the fault, and the piece of
/// the right C++ program with what replaces it.
const FAULTS: &[[&str; 5]] = &[
    [
        "keys",
        "1194",
        "compares the door's bit with 1",
        "(tile - 'A')) == 0",
        "(tile - 'A')) != 1",
    ],
    [
        "keys",
        "1194",
        "toggles a key's bit",
        "keys |= 1",
        "keys ^= 1",
    ],
    [
        "keys",
        "1194",
        "keeps only the newest key",
        "keys |= 1",
        "keys = 1",
    ],
    ["keys", "1194", "forgets key f", "tile <= 'f'", "tile < 'f'"],
    [
        "keys",
        "1194",
        "leaves door F open",
        "tile <= 'F'",
        "tile < 'F'",
    ],
    [
        "keys",
        "1194",
        "treats the start as a wall",
        "tile == '#'",
        "tile == '#' || tile == '0'",
    ],
    [
        "keys",
        "1194",
        "uses a key up at its door",
        "if (moves[y]",
        "if (isupper(tile)) keys &= ~(1 << (tile - 'A'));\nif (moves[y]",
    ],
    [
        "keys",
        "1194",
        "knows only the first exit",
        "const int down",
        "bool met = false;\nfor (auto &row : grid) for (char &t : row) if (t == '1') t = met ? '.' : t, met = true;\nconst int down",
    ],
    [
        "keys",
        "1194",
        "has room for 32 key sets",
        "int moves[50][50][64]",
        "int moves[51][50][32]",
    ],
    [
        "keys",
        "1194",
        "gives up after rows x columns moves",
        "if (moves[y][x][keys])",
        "if (moves[y][x][keys] || moves[r][c][held] > rows * cols)",
    ],
    [
        "keys",
        "1194",
        "gives up after 2500 moves",
        "if (moves[y][x][keys])",
        "if (moves[y][x][keys] || moves[r][c][held] > 2500)",
    ],
    [
        "keys",
        "1194",
        "counts moves in a byte",
        "int moves[",
        "unsigned char moves[",
    ],
    [
        "budget",
        "17267",
        "stops one move short",
        "left_over < 0 ||",
        "(d == 2 && left_over == 0) || left_over < 0 ||",
    ],
    [
        "budget",
        "17267",
        "goes depth first",
        "if (d < 2)",
        "if (true)",
    ],
    [
        "budget",
        "17267",
        "puts the paid moves first",
        "if (d < 2)",
        "if (d >= 2)",
    ],
    [
        "budget",
        "17267",
        "puts only moves up first",
        "if (d < 2)",
        "if (d < 1)",
    ],
    [
        "budget",
        "17267",
        "pools the two budgets",
        "left_over < 0 || right_over < 0",
        "left_over + right_over < 0",
    ],
    [
        "budget",
        "17267",
        "stands still with no budget left",
        "reached++;",
        "reached++;\nif (l + m == 0) continue;",
    ],
    [
        "budget",
        "17267",
        "does not mark the start",
        ", seen[r][c] = true",
        "",
    ],
    [
        "budget",
        "17267",
        "counts cells in 16 bits",
        "int reached",
        "unsigned short reached",
    ],
    [
        "budget",
        "17267",
        "has room for 100 columns",
        "seen[1000][1000]",
        "seen[1010][100]",
    ],
    [
        "bombs",
        "16918",
        "blasts at second 1 too",
        "second == 1 ? 0 : ",
        "",
    ],
    [
        "bombs",
        "16918",
        "spares the first column",
        "x >= 0",
        "x > 0",
    ],
    [
        "bombs",
        "16918",
        "prints 0 for O",
        "std::string(cols, 'O')",
        "std::string(cols, '0')",
    ],
    [
        "bombs",
        "16918",
        "takes the cycle for 8 seconds",
        "second % 4 == 3",
        "second % 8 == 3",
    ],
    [
        "bombs",
        "16919",
        "reads the second into 16 bits",
        "int rows, cols, second",
        "int rows, cols; short second",
    ],
    [
        "bombs",
        "16919",
        "simulates every second",
        "second == 1 ? 0 : second % 4 == 3 ? 1 : 2",
        "(second - 1) / 2",
    ],
];

/// The report of `gridscope check JUDGE --json ARGS`, and the seconds that it took.
fn check(judge: &str, args: &[&OsStr]) -> Result<(Value, f64)> {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_gridscope"))
        .args(["check", judge, "--json"])
        .args(args)
        .envs([UTF8_LOCALE])
        .output()?;
    let report = serde_json::from_slice(&output.stdout).ok();
    let report =
        report.with_context(|| String::from_utf8_lossy(&output.stderr).trim().to_owned())?;
    Ok((report, started.elapsed().as_secs_f64()))
}

fn cells(report: &Value) -> usize {
    report["map"]
        .as_str()
        .unwrap_or_default()
        .split_whitespace()
        .take(2)
        .flat_map(str::parse::<usize>)
        .product()
}

fn classic_mistakes(programs: &Path, folder: &Path) -> Result<()> {
    let naive = folder.join("naive");
    let built = Command::new("rustc")
        .args(["-O", "--edition=2024", "-o"])
        .args([&naive, &programs.join("naive.rs")])
        .status()?;
    ensure!(built.success(), "the naive program does not build");
    println!(
        "| Mistake | Orders tried | Named rightly | Caught by test | Most cells |\n|---|--:|--:|--:|--:|"
    );
    for (spec, mistake) in PUZZLES
        .iter()
        .flat_map(|spec| spec.mistakes().map(move |mistake| (spec, mistake.name)))
    {
        let mut reports = Vec::new();
        for order in spec.orders() {
            let order = order.to_string();
            let args = [
                "--".as_ref(),
                naive.as_os_str(),
                spec.name.as_ref(),
                mistake.as_ref(),
                order.as_ref(),
            ];
            reports.push(check(spec.name, &args)?.0);
        }
        let named = reports
            .iter()
            .filter(|report| report["mistakes"] == Value::from([mistake]))
            .count();
        let latest = reports
            .iter()
            .filter_map(|report| report["tests"].as_u64())
            .max()
            .unwrap_or(0);
        let most_cells = reports.iter().map(cells).max().unwrap_or(0);
        println!(
            "| `{mistake}` | {} | {named} | {latest} | {most_cells} |",
            reports.len()
        );
    }
    Ok(())
}

fn other_faults(programs: &Path, folder: &Path) -> Result<()> {
    println!(
        "\n| Judge | The program | Verdict | Test | Cells | Named | Seconds |\n|---|---|---|--:|--:|---|--:|"
    );
    let source = folder.join("wrong.cpp");
    let mut caught = 0;
    for &[puzzle, judge, fault, piece, replacement] in FAULTS {
        let right = fs::read_to_string(programs.join(puzzle).with_extension("cpp"))?;
        ensure!(right.contains(piece), "{puzzle}.cpp lacks {piece}");
        fs::write(&source, right.replacen(piece, replacement, 1))?;
        let (report, seconds) = check(judge, &[source.as_os_str()])?;
        caught += usize::from(report["verdict"] != "passed");
        let [verdict, tests, named] = ["verdict", "tests", "mistakes"].map(|field| &report[field]);
        println!(
            "| {judge} | {fault} | {verdict} | {tests} | {} | {named} | {seconds:.1} |",
            cells(&report)
        );
    }
    println!("\nCaught {caught} of {}.", FAULTS.len());
    Ok(())
}

fn right_programs(programs: &Path) -> Result<()> {
    println!("\n| Judge | Right program | Verdict | Seconds |\n|---|---|---|--:|");
    for [judge, name] in [
        ["1194", "keys.cpp"],
        ["17267", "budget.cpp"],
        ["16919", "bombs.cpp"],
    ] {
        let (report, seconds) = check(judge, &[programs.join(name).as_os_str()])?;
        println!(
            "| {judge} | {name} | {} | {seconds:.1} |",
            report["verdict"]
        );
    }
    Ok(())
}

/// The quickest command for the source that a user could give: no wrapper, and no compiling.
fn command_for(source: &Path, folder: &Path) -> Result<Vec<OsString>> {
    if source.extension().is_some_and(|ending| ending == "py") {
        let asked = Command::new("python3")
            .args(["-c", "import sys; print(sys.executable, end='')"])
            .output()?;
        return Ok(vec![String::from_utf8(asked.stdout)?.into(), source.into()]);
    }
    let text = fs::read_to_string(source)?;
    let name_after = |keyword| text.split_once(keyword)?.1.split([' ', ';']).next();
    let class = name_after("public class ").context("no public class")?;
    let copy = folder.join(class).with_extension("java");
    fs::write(&copy, &text)?;
    let mut javac = Command::new("javac");
    javac.envs([UTF8_LOCALE]).arg("-d").args([folder, &copy]);
    ensure!(javac.status()?.success(), "javac has failed");
    let class = match name_after("\npackage ") {
        Some(package) => format!("{package}.{class}"),
        None => class.to_owned(),
    };
    Ok(vec![
        "java".into(),
        "-cp".into(),
        folder.into(),
        class.into(),
    ])
}

/// A source runs in a warm interpreter, and a command in a fresh one for each of the same tests.
fn warm_against_fresh(judge: &str, source: &Path, folder: &Path) -> Result<String> {
    let command = command_for(source, folder)?;
    let mut words: Vec<&OsStr> = vec!["--".as_ref()];
    words.extend(command.iter().map(OsString::as_os_str));
    let (fresh_report, fresh) = check(judge, &words)?;
    let (warm_report, warm) = check(judge, &[source.as_os_str()])?;
    for report in [fresh_report, warm_report] {
        ensure!(
            report["verdict"] == "passed" && report["tests"] == 500,
            "{report}"
        );
    }
    Ok(format!("{warm:.1} | {fresh:.1} | {:.2}", warm / fresh))
}

fn main() -> Result<()> {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let folder = tempfile::tempdir()?;
    println!(
        "| Judge | Program | As a source, s | As a command, s | Ratio |\n|---|---|--:|--:|--:|"
    );
    for [judge, name] in [
        ["1194", "keys.java"],
        ["17267", "budget.java"],
        ["1194", "keys.py"],
        ["17267", "budget.py"],
    ] {
        let figures = warm_against_fresh(judge, &programs.join(name), folder.path());
        let figures = figures.unwrap_or_else(|error| error.to_string());
        println!("| {judge} | {name} | {figures} |");
    }
    right_programs(&programs).unwrap_or_else(|error| println!("{error}"));
    println!();
    classic_mistakes(&programs, folder.path())?;
    other_faults(&programs, folder.path()).unwrap_or_else(|error| println!("{error}"));
    Ok(())
}
