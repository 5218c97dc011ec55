"""The public containers, one a module, and what they share."""
