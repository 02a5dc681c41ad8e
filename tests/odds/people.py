def person(name="Ann", **card):
    return {
        "name": name,
        "armed": [10, 14, 11, 6, 1],
        "unarmed": [21, 21],
        "fighter": False,
        "adult": False,
        "level": "steel",
        "feints": {},
        "line": 0,
    } | card
