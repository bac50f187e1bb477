//! A copy of the user's project in which the input file can be swapped.
//!
//! **Each file is copied to its own absolute path, below a temporary folder.** A relative path then
//! leads to the same file in the copy as in the original, whether the solver starts it from the
//! current folder or from its script.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsStr,
    fs,
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

pub const MAX_MEBIBYTES: u64 = 100;
pub const MAX_FILES: usize = 10_000;

pub struct Scratch {
    folder: TempDir,
    /// The user's current folder.
    here: PathBuf,
    /// The file that the user named, with every link resolved.
    input: Option<PathBuf>,
    /// Whether the folders were past the limit, so that only the named files were copied.
    pub is_partial: bool,
}

impl Scratch {
    /// Copies what a solver may need. `named` are the paths in its command, which runs `program`.
    pub fn new(input: Option<&Path>, program: &OsStr, named: &[PathBuf]) -> Result<Self> {
        let here = fs::canonicalize(".").context("cannot find the current folder")?;
        let as_typed = input.filter(|input| input.is_file()).and_then(located);
        let input = as_typed.as_ref().and_then(|input| input.canonicalize().ok());
        let project = |folder: &Path| project_of(folder, as_typed.as_deref()).to_owned();

        // An interpreter or a built program is run where it is. A script may look for the input,
        // and any other file that the command names from here may be written to.
        let is_script = |file: &PathBuf, typed: &Path| {
            let mut above = file.ancestors().take_while(|folder| !here.starts_with(folder));
            let holds_input =
                |folder| as_typed.as_ref().is_some_and(|it| it.starts_with(project(folder)));
            !above.any(|folder| is_built(folder) || is_library(folder))
                && (file.starts_with(&here)
                    || typed.is_relative() && typed != program
                    || file.parent().is_some_and(holds_input))
        };
        let files = named.iter().filter(|path| path.is_file());
        let scripts = Vec::from_iter(
            files.filter_map(|typed| located(typed).filter(|file| is_script(file, typed))),
        );
        let folders = scripts.iter().filter_map(|script| script.parent()).chain([&*here]);
        let plan = |folders: Vec<PathBuf>| {
            list([folders, scripts.clone(), Vec::from_iter(as_typed.clone())].concat())
        };
        let whole = plan(folders.clone().map(project).collect())
            .or_else(|| plan(folders.map(Path::to_owned).collect()));
        let is_partial = whole.is_none();
        let entries = whole.or_else(|| plan(Vec::new())).unwrap_or_default();

        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder =
            builder.prefix("solver").tempdir().context("cannot make a temporary folder")?;
        let scratch = Self { folder, here, input, is_partial };
        scratch.fill(&entries).context("cannot make a scratch copy of the solver's folder")?;
        Ok(scratch)
    }

    /// The copy of the current folder.
    pub fn here(&self) -> PathBuf {
        self.mirror(&self.here)
    }

    /// A file of our own, beside the copy.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The copy of the file that the user named.
    pub fn input(&self) -> Option<PathBuf> {
        self.input.as_ref().map(|input| self.mirror(input))
    }

    /// The full path of a file's copy, or else of the file itself. A full path to a file that has
    /// yet to be made leads into the copy of its folder. `None` for anything else.
    pub fn find(&self, path: &Path) -> Option<PathBuf> {
        let Some(original) = located(path) else {
            let folder = path.parent().filter(|_| path.is_absolute())?.canonicalize().ok()?;
            return Some(self.mirror(&folder.join(path.file_name()?)))
                .filter(|_| folder.starts_with(&self.here));
        };
        Some(Some(self.mirror(&original)).filter(|copy| copy.exists()).unwrap_or(original))
    }

    fn mirror(&self, path: &Path) -> PathBuf {
        let mut mirror = self.file("copy");
        mirror.extend(path.components().filter_map(|component| match component {
            Component::Normal(name) => Some(name.to_owned()),
            Component::Prefix(drive) => {
                let drive = drive.as_os_str().to_string_lossy();
                Some(drive.replace(|it: char| !it.is_alphanumeric(), "").into())
            }
            _ => None,
        }));
        mirror
    }

