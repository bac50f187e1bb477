//! A maze that is hard on a search in rounds. The `scale` survey uses it too.

/// Nested hooks that drop into one room. The further a hook is from `S`, the later a search reaches
/// it, and the more cheaply it leads to `E`. So each makes the room worth searching again.
///
/// ```text
/// ..........#
/// .########.#
/// ......###.#
/// S####.###.#
/// #####.###.#
/// #####.###.#
/// ...........
/// ..........E
/// ```
pub fn hooks(hooks: usize, room_height: usize) -> String {
    let (width, ceiling) = (4 * hooks + 3, 2 * hooks + 2);
    let mut rows = vec![vec![b'#'; width]; ceiling];
    for hook in 0..hooks {
        let (top, corner) = (2 * hook, width - 2 - 4 * hook);
        rows[top][..corner].fill(b'.');
        rows[top + 1][0] = b'.';
        rows[top..].iter_mut().for_each(|row| row[corner] = b'.');
    }
    rows.resize(ceiling + room_height, vec![b'.'; width]);
    (rows[2 * hooks - 1][0], rows[ceiling + room_height - 1][width - 1]) = (b'S', b'E');
    String::from_utf8_lossy(&rows.join(&b'\n')).into_owned()
}
