"""The rule cases on the one 32-bit interpreter that we have, through the compiled firmware."""

import json

from larpbadge.cases import form, run

_ANSWER = """
import struct
assert len(struct.pack("P", 0)) == 4
sys.path.append("/cases")
import runner
answers = runner.load_answers(%r)
result = [runner.answer(case, answers) for case in json.load(open("/cases/all.json"))]
"""


def answers_in(phone, cases):
    sources = [run._RUNNER, *run._answering_files()]
    files = {source.name: source.read_text(encoding="utf-8") for source in sources}
    files["all.json"] = json.dumps([form.parse(json.dumps(case)) for case in cases])
    phone.page.evaluate(
        """files => {
          badge.python.FS.mkdir("/cases");
          for (const name in files) badge.python.FS.writeFile(`/cases/${name}`, files[name]);
        }""",
        files,
    )
    return phone.evaluate(_ANSWER % [each.stem for each in sources if each.stem != "runner"])