    /// Every folder is made before any link, so nothing is ever written through a link.
    fn fill(&self, entries: &BTreeMap<PathBuf, Entry>) -> io::Result<()> {
        let parents = entries.keys().chain(&self.input).filter_map(|path| path.parent());
        let folders = entries.iter().filter(|(_, entry)| matches!(entry, Entry::Folder));
        for folder in parents.chain(folders.map(|(path, _)| &**path)).chain([&*self.here]) {
            fs::create_dir_all(self.mirror(folder))?;
        }
        for (path, entry) in entries {
            let copy = self.mirror(path);
            let made = match entry {
                Entry::Folder => Ok(()),
                Entry::File => fs::copy(path, copy).map(drop),
                Entry::Link(target) => link(&self.mirror(target), target, &copy),
                Entry::Library => link(path, path, &copy),
            };
            // What cannot be read or linked is left out, and the solver will say if it needs that.
            made.or_else(|it| if it.kind() == ErrorKind::StorageFull { Err(it) } else { Ok(()) })?;
        }
        Ok(())
    }
}

enum Entry {
    Folder,
    File,
    /// A symbolic link. Its target is copied too, so that the solver cannot write to the original.
    Link(PathBuf),
    /// Installed packages, which are large and only read. The copy is a link to them.
    Library,
}

/// Everything at and below some paths, or `None` if that is past the limit.
fn list(mut pending: Vec<PathBuf>) -> Option<BTreeMap<PathBuf, Entry>> {
    let (roots, mut entries, mut bytes) = (pending.clone(), BTreeMap::new(), 0);
    while let Some(path) = pending.pop() {
        let Ok(metadata) = path.symlink_metadata() else { continue };
        let entry = if entries.contains_key(&path) {
            continue;
        } else if is_library(&path) && !roots.contains(&path) {
            Entry::Library
        } else if metadata.is_symlink() {
            let Ok(target) = path.canonicalize() else { continue };
            pending.extend(Some(target.clone()).filter(|target| !is_built(target)));
            Entry::Link(target)
        } else if metadata.is_dir() {
            let inside = path.read_dir().into_iter().flatten().flatten().map(|it| it.path());
            pending.extend(inside.filter(|path| !is_built(path)).take(MAX_FILES));
            Entry::Folder
        } else if metadata.is_file() {
            bytes += metadata.len();
            Entry::File
        } else {
            continue;
        };
        entries.insert(path, entry);
        if entries.len() > MAX_FILES || bytes > MAX_MEBIBYTES << 20 {
            return None;
        }
    }
    Some(entries)
}

/// Git's history, or a cache such as Cargo's `target`. Neither is copied, and a link would let a
/// build with one of our inputs in it replace the user's own.
fn is_built(folder: &Path) -> bool {
    folder.ends_with(".git") || (folder.join("CACHEDIR.TAG").exists() && !is_library(folder))
}

fn is_library(folder: &Path) -> bool {
    folder.ends_with("node_modules") || folder.join("pyvenv.cfg").exists()
}

/// The repository that holds a folder, or else a close parent that also holds the input, or else
/// the folder itself. The home folder and the temporary folder are nobody's project.
fn project_of<'a>(folder: &'a Path, input: Option<&Path>) -> &'a Path {
    let shared = [env::home_dir(), Some(env::temp_dir())].map(|it| it?.canonicalize().ok());
    let is_shared = |above: &Path| shared.iter().flatten().any(|it| it.starts_with(above));
    let above = || folder.ancestors().take_while(|above| !is_shared(above) && !is_built(above));
    above()
        .find(|above| above.join(".git").exists())
        .or_else(|| above().take(4).find(|above| input.is_some_and(|it| it.starts_with(above))))
        .unwrap_or(folder)
}

/// The full path of something that exists, with every link resolved but for its own name.
fn located(path: &Path) -> Option<PathBuf> {
    let target = path.canonicalize().ok()?;
    let Some(name) = path.file_name() else { return Some(target) };
    Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(name))
}

#[cfg(unix)]
fn link(target: &Path, _original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

#[cfg(windows)]
fn link(target: &Path, original: &Path, link: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if original.is_dir() { symlink_dir(target, link) } else { symlink_file(target, link) }
}
