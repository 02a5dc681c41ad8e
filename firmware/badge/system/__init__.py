"""Start-up, the main loop, sleep, recovery and the self-test."""
