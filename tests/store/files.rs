//! Reading and writing a user's own files.

use std::{fs, io::ErrorKind};

use emberbros::platform::{FILE_LIMIT, read_file, write_file};

#[test]
fn the_size_limit_is_exact() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(FILE_LIMIT).unwrap();
    assert_eq!(read_file(file.path()).unwrap().len() as u64, FILE_LIMIT);
    file.as_file().set_len(FILE_LIMIT + 1).unwrap();
    assert!(read_file(file.path()).unwrap_err().to_string().contains("128 MiB"));
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = fs::metadata(file.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file.path(), permissions).unwrap();
    assert_eq!(write_file(file.path(), "new").unwrap_err().kind(), ErrorKind::PermissionDenied);
}

#[cfg(unix)]
#[test]
fn an_endless_input_is_refused() {
    assert_eq!(read_file("/dev/zero".as_ref()).unwrap_err().kind(), ErrorKind::FileTooLarge);
}

#[cfg(unix)]
#[test]
fn writing_goes_through_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, real, circle] = ["link", "real", "circle"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    write_file(&link, "created").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write_file(&link, "replaced").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "replaced");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);

    symlink("circle", &circle).unwrap();
    assert!(write_file(&circle, "never").is_err() && circle.is_symlink());
}
