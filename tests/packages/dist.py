from pathlib import Path


def archive(pattern):
    """The newest of that kind which scripts/package has made."""
    return max((Path(__file__).resolve().parents[2] / "dist").glob(pattern), key=lambda file: file.stat().st_mtime)
