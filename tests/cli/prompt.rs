use crate::common::maze;

#[test]
fn wrong_replies_are_asked_for_again_with_the_reason() {
    let ran = maze(
        "prompt",
        "1\nten\n2\n11\n3\n1 1 0\n1 1\n0 2 1\n011\nmaybe\nYES\n2\n2\n0 1\r\n1,1\nNo\nunread\n",
    );
    let expected = "\
Rows (2 to 10): 1 is out of range: give a number from 2 to 10.
Rows (2 to 10): 'ten' is not a whole number: give one from 2 to 10.
Rows (2 to 10): Columns (2 to 10): 11 is out of range: give a number from 2 to 10.
Columns (2 to 10): Type each row as 3 cells: 1 is open and 0 is a wall.
Row 1: Row 2: That row has 2 cells, and it needs 3.
Row 2: A row holds only 0 and 1, and this one has '2'.
Row 2: \n1 1 0\n0 1 1\n
Shortest path distance: 3 steps (4 cells)
P P 0\n0 P P\n
Run again? (y/n) Please answer y or n.
Run again? (y/n) \nRows (2 to 10): Columns (2 to 10): Type each row as 2 cells: 1 is open and 0 is a wall.
Row 1: Row 2: \nExit not found\n
Run again? (y/n) ";
    assert_eq!((ran.status, &ran.out[..]), (0, expected));
}

#[test]
fn the_end_of_input_ends_it_cleanly_at_any_point() {
    let replies = "2\n2\n1 1\n0 1\ny\n";
    for end in 0..=replies.len() {
        let ran = maze("prompt", &replies[..end]);
        assert!(ran.status == 0 && ran.err.is_empty() && ran.out.ends_with('\n'), "{ran:?}");
    }
}
