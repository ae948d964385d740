"""Any game that a sheet file describes. docs/sheet-files.md is its format."""
