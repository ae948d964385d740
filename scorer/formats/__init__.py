"""Each kind of file that phones and scanners save, opened as `Picture`s. `scorer.load` chooses among them."""
