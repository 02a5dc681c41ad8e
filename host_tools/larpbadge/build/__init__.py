"""From the firmware's source to the files that go onto a badge."""
