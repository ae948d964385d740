"""Rolling Seas, by George Jaros, in the house edition that Rollwright prints."""
