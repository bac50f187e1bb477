//! Reads a rectangular drawing into bits, 64 characters at a time.

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::{
    BitGrid, Drawing, ParseError, Point, Vectors, error::offset_in, grid::commonest_width, ones,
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
    let Drawing { legend, text, body, .. } = *drawing;
    let width = drawing.rows().next().map_or(0, |row| legend.without_note(row).len());
    let stride = BitGrid::stride_for(width);
    let mut words = Vec::with_capacity((body.len().min(most_points) / width + 3) * stride);
    words.resize(stride, 0);

    let mut height = 0;
    for line in drawing.rows_of_width(width) {
        let row = if line.len() == width { line } else { legend.without_note(line) };
        if row.len() != width {
            return Err(damage(drawing));
        }
        if (height + 1) * width > most_points {
            let message = format!("the {} is past the limit of {most_points} tiles", legend.name);
            return Err(drawing.error(message, row, "this row goes over the limit"));
        }
        let from_row = &text.as_bytes()[offset_in(text, row)..];
        for left in (0..stride).map(|word| 64 * word) {
            let in_row = if width - left < 64 { (1 << (width - left)) - 1 } else { u64::MAX };
            let characters = load(simd, &from_row[left..]);
            let not_wall = !characters.simd_eq(b'#').to_bitmask() & in_row;
            for x in ones(not_wall & !characters.simd_eq(b'.').to_bitmask()).map(|bit| left + bit) {
                if !legend.has(char::from(from_row[x])) {
                    return Err(damage(drawing));
                }
                special(Point::new(x as i32, height as i32), &row[x..=x]);
            }
            words.push(not_wall);
        }
        height += 1;
    }
    Ok(BitGrid::from_rows(width, height, words))
}

/// The next 64 bytes, which may run on past the end of a row.
#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8]) -> u8x64<S> {
    match bytes.get(..64) {
        Some(chunk) => u8x64::from_slice(simd, chunk),
        None => {
            let mut padded = [0; 64];
            padded[..bytes.len()].copy_from_slice(bytes);
            u8x64::from_slice(simd, &padded)
        }
    }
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
