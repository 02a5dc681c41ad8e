from scripts.bench.presses import measure

MOST = {"cell": 4, "fight": 10, "line": 4, "limb": 10, "second_limb": 10, "bandage": 3}
MOST |= {"eight_turns": 48, "other_dice": 10, "settling": 30}


def test_no_job_takes_more_presses_than_promised_even_at_its_worst(stage):
    counts = measure(stage)
    for job, most in MOST.items():
        taken = [counts[key] for key in (job, job + "_worst") if key in counts]
        assert 0 < min(taken) <= max(taken) <= most, (job, taken)
