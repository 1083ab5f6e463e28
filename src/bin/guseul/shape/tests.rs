//! Each test is a format with its validator, and a failure that needs little.

use guseul::internal::Dice;
use itertools::Itertools;

type Numbers = Vec<Vec<i64>>;

fn numbers(text: &str) -> Option<Numbers> {
    text.lines().map(|line| line.split(' ').map(|token| token.parse().ok()).collect()).collect()
}

fn smallest(mut input: String, fails: impl Fn(&str) -> bool) -> String {
    assert!(fails(&input));
    let mut tried = std::collections::HashSet::from([input.clone()]);
    let is_new_failure = |cut: &String| Some(tried.insert(cut.clone()) && fails(cut));
    guseul::internal::to_the_end(&mut input, |it| super::cuts::of(it), is_new_failure);
    input
}

fn row(count: usize, below: usize, dice: &mut Dice) -> String {
    (0..count).map(|_| dice.below(below) + 1).join(" ") + "\n"
}

#[test]
fn of_two_hundred_numbers_two_are_left() {
    let input = format!("200\n{}", row(200, 1_000, &mut Dice::new(1, 0)));
    let fails = |text: &str| match numbers(text).as_deref() {
        Some([count, list]) => {
            *count == [list.len() as i64] && list.iter().filter(|&&it| it >= 900).count() > 1
        }
        _ => false,
    };
    assert_eq!(smallest(input, fails), "2\n900 900\n");
}

#[test]
fn a_grid_loses_rows_and_columns_under_one_count_or_two() {
    for (header, rows, is_square) in [("30", 30, true), ("30 30", 30, false), ("20 30", 20, false)]
    {
        let cell = |row, column| if (row, column) == (7, 19) { '#' } else { '.' };
        let line = |row| (0..30).map(|column| cell(row, column)).chain(['\n']).collect::<String>();
        let input = format!("{header}\n{}", (0..rows).map(line).collect::<String>());
        // The wall must have a cell on each side.
        let fails = |text: &str| {
            let lines: Vec<&str> = text.lines().collect();
            let Some((header, grid @ [first, inner @ .., _])) = lines.split_first() else {
                return false;
            };
            let (rows, columns) = (grid.len(), first.len());
            let sizes = if is_square && rows == columns { vec![rows] } else { vec![rows, columns] };
            let has_wall = |it: &&str| it.starts_with('.') && it.ends_with('.') && it.contains('#');
            let is_legal = grid.iter().all(|row| row.len() == columns);
            *header == sizes.iter().join(" ") && is_legal && inner.iter().any(has_wall)
        };
        let header = if is_square { "3" } else { "3 3" };
        assert_eq!(smallest(input, fails), format!("{header}\n...\n.#.\n...\n"));
    }
}

#[test]
fn a_graph_loses_edges_and_vertices() {
    let dice = &mut Dice::new(2, 0);
    let input = format!("50 81\n{}47 47\n", (0..80).map(|_| row(2, 50, dice)).collect::<String>());
    let fails = |text: &str| match numbers(text).as_deref() {
        Some([header, edges @ ..]) if header.len() == 2 && header[1] == edges.len() as i64 => {
            let is_edge = |edge: &Vec<i64>| {
                edge.len() == 2 && edge.iter().all(|it| (1..=header[0]).contains(it))
            };
            edges.iter().all(is_edge)
                && edges.iter().any(|edge| edge[0] == edge[1] && edge[0] == header[0] - 3)
        }
        _ => false,
    };
    assert_eq!(smallest(input, fails), "4 1\n1 1\n");
}

#[test]
fn of_many_cases_one_is_left_and_stays_a_permutation() {
    let values = |length: usize| (0..length).map(|at| at * 7 % length + 1).join(" ");
    let case = |length| format!("{length}\n{}\n", values(length));
    let input = format!("4\n{}", [5, 1, 20, 9].map(case).concat());
    let fails = |text: &str| match numbers(text).as_deref() {
        Some([count, cases @ ..]) if cases.len() % 2 == 0 && *count == [cases.len() as i64 / 2] => {
            let is_legal = |case: &[Vec<i64>]| {
                case[0] == [case[1].len() as i64]
                    && (1..=case[0][0]).all(|it| case[1].contains(&it))
            };
            cases.chunks(2).all(is_legal) && cases.iter().any(|list| !list.is_sorted())
        }
        _ => false,
    };
    assert_eq!(smallest(input, fails), "1\n2\n2 1\n");
}

#[test]
fn no_text_makes_a_cut_or_a_draft_panic() {
    let dice = &mut Dice::new(3, 0);
    let tokens = format!("0|1|2|3|{}|{}|가나|ab|\n|\n", i64::MIN, i64::MAX);
    let tokens = tokens.split('|').collect_vec();
    for _ in 0..500 {
        let text = (0..dice.below(16)).map(|_| dice.pick(&tokens)).join(" ");
        let letters = |text: &str| text.trim_end().chars().count();
        let samples = [super::Text::new(&text)];
        super::shapes(&samples).iter().for_each(|shape| _ = super::draft::of(shape, &samples));
        assert!(super::cuts::of(&text).all(|cut| letters(&cut) <= letters(&text)), "{text}");
    }
}

#[test]
fn a_count_that_comes_true_beats_lines_that_nothing_announces() {
    let parts = |text: &str| super::shapes(&[super::Text::new(text)])[0].parts.len();
    assert_eq!(parts("3 2\n1 2\n2 3\n2 1\n1 2\n4 4\n1 2\n1 3\n1 4\n2 4\n0 0\n"), 2);
    assert_eq!(parts("3 9\n1 8\n7 7\n0 0\n"), 1);
}

#[test]
fn of_a_hundred_thousand_numbers_the_one_that_matters_is_left_within_a_hundred_tries() {
    let input =
        format!("100000\n{}7 {}", "123 ".repeat(65_432), row(34_567, 1, &mut Dice::new(4, 0)));
    let tries = std::cell::Cell::new(0);
    let fails = |text: &str| {
        tries.set(tries.get() + 1);
        let count = text.split_once('\n').map_or("", |it| it.0);
        count.parse() == Ok(text.split_whitespace().count().saturating_sub(1))
            && text.split_whitespace().skip(1).any(|it| it == "7")
    };
    assert_eq!(smallest(input, fails), "1\n7\n");
    assert!(tries.get() < 100, "{tries:?}");
}
