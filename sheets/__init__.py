"""Paper: layouts, drawing, markers and print kits."""
