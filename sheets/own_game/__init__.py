"""The paper of any game that a sheet file describes."""
