"""A folder of a badge in memory: its digest, and its form as one file."""

import hashlib
import io
import zipfile
import zlib

Files = dict[str, bytes]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def folder_digest(files: Files) -> str:
    """A digest of names and contents, except `build`, the file that records this digest."""
    return digest(
        b"".join(name.encode() + files[name] for name in sorted(files.keys() - {"build"}))
    )


def zipped(files: Files) -> bytes:
    """Several files as one, which can then be saved atomically."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzip(data: bytes) -> Files:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise ValueError(str(error)) from error
