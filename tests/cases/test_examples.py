import json

import pytest

from larpbadge.cases import form
from larpbadge.cases.run import INTERPRETERS, answers
from tests.cases.examples import EXAMPLES


@pytest.fixture(scope="module", params=INTERPRETERS)
def said(request):
    cases = [form.parse(json.dumps(case)) for case in EXAMPLES.values()]
    return dict(zip(EXAMPLES, answers(cases, request.param), strict=True))


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_rules_agree_with_their_text(said, name):
    assert said[name] == EXAMPLES[name]["expect"]
