use std::ops::Add;

use crate::{Direction, Point, Rect};

/// A set of points in a rectangle, at one bit each, that can be worked on 64 points at a time.
///
/// ```
/// use grid::{BitGrid, Point};
///
/// let mut line = BitGrid::new(100, 1);
/// line.extend((62..66).map(|x| Point::new(x, 0)));
/// let mut inner = BitGrid::new(100, 1);
/// inner.derive_from(&line, |around| around.here & around.east & around.west);
/// assert!(inner.points().eq([Point::new(63, 0), Point::new(64, 0)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    width: usize,
    height: usize,
    /// Row by row, in whole words. Each row is followed by at least one zero bit, and a row of zeros
    /// lies above and below, so a point's four neighbours can be read with no test for an edge.
    words: Vec<u64>,
}

/// A point as the number of its bit, in any [`BitGrid`] of one size. Walking by bits is quicker than
/// by points, since a step is one addition.
///
/// ```
/// use grid::{BitGrid, Direction, Point};
///
/// let mut trail = BitGrid::new(3, 3);
/// let below = trail.bit_of(Point::new(1, 1)) + trail.stride_to(Direction::South);
/// trail.add(below);
/// assert!(trail.has(below) && trail.get(Point::new(1, 2)));
/// assert_eq!(trail.point_of(below), Point::new(1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bit(pub usize);

impl Add<isize> for Bit {
    type Output = Self;

    #[inline(always)]
    fn add(self, stride: isize) -> Self {
        Self(self.0.wrapping_add_signed(stride))
    }
}

/// 64 points of a row, with the neighbours of each at the same bit.
#[derive(Clone, Copy, Debug)]
pub struct Around {
    /// The points themselves. Bit 0 is the westernmost.
    pub here: u64,
    /// Their neighbours to the east.
    pub east: u64,
    /// Their neighbours to the south.
    pub south: u64,
    /// Their neighbours to the west.
    pub west: u64,
    /// Their neighbours to the north.
    pub north: u64,
}

impl Around {
    #[inline(always)]
    fn at([north, previous, here, next, south]: [&[u64]; 5], at: usize) -> Self {
        let (here, north, south) = (here[at], north[at], south[at]);
        Self {
            here,
            north,
            south,
            east: here >> 1 | next[at] << 63,
            west: here << 1 | previous[at] >> 63,
        }
    }
}

/// One row of a [`BitGrid`], 64 points to a word.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// From the start of the row above to the end of the row below.
    band: &'a [u64],
    stride: usize,
}

impl<'a> Row<'a> {
    /// Its words, from the west.
    #[inline(always)]
    pub fn words(self) -> &'a [u64] {
        &self.band[self.stride..][..self.stride]
    }

    /// One of its words, with the neighbours of each point.
    #[inline(always)]
    pub fn around(self, word: usize) -> Around {
        Around::at(self.shifted(self.stride), word)
    }

    /// Five slices of this length, in which the same index gives a word and the words around it:
    /// the one above, the one before, itself, the one after and the one below.
    #[inline(always)]
    fn shifted(self, words: usize) -> [&'a [u64]; 5] {
        let (Self { band, stride }, from) = (self, |first: usize| &self.band[first..][..words]);
        [&band[..words], from(stride - 1), from(stride), from(stride + 1), from(2 * stride)]
    }
}

/// The positions of the set bits of a word, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl BitGrid {
    /// An empty set.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, words: vec![0; (height + 2) * Self::stride_for(width)] }
    }

    /// Takes the words of the row of zeros above, then of each row, then any number of zeros.
    pub(crate) fn from_rows(width: usize, height: usize, mut words: Vec<u64>) -> Self {
        words.resize((height + 2) * Self::stride_for(width), 0);
        Self { width, height, words }
    }

    /// How many words a row takes.
    pub(crate) fn stride_for(width: usize) -> usize {
        width / 64 + 1
    }

    fn stride(&self) -> usize {
        Self::stride_for(self.width)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The rectangle that it covers.
    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.width, self.height)
    }

    /// An empty set of the same size.
    pub fn blank(&self) -> Self {
        Self::new(self.width, self.height)
    }

    #[inline]
    fn locate(&self, Point { x, y }: Point) -> Option<(usize, u64)> {
        let (x, y) = (x as usize, y as usize);
        (x < self.width && y < self.height)
            .then(|| ((y + 1) * self.stride() + x / 64, 1 << (x % 64)))
    }

    /// Whether the point is in the set. No point off the grid is.
    #[inline]
    pub fn get(&self, point: Point) -> bool {
        self.locate(point).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Adds or removes a point. Panics if it is off the grid.
    #[inline]
    pub fn set(&mut self, point: Point, value: bool) {
        let (word, bit) = self.locate(point).expect("the point is on the grid");
        self.words[word] = self.words[word] & !bit | if value { bit } else { 0 };
    }

    /// The bit of a point on the grid.
    pub fn bit_of(&self, Point { x, y }: Point) -> Bit {
        Bit((y as usize + 1) * 64 * self.stride() + x as usize)
    }

    /// The point of a bit.
    pub fn point_of(&self, Bit(bit): Bit) -> Point {
        let row = 64 * self.stride();
        Point::new((bit % row) as i32, (bit / row) as i32 - 1)
    }

    /// What a step adds to a bit.
    #[inline(always)]
    pub fn stride_to(&self, direction: Direction) -> isize {
        let row = 64 * self.stride() as isize;
        [1, row, -1, -row][direction as usize]
    }

    /// Like [`get`](Self::get), for a bit that is at most one step off the grid.
    #[inline(always)]
    pub fn has(&self, Bit(bit): Bit) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Adds the point of a bit, which must be on the grid.
    #[inline(always)]
    pub fn add(&mut self, Bit(bit): Bit) {
        self.words[bit / 64] |= 1 << (bit % 64);
    }

    /// How many points are in the set.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The points in the set, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.words.chunks(self.stride()).zip(-1..).flat_map(|(row, y)| {
            let words = row.iter().enumerate();
            words.flat_map(move |(at, &word)| {
                ones(word).map(move |bit| Point::new((64 * at + bit) as i32, y))
            })
        })
    }

    /// Row `y`, to be read a word at a time.
    #[inline(always)]
    pub fn row(&self, y: usize) -> Row<'_> {
        let stride = self.stride();
        Row { band: &self.words[y * stride..][..3 * stride], stride }
    }

    /// Becomes the points of `source`, a grid of the same size, that `keep` picks. Returns whether
    /// any were left out.
    #[inline(always)]
    pub fn derive_from(&mut self, source: &Self, keep: impl Fn(Around) -> u64) -> bool {
        assert_eq!((self.width, self.height), (source.width, source.height));
        let mut dropped = 0;
        let inner = &mut self.words[source.stride()..][..source.height * source.stride()];
        let all = Row { band: &source.words, stride: source.stride() }.shifted(inner.len());
        for (at, word) in inner.iter_mut().enumerate() {
            let around = Around::at(all, at);
            *word = around.here & keep(around);
            dropped |= around.here ^ *word;
        }
        dropped != 0
    }
}

impl Extend<Point> for BitGrid {
    fn extend<Points: IntoIterator<Item = Point>>(&mut self, points: Points) {
        points.into_iter().for_each(|point| self.set(point, true));
    }
}
