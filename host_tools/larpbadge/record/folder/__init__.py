"""The files under `badges/`: reads and notes, which are the record, and the index of both."""
