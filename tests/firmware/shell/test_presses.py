from scripts.bench.presses import JOBS, measure, worst


def test_no_job_takes_more_presses_than_promised_even_at_its_worst(stage):
    counts = measure(stage)
    assert min(counts.values()) > 0, counts
    for job, (_, most) in JOBS.items():
        assert worst(counts, job) <= most, job
