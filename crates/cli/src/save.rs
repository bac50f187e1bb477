//! Writes files so that no failure and no slip costs the user one.

use std::{
    ffi::OsString,
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::{Input, Output, output::name_of};

/// Writes a file whole, or else leaves it as it was. An error names the file.
pub fn save(path: &Path, contents: impl Display) -> Result<()> {
    replace(path, &contents).with_context(|| format!("cannot write {}", name_of(path)))
}

/// Writes a new file beside the old one, and then renames it.
fn replace(path: &Path, contents: &dyn Display) -> io::Result<()> {
    let write = |file: &File| {
        let mut buffered = BufWriter::new(file);
        write!(buffered, "{contents}")?;
        buffered.flush()
    };
    // A rename alone would also replace a file that is read-only.
    let old = path.exists().then(|| File::options().write(true).open(path)).transpose()?;
    let permissions = match old {
        Some(device) if !path.is_file() => return write(&device),
        Some(file) => Some(file.metadata()?.permissions()),
        None => None,
    };
    // A link stays a link, and the file behind it is replaced.
    let behind =
        fs::read_link(path).map_or(path.to_owned(), |target| path.with_file_name("").join(target));
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(behind))?;
    let folder = path.parent().unwrap_or(&path);
    let new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    write(new.as_file())?;
    permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}

/// The value of `--svg`.
#[derive(Clone, Debug)]
pub enum PictureFile {
    /// `-`. All other output then goes to standard error.
    StandardOutput,
    /// A file.
    Named(PathBuf),
}

impl From<OsString> for PictureFile {
    fn from(name: OsString) -> Self {
        // Replacing the file behind standard output would lose all else that is printed.
        let file = PathBuf::from(name);
        let is_stdout =
            || Handle::from_path(&file).is_ok_and(|it| Handle::stdout().ok() == Some(it));
        if file == Path::new("-") || file.is_file() && is_stdout() {
            Self::StandardOutput
        } else {
            Self::Named(file)
        }
    }
}

impl PictureFile {
    /// Writes the picture, but never over one of the command's `inputs` or a file that is no picture.
    pub fn save(&self, picture: impl Display, inputs: &[&Input], out: &mut Output) -> Result<()> {
        match self {
            Self::StandardOutput => Ok(out.picture(&picture)?),
            Self::Named(file) => self.spares(inputs).and_then(|()| save(file, picture)),
        }
    }

    /// Refuses a slip such as `--svg input.txt`.
    pub(crate) fn spares(&self, inputs: &[&Input]) -> Result<()> {
        let Self::Named(file) = self else { return Ok(()) };
        if !file.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Ok(());
        }
        // Its text tells the input under any name, and also when it came through a pipe.
        let (name, old) = (name_of(file), Input::file(file));
        let is_input = old.is_ok_and(|old| inputs.iter().any(|input| input.text() == old.text()));
        ensure!(!is_input, "{name} would be overwritten, and it is the input");
        let is_svg = |it: PathBuf| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
        ensure!(
            fs::canonicalize(file).is_ok_and(is_svg),
            "{name} would be overwritten, and it is not an `.svg` file"
        );
        Ok(())
    }
}
