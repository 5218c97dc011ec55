"""The statistics of one window, kept up as values come and go."""
