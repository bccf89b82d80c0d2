use std::cell::Cell as Counter;

use tessera::Random;
use tessera::slide::{Board, Cell, Goal, MoveString};
use tessera::solve::{Effort, Solution, Solver, constructive, lower_bound, shortest};

use crate::{all_positions, assert_solves, deal, mid_game};

#[track_caller]
fn solved(solver: &Solver, board: &Board, effort: Effort) -> Solution {
    let solution = solver.solve(board, effort);
    assert_solves(board, &solution.moves);
    solution
}

#[test]
fn small_boards_agree_with_exhaustive_search() {
    let solver = Solver::new();
    let sizes = [
        (Goal::Picture, "2x2", 1),
        (Goal::Picture, "2x3", 1),
        (Goal::Picture, "4x2", 17),
        (Goal::Picture, "2x4", 17),
        (Goal::Picture, "3x3", 397),
        (Goal::Rows, "2x2", 1),
        (Goal::Rows, "5x2", 3),
        (Goal::Rows, "2x4", 17),
        (Goal::Rows, "4x3", 397),
    ];
    for (goal, size, stride) in sizes {
        for (board, distance) in all_positions(goal, size).step_by(stride) {
            let solution = solved(&solver, &board, Effort::Hint);
            assert_eq!((solution.moves.len(), solution.optimal), (distance, true), "{board}");
        }
    }
}

#[test]
fn colour_rows_deals_have_the_known_mean_and_longest() {
    let solver = Solver::new();
    let deals = all_positions(Goal::Rows, "3x3").filter(|(board, _)| board.gap() == Cell::Pocket);
    let lengths: Vec<_> =
        deals.map(|(board, _)| solved(&solver, &board, Effort::Par).moves.len()).collect();
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    assert_eq!((lengths.len(), lengths.iter().max()), (560, Some(&26)));
    assert_eq!(format!("{mean:.2}"), "17.47");
}

/// The two searches share no bound, so each checks the other.
#[test]
fn every_size_with_tables_agrees_with_the_search_that_has_none() {
    let (solver, mut random) = (Solver::new(), Random::new(5));
    for (columns, rows) in
        (2..=8).flat_map(|columns| (2..=16 / columns).map(move |rows| (columns, rows)))
    {
        for goal in [Goal::Picture, Goal::Rows]
            .into_iter()
            .filter(|&goal| goal == Goal::Picture || rows <= 6)
        {
            let mut board = mid_game(goal, &format!("{columns}x{rows}"), &mut random);
            let solution = solved(&solver, &board, Effort::Hint);
            assert!(solution.optimal || columns * rows > 12, "{board}");
            let (start, rest) = solution.moves.split_at(solution.moves.len().saturating_sub(30));
            start.iter().for_each(|&direction| assert!(board.step(direction)));
            let fewest = shortest(&board, u64::MAX, |_| ());
            assert!(!solution.optimal || fewest == Some(rest.len()), "{board}");
            assert_eq!(Some(solved(&solver, &board, Effort::Hint).moves.len()), fewest, "{board}");
        }
    }
}

#[test]
fn large_boards_get_short_solutions_that_are_not_called_shortest() {
    let (solver, mut random) = (Solver::new(), Random::new(6));
    let pictures = ["5x5", "4x7", "9x3", "10x10"].map(|size| (Goal::Picture, size));
    for (goal, size) in pictures.into_iter().chain([(Goal::Rows, "10x6"), (Goal::Rows, "4x6")]) {
        let board = mid_game(goal, size, &mut random);
        let (solution, mut plain) = (solved(&solver, &board, Effort::Hint), 0);
        constructive(&board, |_| plain += 1);
        assert!(!solution.optimal && 4 * solution.moves.len() < 3 * plain, "{board}");
    }
}

#[test]
fn extreme_boards_are_solved() {
    let (solver, mut random) = (Solver::new(), Random::new(7));
    for size in ["32x2", "2x32", "3x32"] {
        solved(&solver, &deal(Goal::Picture, size, &mut random), Effort::Hint);
    }
    // Upside down, a picture has the highest score that the beam can meet.
    let mut tiles: Vec<_> = (0..1024).rev().map(|cell| (cell + 1) % 1024).collect();
    let upside_down =
        |tiles: &[u16]| Board::from_tiles(Goal::Picture, "32x32".parse().unwrap(), tiles);
    if upside_down(&tiles).is_err() {
        tiles.swap(1, 2);
    }
    solved(&solver, &upside_down(&tiles).unwrap(), Effort::Hint);
}

#[test]
fn a_hint_is_shortest_on_a_nearly_solved_board_of_any_size() {
    let (solver, mut random) = (Solver::new(), Random::new(8));
    for size in ["4x4", "5x5", "3x9", "10x10", "32x32"] {
        let board = Board::gentle(size.parse().unwrap(), 20, &mut random);
        let solution = solved(&solver, &board, Effort::Hint);
        assert!(solution.optimal && (lower_bound(&board)..=20).contains(&solution.moves.len()));
        let won = Board::solved(Goal::Picture, board.size()).unwrap();
        assert!(
            matches!(solved(&solver, &won, Effort::Par), Solution { optimal: true, moves, .. } if moves.is_empty())
        );
    }
}

