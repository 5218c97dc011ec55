"""Values under any associative operation."""
