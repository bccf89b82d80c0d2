use tessera::slide::{
    Board, BoardError, Cell, Direction, MoveString, MovesError, Size, SizeError, parse_moves,
};

use crate::board;

#[test]
fn loose_spelling_reads_as_the_plain_form() {
    for (loose, plain) in [
        ("1,2,3/4,5,6/7,0,8", "1 2 3/4 5 6/7 0 8"),
        ("  1, 2 / 0,\t3 \r\n", "1 2/0 3"),
        ("ABC/abc/a b c", "abc/abc/abc"),
        ("0b/ab", "0b/ab"),
    ] {
        assert_eq!(board(loose).to_string(), plain);
    }
}

#[test]
fn each_fault_is_named() {
    use BoardError::*;
    for (text, fault) in [
        (" ", Empty),
        ("1 2 0", Size(SizeError::OutOfRange)),
        ("1 2 3/4 0", Ragged { row: 2, found: 2, expected: 3 }),
        ("1 2/3 0/", Ragged { row: 3, found: 0, expected: 2 }),
        ("1 2/x 0", Character('x')),
        ("1 -2/3 0", Character('-')),
        ("1 2/三 0", Character('三')),
        ("1 2/4 0", TileOutOfRange { tile: 4, highest: 3 }),
        ("1 2/65539 0", TileOutOfRange { tile: 65_539, highest: 3 }),
        ("1 2/2 0", Repeated(2)),
        ("1 2/3 4", NoGap),
        ("1 0/3 0", ManyGaps),
        ("2 1/3 0", Unsolvable),
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", Unsolvable),
        ("abc/ab/abc", Ragged { row: 2, found: 2, expected: 3 }),
        ("aab/abc/abc", ColourCount { colour: 'a', found: 4, expected: 3 }),
        ("a0c/abc/abc", ColourCount { colour: 'a', found: 4, expected: 3 }),
        ("bac/abc/abc", TopLeft),
        ("ab/cb", ColourWithoutRow('c')),
        ("a1c/abc/abc", Character('1')),
        ("aaaaaaaaaaa/bbbbbbbbbbb", Size(SizeError::OutOfRangeForRows)),
    ] {
        assert_eq!(text.parse::<Board>(), Err(fault), "{text}");
    }
}

#[test]
fn sizes_are_columns_by_rows() {
    assert_eq!("4x3".parse::<Size>().map(|size| (size.columns(), size.rows())), Ok((4, 3)));
    assert_eq!("4".parse::<Size>(), Err(SizeError::Malformed));
    assert_eq!("1x5".parse::<Size>(), Err(SizeError::OutOfRange));
    assert_eq!("33x2".parse::<Size>(), Err(SizeError::OutOfRange));
}

#[test]
fn move_strings_count_runs() {
    use Direction::*;
    assert_eq!(MoveString(&[Right, Right, Down, Left, Up]).to_string(), "R2DLU");
    assert_eq!(parse_moves("RX").last(), Some(Err(MovesError::NotAMove('X'))));
    assert_eq!(parse_moves("R0").last(), Some(Err(MovesError::Count)));
    assert_eq!(parse_moves("R256").last(), Some(Err(MovesError::Count)));
}

#[test]
fn a_tap_slides_the_line_up_to_the_gap() {
    for (before, cell, after) in [
        ("1 2 3/0 4 5", Cell::Grid(5), Some("1 2 3/4 5 0")),
        ("1 2 3/0 4 5", Cell::Grid(0), Some("0 2 3/1 4 5")),
        ("1 2 3/0 4 5", Cell::Grid(2), None),
        ("1 2 3/0 4 5", Cell::Grid(3), None),
        ("1 2 3/0 4 5", Cell::Grid(6), None),
        ("1 2 3/0 4 5", Cell::Pocket, None),
        ("abc/bac/cab", Cell::Grid(6), Some("bbc/cac/0ab")),
        ("bbc/cac/0ab", Cell::Pocket, Some("abc/bac/cab")),
        ("abc/bac/cab", Cell::Grid(1), None),
        ("b0c/bac/cab", Cell::Pocket, None),
    ] {
        let mut position = board(before);
        let slid = position.slide_from(cell).map(|slide| position.slide(slide));
        assert_eq!(slid.map(|_| position.to_string()).as_deref(), after, "{before} {cell:?}");
    }
}

#[test]
fn colour_rows_is_won_only_with_the_pocket_empty() {
    let mut position = board("0a/bb");
    assert!(position.awaits_pocket() && !position.is_solved());
    assert_eq!([0, 1].map(|row| position.is_row_complete(row)), [false, true]);
    position.step(Direction::Down);
    assert!(position.is_solved() && !position.awaits_pocket());
}

#[test]
fn a_stray_character_that_cannot_be_told_by_eye_is_named_by_its_code() {
    for (text, shown) in [
        ("1 2/x 0", "'x'"),
        ("\u{430}b/ab", "'\u{430}' (U+0430)"),
        ("1 2/3\u{200b} 0", "'\u{200b}' (U+200B)"),
        ("1 2/3\u{1b} 0", "U+001B"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(message, format!("malformed position: unexpected {shown}"));
    }
}