#[test]
fn a_small_board_that_outlasts_the_budget_still_gets_a_solution() {
    let board = HARD.parse().unwrap();
    let solution = solved(&Solver::new(), &board, Effort::Hint);
    assert!(!solution.optimal && solution.moves.len() <= 90, "{}", solution.moves.len());
}

/// The browser's benchmark checks the same file, which shows that the platforms agree.
#[test]
fn answers_are_pinned_and_do_not_depend_on_earlier_ones() {
    let solver = Solver::new();
    let lines: Vec<_> = include_str!("../fixtures/solve/pinned.tsv").lines().collect();
    let again = lines.iter().filter(|line| line.contains("\thint\t"));
    for line in lines.iter().chain(again) {
        let [position, effort, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let effort = if effort == "par" { Effort::Par } else { Effort::Hint };
        let solution = solved(&solver, &position.parse().unwrap(), effort);
        assert_eq!(MoveString(&solution.moves).to_string(), moves, "{position}");
    }
}

#[test]
fn a_guess_that_is_confirmed_is_as_short_as_a_search_round_by_round_finds() {
    let (solver, mut random) = (Solver::new(), Random::new(7));
    for _ in 0..60 {
        let board = deal(Goal::Picture, "4x4", &mut random);
        let (proved, par) = (solver.prove(&board, Effort::Par), solver.solve(&board, Effort::Par));
        assert_solves(&board, &proved.moves);
        assert!(proved.optimal && par.optimal, "{board}");
        assert_eq!(proved.moves.len(), par.moves.len(), "{board}");
    }
}

/// Its last rounds are long enough to be split between threads.
const HARD: &str = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";

#[test]
fn a_proof_is_the_same_on_any_number_of_threads() {
    let solvers = [1, 3].map(|threads| Solver::new().with_threads(threads));
    let hard: Board = HARD.parse().unwrap();
    let mut nearer = hard.clone();
    let way = solved(&solvers[0], &hard, Effort::Hint).moves;
    way[..12].iter().for_each(|&direction| assert!(nearer.step(direction)));

    let [one, three] = solvers.each_ref().map(|solver| solver.prove(&nearer, Effort::Hint));
    assert_solves(&nearer, &one.moves);
    assert!(one.optimal && one == three);
    assert_eq!(one.moves.len(), solved(&solvers[0], &nearer, Effort::Par).moves.len());
    // So is the point at which one gives up.
    let long = deal(Goal::Picture, "8x2", &mut Random::new(1));
    let [one, three] = solvers.each_ref().map(|solver| solver.prove(&long, Effort::Hint));
    assert_solves(&long, &one.moves);
    assert!(!one.optimal && one == three);
}

#[test]
fn a_cancelled_search_stops_asking_and_gives_nothing() {
    let solver = Solver::new();
    for size in ["8x2", "5x5", "20x20"] {
        let board = deal(Goal::Picture, size, &mut Random::new(1));
        let polls = Counter::new(0);
        let cancelled = || polls.replace(polls.get() + 1) >= 10;
        assert_eq!(solver.prove_until(&board, Effort::Thorough, cancelled), None, "{size}");
        assert!(polls.get() < 20, "{size}: {}", polls.get());
    }
    let board = deal(Goal::Rows, "5x3", &mut Random::new(1));
    assert_eq!(
        solver.solve_until(&board, Effort::Par, || false),
        Some(solver.solve(&board, Effort::Par))
    );
}

#[test]
#[ignore = "needs TESSERA_CORPUS"]
fn published_boards_have_their_published_lengths() {
    let corpus = std::env::var_os("TESSERA_CORPUS").expect("TESSERA_CORPUS is set");
    let solver = Solver::new();
    for (file, effort, count) in
        [("korf100.txt", Effort::Par, 100), ("korf50-24.txt", Effort::Hint, 5)]
    {
        let path = std::path::Path::new(&corpus).join("boards").join(file);
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.lines().count() >= count);
        for (position, length) in
            text.lines().take(count).map(|line| line.split_once('\t').unwrap())
        {
            let solution = solved(&solver, &position.parse().unwrap(), effort);
            let excess = solution.moves.len() - length.parse::<usize>().unwrap();
            assert_eq!(solution.optimal, effort == Effort::Par, "{position}");
            assert!(excess <= if solution.optimal { 0 } else { 24 }, "{position}");
        }
    }
}

#[test]
fn the_largest_tables_prove_a_picture_that_is_turned_half_round() {
    let (solver, board) =
        (Solver::new().with_threads(2).with_memory(512 << 20), HARD.parse().unwrap());
    let solution = solver.prove(&board, Effort::Par);
    assert_solves(&board, &solution.moves);
    assert_eq!((solution.moves.len(), solution.optimal), (78, true));
}
