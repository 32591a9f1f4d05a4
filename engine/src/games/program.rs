//! An outside engine's command line, and the files that it names.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};

use super::{ParseError, checksum};

/// A program, its arguments, and the folder that it runs in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) file: PathBuf,
    pub(crate) arguments: Vec<String>,
    pub(crate) folder: Option<PathBuf>,
}

impl Program {
    /// Splits `command` as a shell would, unless the whole of it is the path of a file.
    pub(super) fn parse(command: &str, folder: Option<PathBuf>) -> Result<Self, ParseError> {
        let mut program = Self { file: command.into(), arguments: Vec::new(), folder };
        if program.locate(command).is_file() {
            return Ok(program);
        }
        let mut words = words_of(command).unwrap_or_default().into_iter();
        let expected = "cmd: expected a program and its arguments, with every quote closed";
        program.file = words.next().ok_or_else(|| ParseError::new(expected))?.into();
        program.arguments = words.collect();
        Ok(program)
    }

    /// Where this process finds a file that the program knows as `path`.
    pub(crate) fn locate(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.as_deref().unwrap_or(Path::new("")).join(path)
    }

    /// The file that is run. A bare name is looked up in the folders of `PATH`.
    pub(super) fn executable(&self) -> Option<PathBuf> {
        let is_bare_name = self.file.components().count() == 1;
        let search_path = env::var_os("PATH").filter(|_| is_bare_name);
        let on_path = search_path.iter().flat_map(env::split_paths).map(|at| at.join(&self.file));
        let places = on_path.chain([self.locate(&self.file)]);
        let mut files = places.flat_map(|file| [file.with_added_extension(EXE_EXTENSION), file]);
        files.find(|file| file.is_file())
    }

    /// The name of its file, without folder or extension.
    pub(super) fn name(&self) -> String {
        self.file.file_stem().unwrap_or(self.file.as_os_str()).to_string_lossy().into_owned()
    }

    /// Tells this command from any other, and keeps its paths and arguments out of an archive.
    pub(super) fn label(&self) -> String {
        let folder = self.folder.as_deref().unwrap_or(Path::new(""));
        let paths = [folder, &self.file].map(|path| path.display().to_string());
        format!("{}#{:08x}", self.name(), checksum(paths.iter().chain(&self.arguments)))
    }
}

/// The words of a command, if its quotes are closed. On Windows a backslash parts folders, so there
/// it escapes nothing.
pub(super) fn words_of(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) { shlex::split(&command.replace('\\', r"\\")) } else { shlex::split(command) }
}
