"""The King Is Dead at a table, and its set-up dealer."""
