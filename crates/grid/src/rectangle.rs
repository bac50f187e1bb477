//! Reads a rectangular drawing into bits, 64 characters at a time.

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::{
    BitGrid, Drawing, ParseError, Point, Vectors, error::offset_in, grid::commonest_width,
};

impl BitGrid {
    /// Reads the points of a rectangular drawing that are not `#`.
    ///
    /// Each character that is neither `#` nor `.` goes to `special`, with its point and as a slice
    /// of the text. The [crate's last example](crate) shows this.
    pub fn read<'a>(
        drawing: &Drawing<'a>,
        vectors: Vectors,
        most_points: usize,
        mut special: impl FnMut(Point, &'a str),
    ) -> Result<Self, ParseError> {
        dispatch!(vectors.level(), simd => read(simd, drawing, most_points, &mut special))
    }
}

#[inline(always)]
fn read<'a, S: Simd>(
    simd: S,
    drawing: &Drawing<'a>,
    most_points: usize,
    special: &mut impl FnMut(Point, &'a str),
) -> Result<BitGrid, ParseError> {
    let Drawing { legend, text, body, width } = *drawing;
    let stride = BitGrid::stride_for(width);
    let most_rows = body.len().min(most_points) / width;
    let mut words = vec![0; (most_rows + 2) * stride];
    let mut unfilled = words[stride..].chunks_exact_mut(stride).take(most_rows);
    let in_last_word = (1 << (width % 64)) - 1;

    let mut height = 0;
    for line in drawing.rows_of_width(width) {
        let row = if line.len() == width { line } else { legend.without_note(line) };
        if row.len() != width {
            return Err(damage(drawing));
        }
        let Some(row_words) = unfilled.next() else {
            let message = format!("the {} is past the limit of {most_points} tiles", legend.name);
            return Err(drawing.error(message, row, "this row goes over the limit"));
        };
        // Whole vectors run on past the row's end. Only the last rows need a copy with room for that.
        let padded;
        let bytes = match text.as_bytes()[offset_in(text, row)..].get(..64 * stride) {
            Some(bytes) => bytes,
            None => {
                padded = [row.as_bytes(), &[0; 64]].concat();
                &padded[..64 * stride]
            }
        };
        // The last word's special characters are held back until what follows the row is masked off.
        let (mut earlier_specials, mut specials) = (0, 0);
        for (word, chunk) in row_words.iter_mut().zip(bytes.as_chunks::<64>().0) {
            let characters = u8x64::from_slice(simd, chunk);
            *word = !characters.simd_eq(b'#').to_bitmask();
            earlier_specials |= specials;
            specials = *word & !characters.simd_eq(b'.').to_bitmask();
        }
        row_words[stride - 1] &= in_last_word;
        if earlier_specials | specials & in_last_word != 0 {
            read_specials(drawing, row, height, special)?;
        }
        height += 1;
    }
    Ok(BitGrid::from_rows(width, height, words))
}

/// Hands over the characters of row `y` that are neither wall nor floor. Few rows have any.
#[cold]
fn read_specials<'a>(
    drawing: &Drawing,
    row: &'a str,
    y: usize,
    special: &mut impl FnMut(Point, &'a str),
) -> Result<(), ParseError> {
    for (x, byte) in row.bytes().enumerate().filter(|&(_, byte)| !matches!(byte, b'#' | b'.')) {
        if !drawing.legend.has(char::from(byte)) {
            return Err(damage(drawing));
        }
        special(Point::new(x as i32, y as i32), &row[x..=x]);
    }
    Ok(())
}

/// Finds the first fault of a drawing that is known to have one.
#[cold]
fn damage(drawing: &Drawing) -> ParseError {
    let Drawing { legend, .. } = drawing;
    let name = legend.name;
    let rows = || drawing.rows().map(|line| (line, legend.without_note(line)));
    let width = commonest_width(rows().map(|(_, row)| row)).unwrap_or(0);
    let several = |spot, label| {
        drawing.error(format!("there is more than one {name} in this text"), spot, label)
    };

    let mut above = None;
    for (line, row) in rows() {
        let is_set_apart = above.is_some_and(|above| drawing.lines_between(above, row) > 1);
        let is_under_a_border = above.is_some_and(|above: &str| !above.contains('.'));
        if !drawing.is_row(line) && (is_set_apart || is_under_a_border) {
            return several(line, "rows are drawn above and below this line; keep one drawing");
        }
        let counts = if row.len() < width { line } else { row };
        if let Some(at) = counts.find(|c| !legend.has(c)) {
            return drawing.stray(&line[at..]);
        }
        if row.len() != width {
            let is_followed = rows().filter(|(_, other)| other.len() == row.len()).count() > 2;
            if is_set_apart && is_followed {
                return several(row, "another begins here; keep one drawing");
            }
            if is_followed && above.is_none() {
                let other = rows().find(|(_, other)| other.len() != row.len());
                return several(other.map_or(row, |o| o.1), "its width changes here");
            }
            return ParseError::ragged(name, drawing.text, row, width);
        }
        above = Some(row);
    }
    unreachable!("the drawing has no fault")
}
