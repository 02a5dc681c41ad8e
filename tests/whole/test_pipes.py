import os
import subprocess
import sys


def test_a_pipe_keeps_its_cyrillic_whatever_the_code_page(tmp_path):
    """An English Windows gives pipes cp1252."""
    command = [sys.executable, "-m", "larpbadge", "new", tmp_path / "Игра", "--language", "ru"]
    made, refused = (
        subprocess.run(
            command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
        )
        for _ in range(2)
    )
    assert "Игра" in made.stdout.decode("utf-8") and "Игра" in refused.stderr.decode("utf-8")
